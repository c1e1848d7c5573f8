// What browser storage gets of a typed value: all but its credentials. They are left out rather than masked,
// since a mask that came back after a reload would be sent in their place.

import type { Draft, Note } from '@inspector/schema/draft';
import { isRecord, parseJson, valueEnd } from '@inspector/json/text';
import { MASK } from '@inspector/secrets/masks';
import { isSecretMember } from '@inspector/secrets/names';
import { scrubJson } from '@inspector/secrets/typed';

const MEMBER = /("(?:[^"\\\n]|\\.){1,200}")\s*:\s*/g;
/** A placeholder where a credential was, until it is known whether the rest of its member stays. */
const GAP = '\uE00B';
const EMPTIED = String.raw`"(?:[^"\\\n]|\\.){1,200}"\s*:\s*"${GAP}"`;
const YAML_PLAIN_VALUE = /(?<![\w.-])([\w.-]{1,64}): +([^\s"'#$[{|>][^\n,}]*)/g;

export const isDraft = (value: unknown): value is Draft =>
  isRecord(value) && typeof value.text === 'string' && Array.isArray(value.notes);

export class Omission {
  /** Of what has been left out. */
  readonly names = new Set<string>();
  readonly #fields: readonly string[];

  /** `fields` are the members that a schema marks as secret. */
  constructor(fields: readonly string[] = []) {
    this.#fields = fields;
  }

  /** The members that scrubbing leaves: those that only their schema marks, and numbers. */
  #withoutMembers(text: string): string {
    let [output, kept] = ['', 0];
    for (const { index, 0: head, 1: key = '' } of text.matchAll(MEMBER)) {
      const [name, start] = [String(parseJson(key)), index + head.length];
      const number = /^-?\d+/.exec(text.slice(start, start + 100))?.[0];
      if (index < kept || !(this.#fields.includes(name) || (number && isSecretMember(name, number))))
        continue;
      this.names.add(name);
      output += `${text.slice(kept, start)}"${GAP}"`;
      kept = valueEnd(text, start);
    }
    return output + text.slice(kept);
  }

  /** JSON, half-typed JSON or plain text. A mask that it had already stays: the backend knows its value. */
  text(typed: string): string {
    const { text, masked } = scrubJson(typed);
    for (const name of masked) this.names.add(name);
    const rest = this.#withoutMembers(
      text.replaceAll(MASK, (mask, name: string) => (masked.includes(name) ? GAP : mask)),
    );
    if (rest === typed) return typed;
    return rest
      .replaceAll(new RegExp(String.raw`,\s*${EMPTIED}`, 'g'), '')
      .replaceAll(new RegExp(String.raw`${EMPTIED}(?:\s*,\s*)?`, 'g'), '')
      .replaceAll(GAP, '');
  }

  #yamlLine(typed: string): string {
    const rest = typed.replaceAll(YAML_PLAIN_VALUE, (pair, name: string, value: string) => {
      if (!isSecretMember(name, value)) return pair;
      this.names.add(name);
      return `${name}: ""`;
    });
    return this.text(rest);
  }

  /**
   * The edits of a tests file, and the text that they began from. A line that both have loses its credential in
   * both, so the merge with the file brings it back. Without that text nothing would, and the file would lose it.
   */
  edits(edits: unknown): unknown {
    if (!isRecord(edits) || typeof edits.text !== 'string' || typeof edits.base !== 'string') return edits;
    // Counted, since the merge brings back only as many of a line as the file has.
    const inFile = new Map<string, number>();
    for (const line of edits.base.split('\n')) inFile.set(line, (inFile.get(line) ?? 0) + 1);
    const other = new Omission();
    const lines = edits.text.split('\n').map((line) => {
      const left = inFile.get(line) ?? 0;
      inFile.set(line, left - 1);
      return (left > 0 ? other : this).#yamlLine(line);
    });
    return {
      ...edits,
      text: lines.join('\n'),
      base: edits.base
        .split('\n')
        .map((line) => other.#yamlLine(line))
        .join('\n'),
    };
  }

  /** A note has copies of what is in its field. */
  #note(note: Note): Note[] {
    const { path, typed, shelved } = note;
    const name = path.findLast((key) => typeof key === 'string') ?? '';
    const copies = [...(typed === undefined ? [] : [typed]), ...Object.values(shelved ?? {})];
    const isMarked = path.some((key) => this.#fields.includes(String(key)));
    if (isMarked || copies.some((copy) => isSecretMember(name, copy))) return [];
    return [{ ...note, typed: typed && this.text(typed), shelved: shelved && this.#members(shelved) }];
  }

  #members(record: Record<string, string>): Record<string, string> {
    return Object.fromEntries(Object.entries(record).map(([key, text]) => [key, this.text(text)]));
  }

  value(value: unknown): unknown {
    if (typeof value === 'string') return this.text(value);
    if (isDraft(value))
      return {
        ...value,
        text: this.text(value.text),
        notes: value.notes.flatMap((note) => this.#note(note)),
      };
    if (!isRecord(value)) return value;
    return Object.fromEntries(Object.entries(value).map(([key, member]) => [key, this.value(member)]));
  }
}
