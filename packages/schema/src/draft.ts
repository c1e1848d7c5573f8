import { compactJson, formatJson } from '@inspector/json/format';
import { parseJson, pathText, spanAt, type JsonPath } from '@inspector/json/text';
import { findSyntaxError } from './syntax.ts';

/** What a form knows about one place, beyond the value there. */
export interface Note {
  /** The id of the slot. */
  id: string;
  path: JsonPath;
  /** The text in its control, which may be only half of a value. Empty over a value that the form made up. */
  typed?: string;
  /** `typed` should be JSON and is not. */
  broken?: boolean;
  /** It is edited as JSON. */
  raw?: boolean;
  /** Its key is being typed, so it stays among the free keys even while it spells a declared one. */
  renamed?: boolean;
  /** The variant that was chosen, and the values that the others had. */
  variant?: number;
  shelved?: Record<string, string>;
}

/** Arguments while they are being written. Plain data, so it can be stored. */
export interface Draft {
  /** The one value that the form and the JSON view both show. It may not be JSON yet. */
  text: string;
  /** A person laid `text` out, so it is shown as it is. */
  verbatim?: boolean;
  notes: Note[];
}

export function draftFrom(jsonText: string): Draft {
  return { text: jsonText, notes: [] };
}

/** The draft of text typed in the JSON view. */
export function typedDraft(text: string): Draft {
  return { text, verbatim: true, notes: [] };
}

/** The whole value, leaving aside half-typed fields. An emptied editor means no arguments. */
export function draftValue({ text }: Draft): { text: string } | { error: string } {
  if (text.trim() === '') return { text: '{}' };
  const error = findSyntaxError(text);
  return error ? { error: `Not valid JSON: ${error.message}` } : { text: compactJson(text) };
}

/** What would be sent, on one line, or why nothing can be. */
export function draftText(draft: Draft): { text: string } | { error: string } {
  for (const { broken, typed = '', path } of draft.notes) {
    const error = broken && findSyntaxError(typed);
    if (error) return { error: `${pathText(path) || 'The value'} is not valid JSON: ${error.message}` };
  }
  return draftValue(draft);
}

/** The value at a depth of the tree, indented, with the half-typed JSON of its fields in their places. */
export function withBrokenText(text: string, notes: readonly Note[], depth: number): string {
  const laidOut = formatJson(text);
  return notes
    .flatMap(({ broken, typed = '', path }) => {
      const span = broken && spanAt(laidOut, path.slice(depth));
      return span ? [{ ...span, typed }] : [];
    })
    .toSorted((a, b) => b.start - a.start)
    .reduce((whole, { start, end, typed }) => whole.slice(0, start) + typed + whole.slice(end), laidOut);
}

/** What the JSON view shows. */
export function jsonViewText({ text, verbatim, notes }: Draft): string {
  return verbatim || parseJson(text) === undefined ? text : withBrokenText(text, notes, 0);
}
