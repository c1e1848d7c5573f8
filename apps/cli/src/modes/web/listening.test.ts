import { expect, test } from 'vitest';
import { readAllowedOrigins, readHost, readSandboxUrl } from './listening.ts';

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

test("the sandbox's address is a plain URL on an origin that the page cannot have", () => {
  const read = (MCP_SANDBOX_FULL_ADDRESS) =>
    readSandboxUrl({ MCP_SANDBOX_FULL_ADDRESS, ALLOWED_ORIGINS: 'https://code.test' });
  expect([' ', ' https://Apps.test '].map(read)).toEqual([undefined, 'https://apps.test/']);
  expect(() => read('https://code.test:443/proxy/6275/')).toThrow("could read Inspector's token");
  for (const given of ['apps.test', 'https://*.test', 'https://a:b@apps.test', 'https://apps.test/?a'])
    expect(() => read(given)).toThrow('must be an address');
});
