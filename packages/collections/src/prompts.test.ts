import { expect, test } from 'vitest';
import { readCollection } from './collection.ts';
import { Placeholders } from './placeholders.ts';
import { withSavedPrompts } from './save.ts';
import { Secrets } from '@inspector/secrets/secrets';

const withPrompt = (lines) => `version: 1\nprompts:\n  - name: a\n    prompt: Hello\n    ${lines}\n`;
const expecting = (item) => withPrompt(`expect: [${item}]`);
const errorsOf = (text) => readCollection(text).errors.map(({ line, message }) => `${line}: ${message}`);

test.each([
  ['version: 1\nprompts: []', '1: The file has no calls and no prompts'],
  [withPrompt(''), '3: This prompt has nothing to check'],
  [withPrompt('turns: [{ prompt: Hi, expect: [{ noTools: true }] }]'), '3: Give it either prompt or turns.'],
  [withPrompt('passRate: 80'), '5: prompts[0].passRate must be from 0 to 1, such as 0.8'],
  [withPrompt('passRate: 80%'), '5: prompts[0].passRate must be from 0 to 1, such as 0.8'],
  [withPrompt('runs: 0'), '5: prompts[0].runs must be 1 or more.'],
  [withPrompt('runs: 1001'), '5: prompts[0].runs must be 1000 or less.'],
  [withPrompt('allow: close_issue'), '5: prompts[0].allow must be a list.'],
  [expecting('{}'), '5: This expectation has nothing to check.'],
  [expecting('{ call: x }'), '5: Unknown key "call". The allowed keys are calls, never, with,'],
  [expecting('{ calls: x, where: [{ equal: 1 }] }'), '5: Unknown key "equal". The allowed keys are path,'],
  [expecting('{ with: { id: 7 } }'), '5: with and where need calls or never'],
  [expecting('{ calls: x, never: y }'), '5: Write calls and never as two expectations.'],
  [expecting('{ never: x, toolError: true }'), '5: toolError needs calls'],
  [
    expecting('{ reply: closed }'),
    '5: prompts[0].expect[0].reply must be a map, such as { contains: closed }.',
  ],
  [expecting('{ reply: {} }'), '5: This expectation has nothing to check.'],
  [expecting('{ reply: { matches: "(" } }'), '5: Invalid regular expression'],
  [expecting('{ order: [x] }'), '5: prompts[0].expect[0].order must have at least 2 items.'],
  [
    `${expecting('{ calls: x }')}calls: [{ name: a, method: ping }]`,
    '3: The call or prompt on line 6 has the same name.',
  ],
  [
    `${expecting('{ calls: x, with: { id: "${capture:id}" } }')}calls: [{ name: b, method: ping, capture: { id: $.a } }]`,
    '5: No earlier call captures "id". A prompt runs after the setup alone.',
  ],
])('%j is refused', (text, message) => {
  expect(errorsOf(text)).toEqual([expect.stringContaining(message)]);
});

test('the digest follows what is asked and expected, and not the layout or the number of runs', () => {
  const digestOf = (text) => readCollection(text).prompts[0].digest;
  const digest = digestOf(expecting('{ calls: x, with: { a: 1, b: 2 } }'));
  expect(digestOf(withPrompt('runs: 3\n    expect:\n      - with: { b: 2, a: 1 }\n        calls: x'))).toBe(
    digest,
  );
  expect(digestOf(expecting('{ calls: x, with: { a: 1, b: 3 } }'))).not.toBe(digest);
});

test.each([
  undefined,
  '# mine\nversion: 1\ncalls:\n  - { name: p, method: ping } # kept\n',
  expecting('{ calls: x }'),
])('a prompt is added once to %j, and the rest stays', (before) => {
  const context = { placeholders: new Placeholders(new Secrets(), [], () => undefined) };
  const json =
    '{"name":"新しい","prompt":"a: b\\nc","expect":[{"calls":"x","with":{"id":9007199254740993}}]}';
  const { text } = withSavedPrompts(before, 'a.yaml', [json], context);
  expect(text).toContain(before ?? 'version: 1');
  expect(text).toContain('9007199254740993');
  expect(readCollection(text).prompts.at(-1).turns[0].prompt).toBe('a: b\nc');
  expect(withSavedPrompts(text, 'a.yaml', [json], context).text).toBe(text);
});
