// Certificates, proxies and redirects. `mcp.test` is only ever given to a proxy, so it is never looked up.

import { execFileSync } from 'node:child_process';
import { createPrivateKey, X509Certificate } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { createServer as createSecureServer } from 'node:https';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { prepareRoutes } from '@inspector/transport/http/routes';
import { Network } from '@inspector/transport/http/network';
import { Trace } from '@inspector/trace/trace';
import { generate } from 'selfsigned';
import { expect, onTestFinished, test } from 'vitest';
import which from 'which';
import { leakOverHttp } from '../fixtures/leaky-server.mjs';
import { listen, proxyTo } from '../support/network.ts';
import { folder } from '../support/process.ts';
import { sampleAt } from '../support/servers.ts';
import { cli } from './harness.ts';

const PING = ['--method', 'ping'];
const NAMES = {
  name: 'subjectAltName',
  altNames: [
    { type: 7, ip: '127.0.0.1' },
    { type: 2, value: 'mcp.test' },
  ],
};

async function issue(name, extension, ca) {
  const options = { keyType: 'ec', algorithm: 'sha256', extensions: [extension], ca };
  const { private: key, cert } = await generate([{ name: 'commonName', value: name }], options);
  return { key, cert };
}

const ca = await issue('authority', { name: 'basicConstraints', cA: true });
const [own, client] = [await issue('server', NAMES, ca), await issue('client', NAMES, ca)];

function file(content, name = 'file.pem') {
  const path = join(folder(), name);
  writeFileSync(path, content);
  return path;
}

const secure = async (options = {}, handler = leakOverHttp) =>
  `https://${await listen(createSecureServer({ ...own, ca: ca.cert, ...options }, handler))}`;

/** The body of a GET by way of the client's network, under these settings. */
async function get(url, settings) {
  const network = new Network(
    new Trace(),
    await prepareRoutes({ type: 'http', url, headers: {}, ...settings }),
  );
  onTestFinished(() => network.close());
  const { body } = await network.ask({ url, method: 'GET', headers: new Headers() });
  return text(body);
}

const whoAsks = () =>
  secure({ requestCert: true, rejectUnauthorized: false }, ({ socket }, response) =>
    response.end(socket.getPeerCertificate().subject?.CN ?? 'nobody'),
  );

test("the system's and Node's extra authorities are trusted, and skipping the check is said aloud", async () => {
  const url = await secure();
  const trusted = file(ca.cert);
  const [system, extra, skipped, hidden] = await Promise.all([
    cli([url, ...PING], { env: { SSL_CERT_FILE: trusted } }),
    cli([url, '--ca-file', file(client.cert), ...PING], { env: { NODE_EXTRA_CA_CERTS: trusted } }),
    cli([url, '--insecure', ...PING]),
    cli([url, ...PING], { env: { NODE_TLS_REJECT_UNAUTHORIZED: '0' } }),
  ]);
  expect([system.code, extra.code, skipped.code, hidden.code]).toEqual([
    process.platform === 'linux' ? 0 : system.code,
    0,
    0,
    4,
  ]);
  expect(skipped.stderr).toContain('certificate-not-verified');
});

test('a CA file is read as it was saved, or refused with the cause', async () => {
  const url = await whoAsks();
  const pasted = `\uFEFFOur CA\r\n${ca.cert.replaceAll(/\r?\n/g, ' \r\n  ')}`;
  for (const content of [pasted, Buffer.from(pasted, 'utf16le'), new X509Certificate(ca.cert).raw]) {
    expect(await get(url, { caFile: file(content) })).toBe('nobody');
  }
  await expect(get(url, { caFile: file(ca.key) })).rejects.toThrow('contains no certificate');
  await expect(get(url, { caFile: file(ca.cert.replace(/\n\w/, '\n')) })).rejects.toThrow('damaged');
  await expect(get(url, { caFile: folder() })).rejects.toThrow(/CA file .* cannot be read/);
});

test('a server that wants a client certificate is given one, and its lack is named', async () => {
  const base = [await secure({ requestCert: true }), '--ca-file', file(ca.cert), ...PING];
  const key = createPrivateKey(client.key).export({
    type: 'pkcs8',
    format: 'pem',
    cipher: 'aes-128-cbc',
    passphrase: '合言葉',
  });
  const given = [
    ...base,
    '--cert-file',
    file(client.cert),
    '--cert-key-file',
    file(Buffer.from(`\uFEFF${key.toString()}`, 'utf16le')),
  ];
  const [none, locked, opened] = await Promise.all([
    cli(base),
    cli(given),
    cli([...given, '--cert-passphrase', '合言葉']),
  ]);
  expect(none).toMatchObject({ code: 4, error: { hint: expect.stringContaining('--cert-file') } });
  expect(locked).toMatchObject({
    code: 1,
    error: { message: expect.stringContaining('needs a passphrase') },
  });
  expect(opened.code).toBe(0);
});

test('a client certificate is shown to its own origin only, and a wrong key is named', async () => {
  const [home, other] = [await whoAsks(), await whoAsks()];
  const settings = { url: home, insecure: true, certFile: file(`${client.cert}\n${client.key}`) };
  expect([await get(home, settings), await get(other, settings)]).toEqual(['client', 'nobody']);
  await expect(get(home, { ...settings, certKeyFile: file(own.key) })).rejects.toThrow('another certificate');
  await expect(get(home, { certFile: file(client.cert) })).rejects.toThrow('contains no private key');
});

test.runIf(which.sync('openssl', { nothrow: true }))(
  'a client certificate can be a PKCS #12 file',
  async () => {
    const pem = file(`${client.cert}\n${client.key}`);
    const certFile = file(
      execFileSync('openssl', ['pkcs12', '-export', '-in', pem, '-passout', 'pass:hush']),
      'me.pfx',
    );
    const url = await whoAsks();
    expect(await get(url, { insecure: true, certFile, certPassphrase: 'hush' })).toBe('client');
    await expect(get(url, { certFile, certPassphrase: 'other' })).rejects.toThrow('passphrase is wrong');
  },
);

test('HTTPS goes through a tunnel, in which the certificate is still checked', async () => {
  const { address, seen } = await proxyTo(await secure(), 'me:p@ss word');
  const run = (login, ...more) =>
    cli(['https://mcp.test/mcp', ...more, ...PING], { env: { HTTPS_PROXY: `http://${login}${address}` } });
  const [trusting, wary, anonymous] = await Promise.all([
    run('me:p%40ss%20word@', '--ca-file', file(ca.cert)),
    run('me:p%40ss%20word@'),
    run(''),
  ]);
  expect(trusting.code).toBe(0);
  expect(seen[0]).toMatchObject({ method: 'CONNECT', url: 'mcp.test:443' });
  expect(wary).toMatchObject({ code: 4, error: { hint: expect.stringContaining('--ca-file') } });
  expect(anonymous.error.hint).toContain('The proxy requires credentials');
});

test('HTTP_PROXY spares loopback, and --proxy does not', async () => {
  const url = await sampleAt('sse');
  const { address, seen } = await proxyTo(url);
  expect((await cli([url, ...PING], { env: { HTTP_PROXY: address } })).code).toBe(0);
  expect(seen).toEqual([]);
  expect((await cli([url, '--proxy', address, ...PING])).code).toBe(0);
  expect(seen[0].url).toBe(url);
});

test('the recorded request headers are those that were sent, directly and by a proxy', async () => {
  const direct = [];
  const origin = `http://${await listen(createServer(leakOverHttp).on('request', (each) => direct.push(each)))}`;
  const proxy = await proxyTo(origin, 'me:hush');
  for (const [url, env, seen] of [
    [origin, {}, direct],
    ['http://mcp.test', { HTTP_PROXY: `me:hush@${proxy.address}` }, proxy.seen],
  ]) {
    const trace = join(folder(), 'trace.jsonl');
    const args = [url, '--record', trace, '--header', 'X-Team: tea', '--params', '{"a":"茶"}', ...PING];
    expect((await cli(args, { env })).code).toBe(0);
    const events = readFileSync(trace, 'utf8')
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    const posts = events.filter(({ type, method }) => type === 'http-request' && method === 'POST');
    expect(posts).toHaveLength(3);
    expect(
      posts
        .map(({ headers }) =>
          headers
            .flat()
            .join()
            .replace(/\[masked:.*?]/, btoa('me:hush')),
        )
        .toSorted((a, b) => (a < b ? -1 : 1)),
    ).toEqual(
      seen
        .filter(({ method }) => method === 'POST')
        .map(({ rawHeaders }) => rawHeaders.join())
        .toSorted(),
    );
  }
});

test('nothing follows a redirect or an SSE endpoint to another origin', async () => {
  const reached = [];
  const other = `http://${await listen(createServer(leakOverHttp).on('request', ({ url }) => reached.push(url)))}`;
  const home = await listen(
    createServer(({ url }, response) => {
      if (url !== '/endpoint/sse')
        return response.writeHead(Number(url.slice(1, 4)), { location: other }).end();
      return response
        .writeHead(200, { 'content-type': 'text/event-stream' })
        .write(`event: endpoint\ndata: ${other}\n\n`);
    }),
  );
  const runs = await Promise.all(
    ['/307', '/302/sse', '/endpoint/sse'].map((path) =>
      cli([`http://${home}${path}`, '--header', 'X-Api-Key: hush', ...PING]),
    ),
  );
  for (const { error } of runs) expect(JSON.stringify(error)).toContain(other);
  expect(reached).toEqual([]);
});
