import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { inspector } from '../cli/harness.ts';
import { configFor, connectTo, rulesOf } from '../support/connection.ts';
import { folder } from '../support/process.ts';
import { JSON_TYPE, responseTo, serve } from './support.ts';

const AFFINITY = 'Zk3Jd8Qw1Lp0Xv7Bn5Tr';

/** Only the instance that the cookie leads to knows the session. */
const balanced = (cookies = [`AWSALB=${AFFINITY}; Path=/; HttpOnly`, 'route=b']) =>
  serve((asked, response) => {
    if (asked.method === 'initialize') {
      const headers = { ...JSON_TYPE, 'mcp-session-id': 'one', 'set-cookie': cookies };
      response.writeHead(200, headers).end(responseTo(asked));
    } else if (!asked.headers.cookie?.includes(cookies[0].split(';')[0]))
      response.writeHead(404).end('Session not found');
    else if (asked.method === 'tools/call')
      response.writeHead(200, JSON_TYPE).end(responseTo(asked, { content: [], got: AFFINITY }));
  });

test("a load balancer's cookies go back with every request of the session, with one warning", async () => {
  const { url, seen } = await balanced();
  const { call, findings } = await connectTo(url);
  expect((await call('tea')).outcome).toBe('ok');
  expect((await findings()).filter(({ rule }) => rule === 'http-cookie')).toMatchObject([
    { severity: 'warning', message: expect.stringMatching(/AWSALB, route\..*many hosts do not/) },
  ]);
  expect(seen.map(({ verb }) => verb)).toEqual(expect.arrayContaining(['GET', 'DELETE']));
  expect(new Set(seen.slice(1).map(({ headers }) => headers.cookie))).toEqual(
    new Set([`AWSALB=${AFFINITY}; route=b`]),
  );
});

test('no cookie is in a recording, however short it is', async () => {
  const { url } = await balanced();
  const file = join(folder(), 'run.jsonl');
  const run = ['--cli', url, '--method', 'tools/call', '--tool-name', 'tea', '--record', file];
  expect((await inspector(run).done).code).toBe(0);
  const recording = readFileSync(file, 'utf8');
  expect(recording).toContain('["cookie","[masked:cookie');
  expect(recording).not.toMatch(new RegExp(`${AFFINITY}|route=b`));
});

test('a new connection begins with no cookie', async () => {
  const { url, seen } = await balanced();
  const { connection } = await connectTo(url);
  await connection.connect(configFor(url));
  const handshakes = seen.filter(({ method }) => method === 'initialize');
  expect(handshakes.map(({ headers }) => headers.cookie)).toEqual([undefined, undefined]);
});

test("the settings' cookies stay, unless the server sets one of the same name; paths and expiry count", async () => {
  const { url, seen } = await balanced([
    'route=b',
    'other=1; Path=/elsewhere',
    'old=1; Max-Age=0',
    'nonsense',
  ]);
  await connectTo(url, { headers: { Cookie: 'mine=1; route=a' } });
  expect(seen.at(-1).headers.cookie).toBe('mine=1; route=b');
});

test("a cookie of Cloudflare's bot detection is only a note", async () => {
  const { url } = await balanced(['__cf_bm=1']);
  const findings = await (await connectTo(url)).findings();
  expect([rulesOf(findings), findings[0].severity]).toEqual([['http-cookie'], 'info']);
});

test('the conformance checks keep the cookie too', async () => {
  const { url } = await balanced();
  const { stdout } = await inspector(['--check', '--conformance=lists-answer', '--format', 'json', url]).done;
  expect(JSON.parse(stdout).findings.filter(({ severity }) => severity === 'error')).toEqual([]);
  expect(stdout).toContain('lists-answer');
});
