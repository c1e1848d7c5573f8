import { expect, onTestFinished, test } from 'vitest';
import { sandboxAddress } from './address.ts';
import { policyFor, sandboxSources } from './policy.ts';
import { Sandbox } from './sandbox.ts';

const PAGE = 'http://127.0.0.1:6274';

function sandboxOn(sandboxPort) {
  const sandbox = new Sandbox({ host: '127.0.0.1', webRoot: '', sandboxPort });
  onTestFinished(() => sandbox.close());
  return sandbox;
}

test('each page has the policy that it was opened with, and there are no others', async () => {
  const { id, url } = await sandboxOn(0).open(policyFor(undefined), PAGE);
  const { port } = new URL(url);
  const { headers } = await fetch(`http://127.0.0.1:${port}/${id}?csp=*`);
  expect(headers.get('content-security-policy')).toContain("connect-src 'none'; frame-src 'none'");
  for (const path of ['', 'other', 'api/servers'])
    expect((await fetch(`http://127.0.0.1:${port}/${path}`)).status).toBe(404);
});

test('a busy chosen port is named, and is tried again', async () => {
  const first = sandboxOn(0);
  const port = Number(new URL((await first.open('', PAGE)).url).port);
  const second = sandboxOn(port);
  await expect(second.open('', PAGE)).rejects.toMatchObject({
    message: `Port ${port} is already in use.`,
    hint: 'Choose another with MCP_SANDBOX_PORT.',
  });
  await first.close();
  expect((await second.open('', PAGE)).url).toContain(`:${port}/`);
});

test('each declared list reaches only its own directives', () => {
  const csp = {
    connectDomains: ['c.test'],
    resourceDomains: ['r.test'],
    frameDomains: ['f.test'],
    baseUriDomains: ['b.test'],
  };
  const directives = policyFor(csp).split('; ');
  const allowing = (host) =>
    directives.filter((line) => line.includes(host)).map((line) => line.split(' ')[0]);
  expect(['c.test', 'r.test', 'f.test', 'b.test'].map(allowing)).toEqual([
    ['connect-src'],
    ['script-src', 'style-src', 'img-src', 'media-src', 'font-src'],
    ['frame-src'],
    ['base-uri'],
  ]);
});

test('the page may frame only where the sandbox can be', () => {
  expect(sandboxSources(['localhost', 'a.test', 'localhost'])).toBe('http://localhost:* http://a.test:*');
  expect(sandboxSources(['localhost'], 'https://apps.test/sandbox')).toBe('https://apps.test');
});

test.each([
  ['http://devbox.test:8080', undefined, 'http://devbox.test:6275/'],
  ['https://localhost:8443', undefined, 'http://localhost:6275/'],
  ['https://code.test', 'https://apps.test/sandbox', 'https://apps.test/sandbox/'],
])('a page on %s, with the setting %s, finds the sandbox at %s', (page, given, expected) => {
  expect(sandboxAddress(new URL(page), 6275, given).href).toBe(expected);
});

test.each([
  ['https://code.test', undefined, 'came over HTTPS'],
  ['https://code.test', 'http://apps.test', 'came over HTTPS'],
  ['https://code.test', 'https://code.test/proxy/6275/', "could read Inspector's token"],
  ['http://devbox.test:6275', undefined, "could read Inspector's token"],
])('a page on %s, with the setting %s, gets no sandbox', (page, given, why) => {
  expect(() => sandboxAddress(new URL(page), 6275, given)).toThrow(why);
});
