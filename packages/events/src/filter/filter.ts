// The meaning of the filter language. A row is shown when it satisfies every term.

import { LOG_LEVELS } from '@inspector/protocol/constants';
import { isFailure, OUTCOME_LABELS, outcomeOf, type Row } from '../row.ts';
import { overlaps } from '../timeline.ts';
import { templateTest } from './template.ts';
import { type Field, readTerms, type Term } from './terms.ts';

type Test = (row: Row) => boolean;

export interface Filter {
  tests: Test[];
  /** Whether a test reads a row's place, time or size. */
  readsNumbers: boolean;
  /** Free text in lower case, for whoever holds the bodies to look for. */
  words: { text: string; negated: boolean }[];
  /** One sentence for each term that was left out. */
  errors: string[];
}

const KINDS = [
  'request',
  'notification',
  'response',
  'invalid',
  'stdout',
  'stderr',
  'http',
  'marker',
] as const;

export const STATES = new Map<string, Test>([
  ['error', (row) => isFailure(outcomeOf(row)) || (row.status ?? 0) >= 400],
  ...Object.keys(OUTCOME_LABELS).map((name): [string, Test] => [name, (row) => outcomeOf(row) === name]),
  ['pinned', (row) => row.pinned === true],
  ['late', (row) => row.late === true],
  ['retry', (row) => row.round !== undefined],
  ['app', (row) => row.app !== undefined],
  ['shell', (row) => row.via === 'shell'],
  ['mcp', (row) => row.via === 'mcp'],
  ['flagged', (row) => row.severity !== undefined],
  ...KINDS.map((kind): [string, Test] => [kind, (row) => row.kind === kind]),
]);

const MILLISECONDS = new Map(Object.entries({ '': 1, ms: 1, s: 1000, m: 60_000, min: 60_000, h: 3_600_000 }));
const BYTES = new Map(
  Object.entries({ '': 1, b: 1, k: 1e3, kb: 1e3, m: 1e6, mb: 1e6, kib: 2 ** 10, mib: 2 ** 20 }),
);
const NO_UNIT = new Map([['', 1]]);

/** Our own words may be typed in any case, and in the full-width letters of an IME. */
const keyword = (term: Term): string => term.value.normalize('NFKC').toLowerCase();

/** Not a regular expression, whose backtracking over many stars would have no bound. */
function wildcard(pattern: string): (text: string) => boolean {
  const [first = '', ...middle] = pattern.split('*');
  const last = middle.pop() ?? '';
  return (text) => {
    if (!text.startsWith(first)) return false;
    let at = first.length;
    for (const part of middle) {
      const found = text.indexOf(part, at);
      if (found === -1) return false;
      at = found + part.length;
    }
    return text.length - last.length >= at && text.endsWith(last);
  };
}

function nameTest({ value, quoted }: Term, member: 'name' | 'logger' = 'name'): Test {
  if (quoted || !value.includes('*')) return (row) => row[member] === value;
  const matches = wildcard(value);
  return (row) => row[member] !== undefined && matches(row[member]);
}

/** Whole segments match, so `tools` finds `tools/call`, and `tools/list` does not find `tools/list_changed`. */
function methodTest(term: Term): Test {
  if (term.quoted) return (row) => row.method === term.value;
  const value = term.value.toLowerCase();
  const segments = `/${value.replaceAll(/^\/|\/$/g, '')}/`;
  const matches = value.includes('*')
    ? wildcard(value)
    : (method: string): boolean => `/${method}/`.includes(segments);
  return (row) => row.method !== undefined && matches(row.method.toLowerCase());
}

function comparison(
  term: Term,
  units: Map<string, number>,
  bare: '=' | '>=',
  measure: (row: Row) => number | undefined,
): Test | undefined {
  const [, operator = bare, digits, unit = ''] =
    /^([<>]=?|=)?(\d+(?:\.\d+)?)([a-z]*)$/.exec(keyword(term)) ?? [];
  const scale = units.get(unit);
  if (digits === undefined || scale === undefined) return undefined;
  const limit = Number(digits) * scale;
  return (row) => {
    const amount = measure(row);
    if (amount === undefined) return false;
    if (amount === limit) return operator.includes('=');
    return operator.includes(amount < limit ? '<' : '>');
  };
}

function statusTest(term: Term): Test | undefined {
  const hundreds = /^([1-5])xx$/.exec(keyword(term))?.[1];
  if (hundreds === undefined) return comparison(term, NO_UNIT, '=', (row) => row.status);
  return (row) => Math.floor((row.status ?? 0) / 100) === Number(hundreds);
}

function timeTest({ value }: Term): Test | undefined {
  const [from = NaN, to = NaN, ...rest] = value.split('..').map((time) => Date.parse(time));
  if (rest.length > 0 || Number.isNaN(from + to)) return undefined;
  return (row) => overlaps(row, { from, to });
}

const RANKS = new Map<string | undefined, number>(LOG_LEVELS.map((level, rank) => [level, rank]));

function levelTest(term: Term): Test | undefined {
  const [, operator = '', level] = /^([<>]=?|=)?([a-z]+)$/.exec(keyword(term)) ?? [];
  if (!RANKS.has(level)) return undefined;
  return comparison({ ...term, value: `${operator}${RANKS.get(level)}` }, NO_UNIT, '>=', (row) =>
    row.method === 'notifications/message' ? RANKS.get(row.name) : undefined,
  );
}

const READERS: Record<Field, { expects: string; read: (term: Term) => Test | undefined }> = {
  method: { expects: 'a method, such as method:tools/call', read: methodTest },
  name: { expects: 'a name or URI, where * matches any text', read: nameTest },
  template: {
    expects: 'a URI template, such as template:shop://users/{id}',
    read: ({ value }) => {
      const fits = templateTest(value);
      return ({ name }) => name !== undefined && fits(name);
    },
  },
  level: { expects: `one of ${LOG_LEVELS.join(', ')}`, read: levelTest },
  logger: { expects: 'a name, where * matches any text', read: (term) => nameTest(term, 'logger') },
  tool: {
    expects: 'the name of a tool, where * matches any text',
    read: (term) => {
      const hasName = nameTest(term);
      return (row) => row.method === 'tools/call' && hasName(row);
    },
  },
  is: { expects: `one of ${[...STATES.keys()].join(', ')}`, read: (term) => STATES.get(keyword(term)) },
  dir: {
    expects: 'in or out',
    read: (term) => {
      const dir = keyword(term);
      return dir === 'in' || dir === 'out' ? (row) => row.dir === dir : undefined;
    },
  },
  duration: {
    expects: 'a time, such as duration:>500ms or duration:<2s',
    read: (term) => comparison(term, MILLISECONDS, '>=', (row) => row.duration),
  },
  time: { expects: 'two times, such as time:2026-12-25T09:00Z..2026-12-25T09:05Z', read: timeTest },
  size: {
    expects: 'a size, such as size:>10kB or size:<1MB',
    read: (term) => comparison(term, BYTES, '>=', (row) => Math.max(row.size, row.responseSize ?? 0)),
  },
  status: { expects: 'an HTTP status, such as status:404, status:5xx or status:>=400', read: statusTest },
  call: {
    expects: "the number of a call's first row, such as call:12",
    read: (term) => comparison(term, NO_UNIT, '=', (row) => row.parent ?? row.seq),
  },
};

const NUMBER_FIELDS = new Set<Field>(['time', 'size', 'call']);

/** Never throws: a term that cannot be read is left out and named in `errors`. */
export function parseFilter(text: string): Filter {
  const filter: Filter = { tests: [], readsNumbers: false, words: [], errors: [] };
  for (const term of readTerms(text)) {
    const written = text.slice(term.start, term.end);
    if (term.error !== undefined) {
      filter.errors.push(`${written} ${term.error}.`);
    } else if (term.field === undefined) {
      if (term.value !== '') filter.words.push({ text: term.value.toLowerCase(), negated: term.negated });
    } else {
      const { expects, read } = READERS[term.field];
      const test = term.value === '' && !term.quoted ? undefined : read(term);
      filter.readsNumbers ||= NUMBER_FIELDS.has(term.field);
      if (test) filter.tests.push(term.negated ? (row) => !test(row) : test);
      else filter.errors.push(`${written} needs ${expects}.`);
    }
  }
  return filter;
}

/** Whether a row satisfies every term but the free text. */
export function matchesFields(filter: Filter, row: Row): boolean {
  return filter.tests.every((test) => test(row));
}
