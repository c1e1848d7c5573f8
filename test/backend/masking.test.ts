import { expect, test } from 'vitest';
import { sample } from '../support/servers.ts';
import { backendFor } from './client.ts';

test("a form's value is checked as it will be sent, and no answer or error has the secret", async () => {
  const { api, at, id } = await backendFor(['-e', 'API_KEY=k3Y-9fQ2xLw81zRt', '--', ...sample()]);
  const check = (schema) =>
    api('POST', '/api/validate', { schema: JSON.stringify(schema), value: '"[masked:API_KEY]"', server: id });
  expect(await check({ pattern: '^k3Y' })).toEqual({ violations: [] });
  expect((await check({ const: 'x[masked:API_KEY]' })).violations[0].message).toBe(
    'must be "x[masked:API_KEY]"',
  );
  await expect(at('POST', '/tests/run', { path: 'k3Y-9fQ2xLw81zRt.yaml' })).rejects.toThrow(
    /400.*\[masked:API_KEY\]\.yaml/,
  );
});
