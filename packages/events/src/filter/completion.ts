import { LOG_LEVELS } from '@inspector/protocol/constants';
import { STATES } from './filter.ts';
import { type Field, FIELDS, quoteValue, readTerms } from './terms.ts';

const MAX_COMPLETIONS = 20;

const HINTS: Record<Field, string> = {
  method: 'JSON-RPC or HTTP method',
  tool: 'calls of a tool',
  name: 'tool, prompt, URI or log level',
  template: 'URIs that a template can give',
  is: 'outcome, kind or mark',
  dir: 'to or from the server',
  duration: 'time until the outcome',
  time: 'in progress between two times',
  size: 'of the request or response',
  status: 'HTTP status',
  level: 'lowest level of a log message',
  logger: 'logger of a log message',
  call: 'rounds and polls of one call',
};

const FIXED_VALUES: Partial<Record<Field, readonly string[]>> = {
  is: [...STATES.keys()],
  dir: ['in', 'out'],
  level: LOG_LEVELS,
  duration: ['>100ms', '>500ms', '>1s', '>10s'],
  size: ['>1kB', '>100kB', '>1MB'],
  status: ['2xx', '3xx', '4xx', '5xx'],
};

/** The values that depend on the server. */
export type Vocabulary = Partial<Record<Field, readonly string[]>>;

export interface Completion {
  label: string;
  hint?: string;
  /** The whole filter once this is chosen, and where the caret then stands. */
  text: string;
  caret: number;
}

/** What the term at the caret could become. */
export function completeFilter(text: string, caret: number, vocabulary: Vocabulary): Completion[] {
  const term = readTerms(text).find(({ start, end }) => start <= caret && caret <= end);
  const isSign = term?.value === '-' && term.field === undefined;
  const typed = isSign ? '' : (term?.value.toLowerCase() ?? '');
  const before = text.slice(0, isSign ? term.end : (term?.valueStart ?? caret));
  const after = text.slice(term?.end ?? caret);

  if (term?.field === undefined) {
    return FIELDS.filter((field) => !term?.quoted && field.startsWith(typed)).map((field) => ({
      label: `${field}:`,
      hint: HINTS[field],
      text: `${before}${field}:${after}`,
      caret: before.length + field.length + 1,
    }));
  }

  const values = [...new Set(FIXED_VALUES[term.field] ?? vocabulary[term.field])];
  const place = (value: string): number => value.toLowerCase().indexOf(typed);
  return [...values.filter((value) => place(value) === 0), ...values.filter((value) => place(value) > 0)]
    .slice(0, MAX_COMPLETIONS)
    .map((value) => {
      const head = `${before}${quoteValue(value)} `;
      return { label: value, text: head + after.trimStart(), caret: head.length };
    });
}
