// Cookies ignore ports, so a browser brings those of every other app on this machine to each of our listeners.

import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { served } from '../mock/support.ts';
import { sharedInspector } from '../support/inspector.ts';
import { freePort, listen } from '../support/network.ts';
import { oauthServers } from '../support/oauth.ts';
import { folder, POSIX, ROOT } from '../support/process.ts';
import { sampleAt } from '../support/servers.ts';
import { httpTap } from '../tap/support.ts';
import { inspector } from './harness.ts';

/** As many, and as large, as a browser keeps for one host. */
const COOKIES = Array.from({ length: 180 }, (_, index) => `app-${index}=${'x'.repeat(4088)}`).join('; ');
const INITIALIZE = JSON.stringify({
  jsonrpc: '2.0',
  id: 1,
  method: 'initialize',
  params: { protocolVersion: '2025-11-25', capabilities: {}, clientInfo: { name: 'page', version: '1' } },
});

async function ask(url, body, cookie = COOKIES) {
  const headers = {
    cookie,
    accept: 'application/json, text/event-stream',
    'content-type': 'application/json',
  };
  const asking = request(url, { method: body ? 'POST' : 'GET', headers, agent: false }).end(body);
  const [response] = await once(asking, 'response');
  return [response.statusCode, await text(response)];
}

test('the page is served up to the limit, and no further', async () => {
  const { url } = await sharedInspector();
  expect(await ask(url)).toEqual([200, expect.stringContaining('<title>Inspector')]);
  expect((await ask(url, undefined, 'x'.repeat(2 ** 20)))[0]).toBe(431);
});

test.each([
  ['sample', () => sampleAt('http')],
  ['mock', () => served('http', join(ROOT, 'test/fixtures/released/snapshot/sample.json'))],
])('the %s answers', async (_name, serve) => {
  expect(await ask(await serve(), INITIALIZE)).toEqual([200, expect.stringContaining('serverInfo')]);
});

test('the tap passes them on', async () => {
  const upstream = createServer({ maxHeaderSize: 2 ** 20 }, ({ headers }, response) =>
    response.end(String(headers.cookie.length)),
  );
  const tap = await httpTap(`http://${await listen(upstream)}/mcp`, folder());
  expect(await ask(tap.url, INITIALIZE)).toEqual([200, String(COOKIES.length)]);
});

test.runIf(POSIX)("a terminal's sign-in takes the browser's return", async () => {
  const [{ url, issuer }, home] = [await oauthServers(), folder()];
  const callback = `http://127.0.0.1:${await freePort()}/oauth/callback`;
  // With no browser on the PATH.
  const env = {
    MCP_AUTO_OPEN_ENABLED: 'true',
    MCP_OAUTH_CALLBACK_URL: callback,
    PATH: home,
    BROWSER: 'true',
  };
  const running = inspector(['--cli', url, '--method', 'tools/list'], { home, env });
  const [, address] = await running.waitFor('stderr', /browser:\n(http\S+)\n/);
  const state = new URL(address).searchParams.get('state');
  const answer = await ask(`${callback}?state=${state}&iss=${issuer}&error=access_denied`);
  expect(answer).toEqual([400, expect.stringContaining('The sign-in failed')]);
  expect((await running.done).stderr).toContain('access_denied');
});
