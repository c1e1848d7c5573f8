import { remoteConfigFor } from '@inspector/config/command-line';
import { expect, test } from 'vitest';
import { draftOf, readDraft } from './draft.ts';

const URL_AFTER = 'http://localhost:3000/mcp';
const corrected = (config) =>
  readDraft({ ...draftOf(config, 'posix'), target: URL_AFTER }, config, 'posix').config;

test('a transport that came from the URL follows a corrected URL', () => {
  expect(corrected(remoteConfigFor('http://localhost:3000/sse'))).toMatchObject(remoteConfigFor(URL_AFTER));
});

test('a transport that was chosen stays', () => {
  expect(corrected({ type: 'sse', url: 'http://localhost:3000/events', headers: {} }).type).toBe('sse');
});
