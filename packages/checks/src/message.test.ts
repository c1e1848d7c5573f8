import { META, PROTOCOL_VERSIONS } from '@inspector/protocol/constants';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { checkMessage } from './message.ts';
import { METHODS } from './spec/methods.ts';

const [LEGACY, MODERN] = ['2025-11-25', '2026-07-28'];
const judge = (value, rest) =>
  checkMessage({ text: JSON.stringify(value), value, dir: 'in', version: LEGACY, ...rest });
const message = (members, rest) => judge({ jsonrpc: '2.0', ...members }, rest);
const answer = (method, result, version = LEGACY, params = {}) =>
  message({ id: 1, result }, { version, request: { method, params } });
const block = (content, version) => answer('tools/call', { content: [content] }, version);
const brief = (findings) => findings.map(({ rule, where }) => `${rule} ${where}`);

test('a finding says what happened, where, and how to fix it', () => {
  expect(block({ type: 'hologram' }, '2024-11-05')).toEqual([
    {
      rule: 'spec-unknown-kind',
      severity: 'error',
      message:
        'In the result of tools/call, content[0].type is "hologram", which protocol 2024-11-05 does not have here.',
      where: 'result.content[0].type',
      fix: 'Use "text", "image" or "resource". Real hosts may reject the whole message.',
    },
  ]);
});

test.each([
  [{ jsonrpc: 2, id: 1, result: {} }, 'spec-invalid jsonrpc'],
  [{ id: 1, result: {}, took: 3 }, 'envelope-extra took'],
  [{ id: 1, result: {}, error: null }, 'envelope-outcome message'],
  [{ id: 1 }, 'envelope-outcome message'],
  [{ id: 1, error: null }, 'spec-invalid error'],
  [{ id: 1, error: { code: '500', message: '' } }, 'spec-invalid error.code'],
  [{ method: 7 }, 'envelope-invalid message'],
  [{ id: 1.5, method: 'ping' }, 'spec-invalid id'],
  [{ id: 1, method: 'ping', params: [] }, 'spec-invalid params'],
  [{ method: 'ping' }, 'method-kind message'],
  [{ id: 1, method: 'notifications/tools/list_changed' }, 'method-kind message'],
  [{ method: 'notifications/initialized' }, 'method-direction message'],
  [{ method: 'constructor' }, 'method-unknown message'],
  [{ method: 'notifications/progress', params: { progress: 1 } }, 'spec-missing params.progressToken'],
])('%j is %s', (members, expected) => {
  expect(brief(message(members))).toEqual([expected]);
});

test.each([
  [{ type: 'text', text: '', annotations: null }, 'annotations', /instead of sending null/],
  [{ type: 'text', text: '', annotations: '{}' }, 'annotations', /not its JSON inside a string/],
  [{ type: 'text', text: '', annotations: [] }, 'annotations', /PHP/],
  [{ type: 'text', text: '', annotations: { audience: 'user' } }, 'annotations.audience', /in an array/],
  [{ type: 'image', data: 'AA==', mime_type: 'image/png' }, 'mime_type', /Rename it to mimeType/],
  [{ type: 'image', data: "b'AAAA'", mimeType: 'image/png' }, 'data', /decode\(\)/],
  [{ type: 'image', data: 'AAA', mimeType: 'image/png' }, 'data', /padding/],
  [{ type: 'image', data: 'AA==AA==', mimeType: 'image/png' }, 'data', /standard base64/],
  [{ type: 'resource', resource: { uri: 'a://b' } }, 'resource', /Add text/],
  [{ type: 'resource_link', name: 'a', uri: '/etc/a' }, 'uri', /scheme/],
  [{ type: 'resource_link', name: 'a', uri: 'file:///a b' }, 'uri', /Percent-encode/],
  [{ text: '' }, 'type', /Add type/],
])('%j is fixed at %s', (content, where, fix) => {
  expect(block(content)).toMatchObject([
    { where: `result.content[0].${where}`, fix: expect.stringMatching(fix) },
  ]);
});

test('unknown members, empty strings, whole emoji and Japanese URIs are no errors', () => {
  const content = [
    { type: 'text', text: '👨‍👩‍👧', vendor: 1, meta: 1 },
    { type: 'image', data: '', mimeType: '' },
    { type: 'resource', resource: { uri: 'file:///C:/メモ.txt', blob: 'AAA=' } },
  ];
  expect(answer('tools/call', { content, vendor: null })).toEqual([]);
});

describe('the version decides', () => {
  const complete = { resultType: 'complete' };
  const form = { message: '', requestedSchema: { type: 'object', properties: {} } };
  const asking = {
    resultType: 'input_required',
    inputRequests: { a: { method: 'elicitation/create', params: form } },
  };
  const call = (result) => (version) =>
    answer('tools/call', { ...complete, content: [], ...result }, version);

  test.each([
    ['audio', call({ content: [{ type: 'audio', data: '', mimeType: '' }] }), '-++++'],
    ['a link', call({ content: [{ type: 'resource_link', uri: 'a:b', name: '' }] }), '--+++'],
    ['an array as structuredContent', call({ structuredContent: [] }), '++--+'],
    ['no resultType', (version) => answer('tools/call', { content: [] }, version), '++++-'],
    ['no ttlMs', (version) => answer('tools/list', { ...complete, tools: [] }, version), '++++-'],
    ['input_required', (version) => answer('tools/call', asking, version), '----+'],
    ['a task', (version) => answer('tools/call', { task: TASK }, version, { task: {} }), '---+-'],
    ['a batch', (version) => judge([{ jsonrpc: '2.0', id: 1, error: ERROR }], { version }), '-+---'],
    [
      'elicitation',
      (version) => message({ id: 1, method: 'elicitation/create', params: form }, { version }),
      '--++-',
    ],
    [
      'error -32002',
      (version) => message({ id: 1, error: { ...ERROR, code: -32_002 } }, { version }),
      '++++-',
    ],
    ['no _meta', (version) => message({ id: 1, method: 'tools/list' }, { version, dir: 'out' }), '++++-'],
  ])('%s', (_, findingsIn, allowed) => {
    expect(PROTOCOL_VERSIONS.map((version) => (findingsIn(version).length === 0 ? '+' : '-')).join('')).toBe(
      allowed,
    );
  });

  test('during the handshake, by what its messages name', () => {
    const during = (method, params, result) =>
      brief(message({ id: 1, result }, { version: undefined, request: { method, params } }));
    const greeting = { capabilities: {}, serverInfo: { name: '', version: '', title: 7 } };
    expect(during('initialize', {}, { ...greeting, protocolVersion: '2024-11-05' })).toEqual([]);
    expect(during('initialize', {}, { ...greeting, protocolVersion: LEGACY })).toEqual([
      'spec-invalid result.serverInfo.title',
    ]);
    const discovery = { ...complete, supportedVersions: [], capabilities: {}, ttlMs: 0 };
    expect(during('server/discover', { _meta: { [META.protocolVersion]: MODERN } }, discovery)).toEqual([
      'spec-missing result.cacheScope',
    ]);
  });
});

const ERROR = { code: 1, message: '' };
const TASK = { taskId: '', status: 'working', createdAt: '', lastUpdatedAt: '', ttl: null };

test("a error of the client's is a warning that names the client, and a method of its own is none", () => {
  expect(message({ id: 1, method: 'tools/call', params: {} }, { dir: 'out' })).toMatchObject([
    { severity: 'warning', message: "In the client's params of tools/call, name is missing." },
  ]);
  expect(message({ id: 1, method: 'acme/anything' }, { dir: 'out' })).toEqual([]);
});

test('a million errors, a long key and 5,000 levels each give a few short findings', () => {
  expect(answer('tools/call', { content: Array.from({ length: 1_000_000 }, () => 0) })).toHaveLength(20);
  const [long] = message({ id: 1, result: {}, ['k'.repeat(1_000_000)]: 1 });
  expect(long.message.length + long.where.length).toBeLessThan(300);
  const text = `{"jsonrpc":"2.0","id":1,"result":${'{"a":'.repeat(5000)}1${'}'.repeat(5001)}`;
  expect(brief(checkMessage({ text, value: JSON.parse(text), dir: 'in', version: LEGACY }))).toEqual([
    'too-deep message',
  ]);
});

test('any JSON, in any method and version, gets whole findings', () => {
  const key = fc.constantFrom(
    ...'content type _meta messages uri task resultType tools __proto__'.split(' '),
  );
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 4 },
      fc.jsonValue({ maxDepth: 1 }),
      fc.array(tie('value')),
      fc.dictionary(key, tie('value')),
    ),
  }));
  const [methods, versions] = [
    fc.constantFrom(...METHODS.keys()),
    fc.constantFrom(...PROTOCOL_VERSIONS, 'x'),
  ];
  const property = fc.property(methods, versions, value, (method, version, json) => {
    const findings = [
      answer(method, json, version),
      message({ method, params: json }, { version }),
      judge(json),
    ];
    for (const finding of findings.flat()) {
      expect(Object.values(finding).join(' ')).not.toMatch(/undefined|\[object| {2}$/);
    }
  });
  fc.assert(property, { seed: 5, numRuns: 300 });
});
