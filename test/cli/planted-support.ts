import { createServer } from 'node:http';
import { expect } from 'vitest';
import { leakOverHttp } from '../fixtures/leaky-server.mjs';
import { listen, proxyTo } from '../support/network.ts';
import { Planted } from '../support/planted.ts';
import { NODE } from '../support/process.ts';
import { fixture } from '../support/servers.ts';
import { inspector } from './harness.ts';

export const LEAKY = [NODE, fixture('leaky-server.mjs')];

/** Saves `local` and `remote` with a secret in every place that the store serves. */
export async function plant() {
  const planted = new Planted();
  const secret = (name) => planted.secret(name);
  const plain = (name) => planted.watch(name, `PLANTED${name}1234`);
  const env = { INHERITED_TOKEN: secret('inherited') };
  const command = async (status, ...args) => {
    const { code, stdout, stderr } = await inspector(args, { home: planted.home, env }).done;
    expect(code, stderr).toBe(status);
    planted.saw(args.slice(0, 5).join(' '), stdout + stderr);
    return stdout + stderr;
  };
  const received = [];
  const origin = `http://${await listen(createServer(leakOverHttp).on('request', ({ headers }) => received.push(headers)))}`;
  const login = `me:${planted.watch('proxy', 'PLANTEDproxy')}`;
  const proxy = await proxyTo(origin, login);
  planted.watch('proxy in base64', btoa(login));
  const add = (name, ...args) => command(0, '--cli', '--method', 'servers/add', '--server', name, ...args);
  await Promise.all([
    add(
      'local',
      '--inherit-env',
      '--mark-secret=TENANT',
      ...Object.entries({
        API_KEY: secret('named'),
        TENANT: secret('marked'),
        DATABASE: `postgres://me:${planted.watch('password', 'PLANTEDpassword')}@db.test/shop`,
        MYSQL_PWD: secret('pwd'),
        API_KEYS: `${plain('first')},${plain('second')}`,
        OPENAPI_MCP_HEADERS: JSON.stringify({ Authorization: `Bearer ${plain('inJson')}` }),
        SENTRY_DSN: `https://${plain('dsn')}@o1.sentry.test/2`,
        SLACK_WEBHOOK_URL: `https://chat.test/services/T1/B1/${plain('hook')}`,
        REPOSITORY: `https://${plain('user')}@git.test/shop`,
        GH: planted.watch('shape', `ghp_${'a1B2c3'.repeat(6)}`),
        SIGNING_KEY: `-----BEGIN KEY-----\n${secret('line').repeat(3)}\n-----END KEY-----`,
      }).flatMap((pair) => ['-e', pair.join('=')]),
      '--',
      ...LEAKY,
      '--api-key',
      secret('argument'),
      '-e',
      `GITHUB_TOKEN=${secret('docker')}`,
      '--config',
      JSON.stringify({ apiKey: secret('config') }),
      '--connection-string',
      `Server=db; Password=x(1) ${plain('connection')}; User Id=me`,
      `postgresql://me@srv:2024#${plain('address')}@db.test/shop`,
      `node s.js --token ${plain('shell')}`,
    ),
    add(
      'remote',
      `http://mcp.test/mcp?api_key=${plain('parameter')}`,
      `--proxy=http://${login}@${proxy.address}`,
      `--header=Authorization: Bearer ${secret('bearer')}`,
      `--header=X-Tenant: ${secret('header')}`,
      '--mark-secret=X-Tenant',
      `--cert-passphrase=${secret('passphrase')}`,
    ),
  ]);
  return { planted, env, command, origin, received };
}
