import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, expect, test, vi } from 'vitest';
import { folder } from '../../../test/support/process.ts';
import { endpointSchema, keyOf, savedEndpoint, saveEndpoint } from './endpoint.ts';

const LOCAL = { baseUrl: 'http://localhost:8080/v1', model: 'm' };
const settingsFile = () => join(process.env.MCP_STORAGE_DIR, 'chat.json');

beforeEach(() => void vi.stubEnv('MCP_STORAGE_DIR', folder()));

test('a key is stored apart from the settings, and for its own origin only', async () => {
  await saveEndpoint(LOCAL, 'the-key');
  expect([await savedEndpoint(), (await keyOf(LOCAL)).key]).toEqual([LOCAL, 'the-key']);
  expect(readFileSync(settingsFile(), 'utf8')).not.toContain('the-key');
  expect(await keyOf({ ...LOCAL, baseUrl: 'http://localhost:8081/v1' })).toBeUndefined();
});

test("a provider's variable is read for that provider only", async () => {
  vi.stubEnv('OPENAI_API_KEY', 'ambient');
  expect((await keyOf({ ...LOCAL, baseUrl: 'https://api.openai.com/v1' })).key).toBe('ambient');
  expect(await keyOf(LOCAL)).toBeUndefined();
});

test('settings of a later version are refused by their version', async () => {
  writeFileSync(settingsFile(), JSON.stringify({ version: 2, ...LOCAL }));
  await expect(savedEndpoint()).rejects.toThrow('version 2');
});

test('the address of the request itself is cut to its base URL', () => {
  expect(endpointSchema.parse({ ...LOCAL, baseUrl: `${LOCAL.baseUrl}/chat/completions/` })).toEqual(LOCAL);
});

test.each([{ baseUrl: 'localhost:8080' }, { baseUrl: 'http://me:key@localhost' }, { apiKeyEnv: 'sk-0123' }])(
  '%j is refused',
  (change) => {
    expect(endpointSchema.safeParse({ ...LOCAL, ...change }).success).toBe(false);
  },
);

test('a key that is typed takes the place of a variable, until one is named again', async () => {
  vi.stubEnv('MY_KEY', 'from-variable');
  const named = { ...LOCAL, apiKeyEnv: 'MY_KEY' };
  await saveEndpoint(named, 'typed');
  expect((await keyOf(await savedEndpoint())).key).toBe('typed');
  await saveEndpoint(named, '');
  expect((await keyOf(await savedEndpoint())).key).toBe('from-variable');
});
