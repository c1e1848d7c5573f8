// A false finding costs as much trust as a missed one.

import { LEGACY_VERSIONS } from '@inspector/protocol/constants';
import { expect, test } from 'vitest';
import { folder } from '../support/process.ts';
import { everything, filesystem, modern, sample } from '../support/servers.ts';
import { serverFor } from './client.ts';

const EVERY_KIND = [
  ['tools/call', { name: 'get-tiny-image' }],
  ['tools/call', { name: 'get-annotated-message', arguments: { messageType: 'error', includeImage: true } }],
  ['tools/call', { name: 'get-resource-reference', arguments: { resourceType: 'Blob' } }],
  ['tools/call', { name: 'get-structured-content', arguments: { location: 'Chicago' } }],
  ['tools/call', { name: 'trigger-long-running-operation', arguments: { duration: 0.1, steps: 2 } }],
  ['resources/read', { uri: 'demo://resource/dynamic/text/1' }],
  ['prompts/get', { name: 'resource-prompt', arguments: { resourceType: 'Text', resourceId: '1' } }],
  [
    'completion/complete',
    { ref: { type: 'ref/prompt', name: 'completable-prompt' }, argument: { name: 'department', value: '' } },
  ],
  ['logging/setLevel', { level: 'debug' }],
];

async function problemsOf(command, requests, settings) {
  const backend = await serverFor(command, settings);
  for (const [method, params] of [['tools/list', {}], ...requests]) {
    const { row } = await backend.ended(await backend.send(method, params));
    expect([method, params, row.outcome]).toEqual([method, params, 'ok']);
  }
  return await backend.at('trace.problems');
}

test.each([LEGACY_VERSIONS[0], LEGACY_VERSIONS.at(-1)])(
  'server-everything has no findings in %s',
  async (version) => {
    expect(await problemsOf(everything(), EVERY_KIND, { protocolVersion: version })).toEqual([]);
  },
);

test.each([
  ['server-filesystem', () => filesystem(folder()), [['tools/call', { name: 'list_allowed_directories' }]]],
  [
    'the sample',
    sample,
    [
      ['resources/list', {}],
      ['resources/templates/list', {}],
      ['prompts/list', {}],
    ],
  ],
  [
    'a server of 2026-07-28',
    modern,
    [
      ['resources/list', {}],
      ['prompts/list', {}],
    ],
  ],
])('%s has no findings', async (_, command, requests) => {
  expect(await problemsOf(command(), requests)).toEqual([]);
});
