import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import type { Row } from '../row.ts';
import { completeFilter } from './completion.ts';
import { matchesFields, parseFilter } from './filter.ts';
import { quoteValue } from './terms.ts';

const row = (fields: Partial<Row>): Row => ({ seq: 0, time: 0, kind: 'request', size: 50, ...fields });
const call = { dir: 'out', method: 'tools/call' } as const;
const rows = {
  list: row({ dir: 'out', method: 'tools/list', outcome: 'ok', duration: 3, responseSize: 20_000 }),
  order: row({ ...call, name: 'order', outcome: 'tool-error', duration: 500, pinned: true }),
  orders: row({ ...call, name: 'orders', outcome: 'timed-out', duration: 60_000, late: true }),
  star: row({ ...call, name: 'order *', outcome: 'pending' }),
  prompt: row({ dir: 'out', method: 'prompts/get', name: 'order', outcome: 'cancelled', duration: 20 }),
  changed: row({ kind: 'notification', dir: 'in', method: 'notifications/tools/list_changed' }),
  noise: row({ kind: 'stdout', severity: 'warning' }),
  post: row({ kind: 'http', method: 'POST', status: 404 }),
};
const shown = (text: string) =>
  Object.entries(rows)
    .filter(([, candidate]) => matchesFields(parseFilter(text), candidate))
    .map(([name]) => name)
    .join(' ');

describe('fields', () => {
  test.each([
    ['method:tools/list', 'list'],
    ['method:tools', 'list order orders star changed'],
    ['method:*list*', 'list changed'],
    ['method:"tools"', ''],
    ['method:post', 'post'],
    ['tool:order', 'order'],
    ['name:order', 'order prompt'],
    ['tool:order*', 'order orders star'],
    ['tool:"order *"', 'star'],
    ['tool:orde*der', ''],
    ['is:error', 'order orders post'],
    ['is:pending', 'star'],
    ['is:ok', 'list'],
    ['is:cancelled', 'prompt'],
    ['is:pinned', 'order'],
    ['is:late', 'orders'],
    ['is:flagged is:stdout', 'noise'],
    ['dir:in', 'changed'],
    ['duration:>500ms', 'orders'],
    ['duration:0.5s', 'order orders'],
    ['duration:<=20', 'list prompt'],
    ['size:>10kB', 'list'],
    ['status:404', 'post'],
    ['status:4xx', 'post'],
    ['status:<400', ''],
    ['is:request -is:error -method:prompts', 'list star'],
    ['method:tools/call\u3000ｉｓ：ｅｒｒｏｒ', 'order orders'],
  ])('%s', (text, expected) => {
    expect(parseFilter(text)).toMatchObject({ errors: [], words: [] });
    expect(shown(text)).toBe(expected);
  });

  test.each([
    'is:eror',
    'is:constructor',
    'dir:up',
    'duration:fast',
    'size:>1parsec',
    'tool:',
    '"open',
    '"C:\\d"',
  ])('%s is named and left out', (term) => {
    expect(parseFilter(`is:pinned ${term}`).errors).toEqual([expect.stringContaining(term)]);
    expect(shown(`is:pinned ${term}`)).toBe('order');
  });
});

test.each([
  ['Hello\u3000世界', ['hello', '世界']],
  ['"Two words" -noise -"a\\tb"', ['two words', 'not noise', 'not a\tb']],
  ['file:///a.txt urn:isbn:1 tool://x', ['file:///a.txt', 'urn:isbn:1', 'tool://x']],
  ['-32602 - C:\\dir', ['-32602', '-', 'c:\\dir']],
  ['"id":3 "is:error"', ['"id":3', 'is:error']],
])('free text: %s', (text, expected) => {
  const { words, tests, errors } = parseFilter(text);
  expect(words.map((word) => (word.negated ? `not ${word.text}` : word.text))).toEqual(expected);
  expect([...tests, ...errors]).toEqual([]);
});

test.each([
  ['me|', ['method:|']],
  ['-d| x', ['-dir:| x', '-duration:| x']],
  [
    'is:err| dir:in',
    ['is:error |dir:in', 'is:tool-error |dir:in', 'is:protocol-error |dir:in', 'is:stderr |dir:in'],
  ],
  ['tool:|', ['tool:order |', 'tool:"my tool" |']],
  ['tool:"my t|', ['tool:"my tool" |']],
  ['hello|', []],
])('completes %s', (marked, expected) => {
  const found = completeFilter(marked.replace('|', ''), marked.indexOf('|'), { tool: ['order', 'my tool'] });
  expect(found.map(({ text, caret }) => `${text.slice(0, caret)}|${text.slice(caret)}`)).toEqual(expected);
});

describe('properties', () => {
  const settings = { seed: 4, numRuns: 500 };
  const pieces = [
    '-',
    '"',
    '\\',
    ' ',
    '\u3000',
    ':',
    '*',
    '//',
    'is:',
    'tool:',
    'size:',
    '>',
    '1',
    'ok',
    '語',
  ];
  const awkward = fc.string({ unit: fc.oneof(fc.constantFrom(...pieces), fc.string({ unit: 'binary' })) });

  test('any text is read, and completed anywhere', () => {
    fc.assert(
      fc.property(awkward, fc.nat(), (text, at) => {
        expect(shown(text)).toBeTypeOf('string');
        for (const completion of completeFilter(text, at % (text.length + 1), {})) {
          expect(completion.text.slice(0, completion.caret)).toContain(completion.label);
        }
      }),
      settings,
    );
  });

  test('a quoted name finds itself alone, and its negation all the rest', () => {
    fc.assert(
      fc.property(awkward, awkward, (name, other) => {
        const finds = (sign: string, candidate: string) =>
          matchesFields(parseFilter(`${sign}name:${quoteValue(name)}`), row({ name: candidate }));
        expect([finds('', name), finds('-', name)]).toEqual([true, false]);
        expect([finds('', other), finds('-', other)]).toEqual([other === name, other !== name]);
      }),
      settings,
    );
  });

  test('a wildcard agrees with a regular expression', () => {
    const letters = (...units: string[]) =>
      fc.string({ unit: fc.constantFrom(...units), minLength: 1, maxLength: 6 });
    fc.assert(
      fc.property(letters('a', 'b', '*'), letters('a', 'b'), (pattern, name) => {
        const expected = new RegExp(`^${pattern.replaceAll('*', '.*')}$`).test(name);
        expect(matchesFields(parseFilter(`name:${pattern}`), row({ name }))).toBe(expected);
      }),
      settings,
    );
  });
});
