import { expect, test } from 'vitest';
import { carriedOver, outgoingFrom, PING, requestFor } from './outgoing.ts';

const replayOf = (text: string) => requestFor(outgoingFrom(text));

test('a replay keeps the exact params and leaves out what the connection renews', () => {
  const meta = '"progressToken":4,"io.modelcontextprotocol/protocolVersion":"2026-07-28"';
  const request = (params: string) => `{"jsonrpc":"2.0","id":4,"method":"a/b","params":${params}}`;
  expect(replayOf(request(`{"n":1.10,"n":2,"_meta":{${meta}}}`))).toEqual({
    method: 'a/b',
    params: '{"n":1.10,"n":2}',
  });
  expect(replayOf(request(`{"_meta":{${meta},"mine":1e3}}`))).toMatchObject({
    params: '{"_meta":{"mine":1e3}}',
  });
});

test.each([
  '{oops',
  '{"method":"notifications/x"}',
  '{"id":1,"method":"a","params":[1]}',
  '[{"id":1,"method":"a"}]',
])('%s is replayed as the same text', (text) => expect(replayOf(text)).toEqual({ text }));

test('a composed notification has no id and is one line', () => {
  expect(requestFor({ ...PING, method: ' notifications/x ', params: '{\n  "n": 1.10\n}' })).toEqual({
    text: '{"jsonrpc":"2.0","method":"notifications/x","params":{"n":1.10}}',
  });
});

test('what cannot be sent is refused by its cause', () => {
  expect(() => requestFor({ ...PING, method: ' ' })).toThrow('Enter a method');
  expect(() => requestFor({ ...PING, params: '{a' })).toThrow('not JSON');
});

test.each([
  ['a/c', '{\n "n": 1.10}', '"id":4,"method":"a/c","params":{"n":1.10,"_meta":{"progressToken":4}}}'],
  ['a/b', '{"_meta":{"mine":1}}', '"id":4,"method":"a/b","params":{"_meta":{"progressToken":4,"mine":1}}}'],
  ['a/b', '{"half', '"id":4,"method":"a/b","params":{"half}'],
  ['notifications/x', '', '"method":"notifications/x"}'],
])('%s with %j is carried into the raw text', (method, params, rest) => {
  const first = outgoingFrom(
    '{"jsonrpc":"2.0","id":4,"method":"a/b","params":{"_meta":{"progressToken":4}}}',
  );
  expect(carriedOver({ ...first, method, params, edited: 'message' })?.raw).toBe(`{"jsonrpc":"2.0",${rest}`);
});

test('raw text is carried into the message if it is one, and what was not edited is left alone', () => {
  const carried = (raw: string) => carriedOver({ ...PING, raw, edited: 'raw' });
  const raw = '{"jsonrpc":"2.0", "id":1,"method":"a","params":{"n":1.10}}';
  expect(carried(raw)).toMatchObject({ method: 'a', params: '{\n  "n": 1.10\n}', raw });
  expect(carriedOver(carried(raw) ?? PING)).toBeUndefined();
  for (const other of ['{oops', `[${raw}]`, '{"jsonrpc":"2.0","method":"a"}'])
    expect(carried(other)).toBeUndefined();
});
