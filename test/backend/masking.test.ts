import { expect, test } from 'vitest';
import { obedient, sample } from '../support/servers.ts';
import { serverFor } from './client.ts';

test("a form's value is checked as it will be sent, and no answer or error has the secret", async () => {
  const { op, at, id } = await serverFor(sample(), { env: { API_KEY: 'k3Y-9fQ2xLw81zRt' } });
  const check = (schema) =>
    op('calls.validate', { schema: JSON.stringify(schema), value: '"[masked:API_KEY]"', server: id });
  expect(await check({ pattern: '^k3Y' })).toEqual({ violations: [] });
  expect((await check({ const: 'x[masked:API_KEY]' })).violations[0].message).toBe(
    'must be "x[masked:API_KEY]"',
  );
  await expect(at('tests.start', { path: 'k3Y-9fQ2xLw81zRt.yaml' })).rejects.toThrow(
    /400.*\[masked:API_KEY\]\.yaml/,
  );
});

test('a large result is searched in a worker thread, and exported without its credential', async () => {
  const { call, origin, token, id } = await serverFor(obedient());
  await call('echo', { filler: 'x '.repeat(200_000), password: 'hunter2' });
  const response = await fetch(`${origin}/api/servers/${id}/export?format=har`, {
    headers: { authorization: `Bearer ${token}` },
  });
  expect(response.headers.get('inspector-masked')).toBe('password');
  expect((await response.text()).match(/hunter2|masked:password/g)).toEqual([
    'masked:password',
    'masked:password',
  ]);
});
