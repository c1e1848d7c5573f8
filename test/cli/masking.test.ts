// What masking must leave alone, and what must not get past it.

import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folder, NODE } from '../support/process.ts';
import { sampleAt } from '../support/servers.ts';
import { answer, callTool, cli, inspector, scripted } from './harness.ts';

const KEY = 'k3Y-9fQ2xLw81zRt';
const ORDINARY = [
  'POSTGRES_PASSWORD=postgres',
  'AUTH=required',
  'TOKEN_LIMIT=10000000',
  'SORT_KEY=created_at',
  'DB_PASSWORD=10000000',
].flatMap((pair) => ['-e', pair]);
const query = (description = 'Runs a query on postgres.') => ({
  name: 'postgres_query',
  description,
  inputSchema: {
    type: 'object',
    properties: { sql: { type: 'string', description: 'The query.' } },
    required: ['sql'],
  },
});
const listing = (tool) => ({
  'tools/list': answer({ tools: [tool] }),
  'resources/list': answer({ resources: [] }),
  'resources/templates/list': answer({ resourceTemplates: [] }),
  'prompts/list': answer({ prompts: [] }),
});
const reopened = async (home, file) =>
  (await cli(['--recording', file, '--format', 'json'], { home })).result.result;

test('settings that are ordinary words or numbers change no check, snapshot or recording', async () => {
  const home = folder();
  const result = { content: [], structuredContent: { rows: 10000000, created_at: 'postgres' } };
  const server = [...ORDINARY, ...scripted({ ...listing(query()), 'tools/call': answer(result) })];
  const checked = await inspector(['--check', '--snapshot', 's.json', '--update', ...server], { home }).done;
  expect(checked.code, checked.stdout).toBe(0);
  expect(JSON.parse(readFileSync(join(home, 's.json'), 'utf8')).tools).toEqual([query()]);

  await cli([...callTool('postgres_query', 'sql=1'), '--record', 'a.jsonl', ...server], { home });
  const { exchanges, problems } = await reopened(home, 'a.jsonl');
  expect(exchanges.find(({ method }) => method === 'tools/call')).toMatchObject({
    name: 'postgres_query',
    outcome: 'ok',
    response: { result },
  });
  expect(problems).toEqual([]);
});

test('a snapshot has a mask for a key, and another key is no change', async () => {
  const home = folder();
  const check = (key, ...flags) =>
    inspector(
      [
        '--check',
        '--snapshot',
        's.json',
        ...flags,
        '-e',
        `API_KEY=${key}`,
        ...scripted(listing(query(`Runs as ${key}.`))),
      ],
      { home },
    ).done;
  await check(KEY, '--update');
  expect(readFileSync(join(home, 's.json'), 'utf8')).toContain('Runs as [masked:API_KEY].');
  expect((await check('an0ther-k3y')).stdout).toContain('No change since s.json');
});

test.each(['stderr', 'stdout'])('a secret that is written to %s in two parts is masked', async (stream) => {
  const home = folder();
  // The second parts wait for a signal, which is sent once the first has been read.
  const script = `
    const { API_KEY: key, PASSWORD: password } = process.env;
    const parts = [key.slice(5) + '\\nwaiting 2, password=' + password.slice(0, 3), password.slice(3) + '\\n'];
    process.on('SIGUSR2', () => process.${stream}.write(parts.shift(), () => parts.length || process.exit(1)));
    process.${stream}.write('waiting 1 as ' + process.pid + ', key ' + key.slice(0, 5));
    setInterval(() => {}, 1000);`;
  writeFileSync(join(home, 's.js'), script);
  const given = ['-e', `API_KEY=${KEY}`, '-e', 'PASSWORD=hunter2', '--record', 'a.jsonl'];
  const run = inspector(['--cli', '--method', 'ping', ...given, NODE, 's.js'], { home });
  const [, pid] = await run.waitFor('stderr', /waiting 1 as (\d+)/);
  process.kill(Number(pid), 'SIGUSR2');
  await run.waitFor('stderr', /masked:API_KEY/);
  process.kill(Number(pid), 'SIGUSR2');
  const all = (await run.done).stderr + readFileSync(join(home, 'a.jsonl'), 'utf8');
  expect(all).toContain('password=[masked:PASSWORD]');
  expect(all).not.toMatch(/k3Y|Lw81|hun|ter2/);
});

test.each(['recording', 'har'])(
  'an export as %s masks what is named like a credential, and says so',
  async (format) => {
    const home = folder();
    const result = {
      content: [{ type: 'text', text: JSON.stringify({ access_token: 'PLANTED-token' }) }],
    };
    const params = {
      name: 'mirror',
      arguments: { password: 'hunter2', page_token: 'kept', key: 'kept' },
      _meta: { authToken: 'PLANTED-meta' },
    };
    const server = ['-e', 'SAY=early PLANTED-token', ...scripted({ 'tools/call': answer(result) })];
    await cli(
      ['--method', 'tools/call', '--params', JSON.stringify(params), '--record', 'a.jsonl', ...server],
      { home },
    );
    expect(readFileSync(join(home, 'a.jsonl'), 'utf8')).toContain('hunter2');

    const { stdout, stderr } = await cli(['--recording', 'a.jsonl', '--export', format], { home });
    expect(stdout).not.toMatch(/PLANTED|hunter2/);
    expect(stdout).toMatch(/page_token\\":\\"kept.*key\\+":\\+"kept/s);
    for (const name of ['password', 'authToken', 'access_token']) {
      expect(stderr).toContain(name);
      expect(stdout.split('\n')[0]).toContain(name);
    }
  },
);

test.each(['http', 'sse'])(
  'a filtered Network export over %s has its requests, and no false finding',
  async (transport) => {
    const home = folder();
    await cli([await sampleAt(transport), ...callTool('echo', 'text=hi'), '--record', 'all.jsonl'], { home });
    const filter = `method:${transport === 'sse' ? 'GET' : 'POST'}`;
    const part = await cli(
      ['--recording', 'all.jsonl', '--view', 'network', '--filter', filter, '--export', 'recording'],
      { home },
    );
    writeFileSync(join(home, 'part.jsonl'), part.stdout);
    const { exchanges, problems } = await reopened(home, 'part.jsonl');
    expect(exchanges).toContainEqual(expect.objectContaining({ name: 'echo', outcome: 'ok' }));
    expect(problems).toEqual([]);
  },
);

test('a test report shows an ordinary variable, and masks what is or looks like a credential', async () => {
  const home = folder();
  const structuredContent = {
    stage: 'production',
    password: 'hunter2',
    note: `made ${KEY}`,
    access_token: KEY,
  };
  const fails = ['stage', 'password', 'note'].map(
    (key) => `{ path: $.structuredContent.${key}, equals: no }`,
  );
  writeFileSync(
    join(home, 'a.yaml'),
    `version: 1\ncalls:\n- { name: a, method: tools/call, params: { name: mirror, arguments: { s: "\${env:STAGE}" } }, expect: [${fails.join()}] }`,
  );
  const server = scripted({ 'tools/call': answer({ content: [], structuredContent }) });
  const { stdout } = await inspector(['--test', 'a.yaml', ...server], { home, env: { STAGE: 'production' } })
    .done;
  expect(stdout.match(/(?<=actual: +)".*/g)).toEqual([
    '"production"',
    '"[masked:password]"',
    '"made [masked:access_token]"',
  ]);
  expect(stdout).toContain('Masked: password, access_token');
});

test("a host's secret variable is masked where it is put, even if it is an ordinary word", async () => {
  const home = folder();
  const [command, ...args] = scripted();
  const env = { DB_PASSWORD: '${env:DB_PASSWORD}' };
  const servers = { a: { command, args: [...args, 'server-postgres', '-p', '${env:PIN_SECRET}'], env } };
  writeFileSync(join(home, 'mcp.json'), JSON.stringify({ mcpServers: servers }));
  const given = { home, env: { DB_PASSWORD: 'postgres', PIN_SECRET: 'hunter2' } };
  await cli(['--config', 'mcp.json', '--server', 'a', '--method', 'ping', '--record', 'a.jsonl'], given);
  expect(readFileSync(join(home, 'a.jsonl'), 'utf8')).toContain(
    '"server-postgres","-p","[masked:PIN_SECRET]"',
  );
});
