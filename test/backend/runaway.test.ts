// Servers that would take all the time, memory or disk that there is.

import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Trace } from '@inspector/trace/trace';
import { expect, test } from 'vitest';
import { sharedInspector } from '../support/inspector.ts';
import { folder } from '../support/process.ts';
import { obedient } from '../support/servers.ts';
import { read, recordingsIn } from '../tap/support.ts';
import { backendFor, serverFor } from './client.ts';

const RUNAWAY = {
  type: 'object',
  properties: { text: { type: 'string', pattern: String.raw`^(\w+\s?)*$` } },
};
const NEVER_ENDS = { text: `${'a'.repeat(60)}!` };
const toolWith = (outputSchema) => obedient(JSON.stringify(outputSchema));

test('a runaway schema holds up no other server and no other check, and is tried once', async () => {
  const web = await serverFor(toolWith(RUNAWAY));
  const [command, ...args] = toolWith({ type: 'object', required: ['missing'] });
  const config = { type: 'stdio', command, args, env: {} };
  const { id } = await web.op('servers.add', { name: 'healthy', config, save: false });
  const healthy = (name, input) => web.op(name, { server: id, ...input });
  await healthy('servers.connect');
  for (const at of [healthy, web.at])
    await expect.poll(async () => (await at('servers.get')).lists.tools?.count).toBe(3);

  const first = await web.call('echo', NEVER_ENDS);
  await healthy('calls.send', { method: 'tools/call', params: '{"name":"echo","arguments":{}}' });
  await expect.poll(async () => (await healthy('trace.problems'))[0]?.rule).toBe('output-schema');
  const findings = async ({ row }) =>
    (await web.at('trace.row', { seq: row.seq })).findings.map(({ message }) => message);
  expect(await findings(first)).toEqual([]);

  const second = await web.call('echo', NEVER_ENDS);
  expect(await web.rules()).toEqual(['output-unchecked']);
  expect(await findings(first)).toEqual([expect.stringContaining('took more than 2 s and was stopped')]);
  expect(await findings(second)).toEqual([expect.stringContaining('is skipped')]);
});

test('the same holds for the arguments in a form', async () => {
  const web = await sharedInspector();
  const validate = (schema, value) =>
    web.op('calls.validate', { schema: JSON.stringify(schema), value: JSON.stringify(value) });
  const slow = Promise.all([validate(RUNAWAY, NEVER_ENDS), validate(RUNAWAY, NEVER_ENDS)]);
  expect(await Promise.race([slow, validate({ required: ['a'] }, {})])).toMatchObject({
    violations: [{ path: ['a'] }],
  });
  expect((await slow).filter(({ unchecked }) => unchecked.includes('is skipped'))).toHaveLength(1);
});

test('and for a pattern in a file of tests', async () => {
  const web = await serverFor(obedient());
  const check = { path: '$.structuredContent.text', matches: RUNAWAY.properties.text.pattern };
  const call = {
    name: 'a',
    method: 'tools/call',
    params: { name: 'echo', arguments: NEVER_ENDS },
    expect: [check],
  };
  writeFileSync(join(web.home, 'a.yaml'), JSON.stringify({ version: 1, calls: [call] }));
  await web.at('tests.start', { path: 'a.yaml', isFresh: false });
  await expect.poll(() => web.rows({ filter: 'tool:echo' })).toMatchObject([{ outcome: 'ok' }]);
  await web.ended(await web.send('ping'));
  expect((await web.at('tests.latestRun')).isRunning).toBe(true);
});

test('only so many questions wait for the user', async () => {
  const web = await serverFor(obedient());
  const params = { message: 'A?', requestedSchema: { type: 'object', properties: {} } };
  const lines = Array.from({ length: 1001 }, (_, id) =>
    JSON.stringify({ jsonrpc: '2.0', id, method: 'elicitation/create', params }),
  );
  await web.send('tools/call', { name: 'say', arguments: { lines } });
  await expect.poll(() => web.rows({ filter: 'is:error' })).toMatchObject([{ method: 'elicitation/create' }]);
  expect((await web.view()).inputs).toHaveLength(1000);
});

test('bytes count from each start too', () => {
  const { limit } = new Trace();
  const causes = [3 * 2 ** 30 - 1, 3 * 2 ** 30, 6 * 2 ** 30 - 1, 6 * 2 ** 30].map((size) => {
    if (limit.excess) limit.renew();
    limit.count({ size });
    return limit.excess?.cause;
  });
  const cause = expect.stringContaining('3 GiB');
  expect(causes).toEqual([undefined, cause, undefined, cause]);
});

test('without a state folder the web UI works from memory, says so, and writes it all once it can', async () => {
  const home = folder();
  writeFileSync(join(home, '.mcp-inspector'), 'a file in the place of the folder');
  const web = await backendFor(obedient(), { home });
  expect((await web.call('echo', { text: 'held' })).text).toContain('held');
  expect(await web.at('trace.problems')).toMatchObject([
    { rule: 'trace-not-written', message: expect.stringContaining('lost when Inspector exits') },
  ]);
  const dropped = await fetch(`${web.origin}/api/recordings?name=dropped`, {
    method: 'POST',
    headers: { authorization: `Bearer ${web.token}`, 'content-type': 'application/jsonl' },
    body: '{"format":"inspector-trace","version":1}\n',
  });
  expect(dropped.status).toBe(200);

  rmSync(join(home, '.mcp-inspector'));
  await expect.poll(() => recordingsIn(home)).toHaveLength(1);
  await web.stop();
  expect(JSON.stringify((await read(recordingsIn(home)[0])).exchanges)).toContain('held');
});
