import { expect, onTestFinished, test } from 'vitest';
import { policyFor, sandboxSource } from './policy.ts';
import { Sandbox } from './sandbox.ts';

const PAGE = 'http://127.0.0.1:6274';

function sandboxOn(sandboxPort) {
  const sandbox = new Sandbox({ host: '127.0.0.1', webRoot: '', sandboxPort });
  onTestFinished(() => sandbox.close());
  return sandbox;
}

test('each page has the policy that it was opened with, and there are no others', async () => {
  const { id, port } = await sandboxOn(0).open(policyFor(undefined), PAGE);
  const { headers } = await fetch(`http://127.0.0.1:${port}/${id}?csp=*`);
  expect(headers.get('content-security-policy')).toContain("connect-src 'none'; frame-src 'none'");
  for (const path of ['', 'other', 'api/servers'])
    expect((await fetch(`http://127.0.0.1:${port}/${path}`)).status).toBe(404);
});

test('a busy chosen port is named, and is tried again', async () => {
  const first = sandboxOn(0);
  const { port } = await first.open('', PAGE);
  const second = sandboxOn(port);
  await expect(second.open('', PAGE)).rejects.toMatchObject({
    message: `Port ${port} is already in use.`,
    hint: 'Choose another with MCP_SANDBOX_PORT.',
  });
  await first.close();
  expect(await second.open('', PAGE)).toMatchObject({ port });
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
  expect(sandboxSource('localhost')).toBe('http://localhost:*');
});
