import { expect, test } from 'vitest';
import { Traffic } from '../traffic.ts';
import { compareCall } from './call.ts';

const text = (words) => ({ type: 'text', text: words });
const image = (data) => ({ type: 'image', mimeType: 'image/png', data });
const ROWS = JSON.stringify(Array.from({ length: 5000 }, (_, n) => ({ n: n % 7, ok: true })));
const BIG = '{"id":12345678901234567891}';
const DEEP = `{"a":${'['.repeat(10_000)}${']'.repeat(10_000)}}`;

function changes(answer, parts) {
  const traffic = new Traffic();
  traffic.call = {
    params: '{"name":"t"}',
    answer: typeof answer === 'string' ? answer : JSON.stringify(answer),
  };
  const call = compareCall({ tool: 't', arguments: '{}' }, { traffic, result: { parts } }, 'Host', {});
  return call.changes.map(({ isLoss, where, means }) => `${isLoss ? 'lost' : 'fine'} ${where}: ${means}`);
}

test.each([
  ['a wrapped text', { content: [text('a "b"\nc')] }, [text('<x>\na "b"\nc\n</x>')]],
  ['a text inside JSON', { content: [text('a "b"\nc')] }, [text(JSON.stringify({ text: 'a "b"\nc' }))]],
  [
    'the same JSON in another order',
    { content: [text('{\n "b": 1, "a": 2}')], structuredContent: { b: 1, a: 2 } },
    [text('Output:\n{"a":2,"b":1}')],
  ],
  ['a large number', `{"structuredContent":${BIG}}`, [text(BIG)]],
  ['deep nesting', `{"structuredContent":${DEEP}}`, [text(DEEP)]],
])('%s arrives', (_, answer, parts) => {
  expect(changes(answer, parts)).toEqual([]);
});

test.each([
  [
    { content: [text(ROWS)] },
    [text(ROWS.slice(0, 2000))],
    /^lost content.0.: The model gets only the first 2,000 of/,
  ],
  [{ content: [text('5')] }, [text('{"id":1534}')], /^lost content.0.: The model does not get the text/],
  [
    { structuredContent: { failed: 0, retries: 2 } },
    [text('Found 10 results in 2025')],
    /^lost structuredContent/,
  ],
  [{ structuredContent: { errors: [] } }, [text('Done')], /^lost structuredContent/],
  [{ structuredContent: { result: 5 } }, [text('5')], /^fine structuredContent/],
  [`{"structuredContent":${BIG}}`, [text(JSON.stringify(JSON.parse(BIG)))], /^lost .* is rounded/],
  [
    { content: [image('AAAA'), image('BBBB')] },
    [image('BBBB')],
    /^lost content.0.: The model does not get the image/,
  ],
  [{ content: [image('AAAA')] }, [image('CCCC')], /^fine .* encoded again/],
])('a change is told (%#)', (answer, parts, expected) => {
  expect(changes(answer, parts)).toEqual([expect.stringMatching(expected)]);
});
