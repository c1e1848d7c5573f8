import { expect, test } from 'vitest';
import { proxyFor } from './routes.ts';

const PROXY = 'http://proxy.test:8080';
const chosen = (url, env, own) => proxyFor(new URL(url), own, env)?.origin;

test.each([
  ['http://a.test', { HTTP_PROXY: PROXY }, PROXY],
  ['http://a.test', { HTTPS_PROXY: PROXY }, undefined],
  ['https://a.test', { HTTP_PROXY: PROXY }, PROXY],
  ['https://a.test', { https_proxy: ' proxy.test:8080 ', HTTPS_PROXY: 'other.test' }, PROXY],
  ['https://a.test', { https_proxy: '', HTTPS_PROXY: PROXY }, PROXY],
])('%s with %o goes through %s', (url, env, proxy) => expect(chosen(url, env)).toBe(proxy));

test.each([
  ['http://localhost:3000', '', true],
  ['http://app.localhost', '', true],
  ['http://127.0.0.2', '', true],
  ['http://[::1]', '', true],
  ['http://localhost.test', '', false],
  ['http://a.test', 'b.test, *', true],
  ['http://x.a.test', 'A.test', true],
  ['http://x.a.test', 'b.test;*.a.test', true],
  ['http://aa.test', '.a.test', false],
  ['https://a.test', 'a.test:443', true],
  ['https://a.test:8443', 'a.test:443', false],
  ['http://192.0.2.7', '192.0.2.0/24', true],
  ['http://192.0.2.7', '2.7,192.0.2.0/99,192.0.2.0/30', false],
  ['http://[2001:db8::1]:81', '[2001:db8::1]:81', true],
  ['http://[2001:db8::1]', '2001:db8::/32', true],
])('%s with NO_PROXY=%s is direct: %s', (url, NO_PROXY, isDirect) => {
  expect(chosen(url, { HTTP_PROXY: PROXY, NO_PROXY })).toBe(isDirect ? undefined : PROXY);
});

test("a server's own setting overrules the environment both ways", () => {
  expect(chosen('http://localhost', { NO_PROXY: '*' }, PROXY)).toBe(PROXY);
  expect(chosen('http://a.test', { HTTP_PROXY: PROXY }, 'none')).toBeUndefined();
});

test('a variable that is no proxy is named without its value, and only where it would be used', () => {
  const env = { HTTP_PROXY: 'socks4://me:hush@proxy.test' };
  expect(() => chosen('http://a.test', env)).toThrow(/^HTTP_PROXY is not(?!.*hush)/);
  expect(chosen('http://localhost', env)).toBeUndefined();
});
