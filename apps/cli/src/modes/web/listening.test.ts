import { expect, test } from 'vitest';
import { readAllowedOrigins, readHost } from './listening.ts';

test.each([
  [undefined, '127.0.0.1'],
  [' ', '127.0.0.1'],
  ['LocalHost', '127.0.0.1'],
  ['[::1]', '::1'],
])('HOST=%s listens on %s', async (HOST, address) => {
  expect(await readHost({ HOST })).toBe(address);
});

test.each(['0.0.0.0', '::', '[::]', '0:0:0:0:0:0:0:0', '::ffff:0.0.0.0'])(
  'HOST=%s needs the opt-in',
  async (HOST) => {
    const allowed = await readHost({ HOST, DANGEROUSLY_BIND_ALL_INTERFACES: 'true' });
    expect(HOST).toContain(allowed);
    await expect(readHost({ HOST })).rejects.toThrow('whole network');
    await expect(readHost({ HOST, DANGEROUSLY_BIND_ALL_INTERFACES: 'false' })).rejects.toThrow(
      'whole network',
    );
  },
);

test('origins are taken as people type them', () => {
  expect(readAllowedOrigins({ ALLOWED_ORIGINS: ' http://LOCALHOST:8080/, https://a.test:443,' })).toEqual([
    'http://localhost:8080',
    'https://a.test',
  ]);
});

test.each(['*', 'null', 'localhost:8080', 'https://*.a.test'])('%s is no origin', (ALLOWED_ORIGINS) => {
  expect(() => readAllowedOrigins({ ALLOWED_ORIGINS })).toThrow(`'${ALLOWED_ORIGINS}'`);
});
