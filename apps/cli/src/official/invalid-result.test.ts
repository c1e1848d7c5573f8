// Each verdict is what the official Inspector 2.12 did with that response: exit 1 or a timeout, or else exit 0.

import { checkMessage } from '@inspector/checks/message';
import { expect, test } from 'vitest';
import { invalidResultError } from './invalid-result.ts';

const media = (data, type = 'image') => ({ content: [{ type, data, mimeType: 'a/b' }] });
const MODERN = { version: '2026-07-28' };

function fails(result, { version = '2025-11-25', method = 'tools/call', ...members } = {}) {
  const value = { jsonrpc: '2.0', id: 1, result, ...members };
  const request = { method, params: {} };
  const findings = checkMessage({ text: JSON.stringify(value), value, dir: 'in', version, request });
  expect(findings).not.toEqual([]);
  return invalidResultError(findings, version === MODERN.version ? 'modern' : 'legacy') !== undefined;
}

test.each([
  [null],
  [{ content: 'x' }],
  [{ content: [{ type: 'json' }] }],
  [{ content: [{ type: 'image', data: 'AAAA', mime_type: 'a/b' }] }],
  [media('data:image/png;base64,AAAA')],
  [media("b'AAAA'")],
  [{ content: [], isError: null }],
  [{ content: [{ type: 'text', text: '', annotations: { lastModified: '2026-01-31T09:00:00' } }] }],
  [{ content: [] }, { extra: 1 }],
  [{ content: [] }, { error: null }],
  [{ content: [] }, { jsonrpc: undefined }],
  [{ contents: [{ uri: 'a:b' }] }, { method: 'resources/read' }],
  [{ tools: [], nextCursor: null }, { method: 'tools/list' }],
  [{ content: [] }, MODERN],
  [{ resultType: 'complete' }, MODERN],
  [{ resultType: 'odd', content: [] }, MODERN],
])('%j with %j fails', (...given) => {
  expect(fails(...given)).toBe(true);
});

test.each([
  [{}],
  [media('AAA')],
  [media('AAAA\nAAAA')],
  [media('AAAA', 'audio'), { version: '2024-11-05' }],
  [{ content: [], is_error: true }],
  [{ content: [], structuredContent: [1] }],
  [{ content: [{ type: 'text', text: '\uD83D' }] }],
  [{ contents: [{ uri: '/a', text: '' }] }, { method: 'resources/read' }],
])('%j with %j has a finding, and passes', (...given) => {
  expect(fails(...given)).toBe(false);
});
