// From one file and one environment, a server gets the same from Inspector as from the real host.

import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { rootCertificates } from 'node:tls';
import { HOST_CONFIGS } from '@inspector/hosts/list';
import { expect, test } from 'vitest';
import { cli } from '../cli/harness.ts';
import { headerServer } from '../cli/host-support.ts';
import { folder, NODE, ROOT } from '../support/process.ts';
import { startHost } from './start-host.ts';

const TEXTS = [
  '~/a',
  '%GIVEN%',
  '$GIVEN',
  '${GIVEN}',
  '{env:GIVEN}',
  '${UNSET:-d}',
  '${EMPTY:-d}',
  'pa$word',
  'pa\\$word',
];
const PLAIN =
  'GIVEN NAMED LISTED DOCKER_HOST LANG LC_ALL LC_CTYPE TZ MY_TOKEN MONKEY DATABASE_URL GIT_CONFIG_KEY_0';
const CERTIFICATES = HOST_CONFIGS.flatMap(({ start }) => start?.inherits.names ?? []).filter((name) =>
  /CA|CERT/i.test(name),
);
const HEADERS = ['x-set', 'x-unset', 'x-empty', 'x-text'];

/** JSON's texts and lists are TOML's too. */
function toml(value) {
  if (typeof value !== 'object') return JSON.stringify(value);
  if (Array.isArray(value)) return `[${value.map(toml).join()}]`;
  const members = Object.entries(value).filter(([, member]) => member !== undefined);
  return `{${members.map(([key, member]) => `"${key}" = ${toml(member)}`).join()}}`;
}

const pick = (object, names) => Object.fromEntries(names.map((name) => [name, object[name]]));

test.each(HOST_CONFIGS.filter(({ start }) => start?.checked === 'run'))('$id', async (host) => {
  const home = folder();
  const [example, certificate] = [join(home, 'example.json'), join(home, 'ca.pem')];
  writeFileSync(example, '{"tools": []}');
  writeFileSync(certificate, rootCertificates[0]);
  const variables = {
    ...Object.fromEntries(PLAIN.split(' ').map((name) => [name, 'v'])),
    ...Object.fromEntries(CERTIFICATES.map((name) => [name, certificate])),
    EMPTY: '',
    MIRROR: 'https://me:word@h.test/',
  };
  // Cline's VS Code extension, which Inspector follows in this, fills in what its CLI does not.
  const texts = host.id === 'cline' ? TEXTS : [...TEXTS, '${env:GIVEN}'];
  const env = { PATH: '/extra', ...Object.fromEntries(texts.map((text, index) => [`V${index}`, text])) };
  const { url, seen } = await headerServer();
  const local = host.local({
    command: NODE,
    args: [join(ROOT, 'test/hosts/example-server.mjs'), example, ...texts],
    env,
  });
  const remote = host.remote({ type: 'http', url: `${url}/mcp`, headers: { 'X-Text': texts.join(' ') } });
  if (host.id === 'gemini-cli') Object.assign(remote, { url: `${url}/other`, type: 'sse' });
  if (host.id === 'codex') {
    local.env_vars = ['NAMED', { name: 'LISTED' }, 'UNSET'];
    remote.env_http_headers = { 'X-Set': 'GIVEN', 'X-Unset': 'UNSET', 'X-Empty': 'EMPTY' };
  }
  const servers = { local, remote };
  const text =
    host.id === 'codex' ? `${host.key} = ${toml(servers)}` : JSON.stringify({ [host.key]: servers });

  const started = () =>
    existsSync(`${example}.seen`) && JSON.parse(readFileSync(`${example}.seen`, 'utf8') || 'false');
  const given = () => ({
    args: started().args,
    env: pick(started().env, [...Object.keys({ ...variables, ...env }), 'UNSET']),
    headers: pick(seen['/mcp'], HEADERS),
  });

  // Under its usual name, by which Inspector knows its host.
  const copy = join(folder(), host.file.replace('~/', ''));
  mkdirSync(join(copy, '..'), { recursive: true });
  writeFileSync(copy, text);
  for (const name of Object.keys(servers)) {
    const { code, stderr } = await cli(['--config', copy, '--server', name, '--method', 'tools/list'], {
      env: variables,
    });
    expect(code, stderr).toBe(0);
  }
  const ours = given();
  rmSync(`${example}.seen`);
  delete seen['/mcp'];

  const output = await startHost(host.id, { file: host.file, text }, variables);
  await expect
    .poll(() => (started() && seen['/mcp'] ? '' : `Not reached.\n${output()}`), { timeout: 90_000 })
    .toBe('');
  expect(ours).toEqual(given());
});
