import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { launchInspector } from '../support/inspector.ts';
import { folder } from '../support/process.ts';
import { sample } from '../support/servers.ts';
import { cli, inspector, withJson } from './harness.ts';

const [command, ...args] = sample();

function homeWith(server) {
  const home = folder();
  writeFileSync(join(home, 'c.json'), JSON.stringify({ mcpServers: { shop: { command, args, ...server } } }));
  return home;
}

const SETTINGS = { env: { A: 'settings', B: 'settings', C: 'settings' } };
const ENVIRONMENT = { A: 'environment', B: 'environment' };
const TESTS = `version: 1
calls:
  - name: order
    method: tools/call
    params: { name: echo, arguments: { text: '\${env:A} \${env:B} \${env:C}' } }
    expect: [{ path: '$.content[0].text', equals: given environment settings }]`;

test("--test takes a variable from -e, then the environment, then the server's settings", async () => {
  const home = homeWith(SETTINGS);
  writeFileSync(join(home, 'a.yaml'), TESTS);
  const words = ['--test', 'a.yaml', '--config', 'c.json', '-e', 'A=given', '--format', 'json'];
  const { result } = withJson(await inspector(words, { home, env: ENVIRONMENT }).done);
  expect(result.calls).toMatchObject([{ status: 'passed', failures: [] }]);
});

test('the page runs the same file with the same order', async () => {
  const home = homeWith(SETTINGS);
  writeFileSync(join(home, 'a.yaml'), TESTS);
  const web = await launchInspector({ args: ['--config', 'c.json'], home, env: ENVIRONMENT });
  const server = (await web.connected()).id;
  await web.op('tests.supply', { server, values: { A: 'given' } });
  await web.op('tests.start', { server, path: join(home, 'a.yaml') });
  await expect
    .poll(() => web.op('tests.latestRun', { server }))
    .toMatchObject({ isRunning: false, results: [{ status: 'passed', failures: [] }] });
});

test('a variable of a config file comes from -e before the environment, in the page and with --cli', async () => {
  const home = homeWith({ cwd: '${env:PLACE}' });
  const [given, env] = [folder(), { PLACE: join(home, 'missing') }];
  const words = ['--config', 'c.json', '-e', `PLACE=${given}`];
  expect((await cli([...words, '--method', 'ping'], { home, env })).code).toBe(0);
  expect((await cli(['--config', 'c.json', '--method', 'ping'], { home, env })).error.message).toContain(
    env.PLACE,
  );
  const web = await launchInspector({ args: words, home, env });
  expect((await web.connected()).config.cwd).toBe(given);
});
