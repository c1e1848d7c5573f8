import { expect, test } from 'vitest';
import { httpHost, recordingsIn } from '../tap/support.ts';
import { BIN, diary, succeeded, windowsProject } from './support.ts';

const HOST = { name: 'ホスト', version: '1.0.0' };
const conversation = (name, args) => [
  {
    id: 1,
    method: 'initialize',
    params: { protocolVersion: '2025-11-25', capabilities: {}, clientInfo: HOST },
  },
  { method: 'notifications/initialized' },
  { id: 2, method: 'tools/call', params: { name, arguments: args } },
];

function recorded(project) {
  const [path] = recordingsIn(project.home);
  const fromProject = `..${path.slice(project.home.length)}`.replaceAll('/', '\\');
  return succeeded(project.run('--cli', '--recording', fromProject, '--format', 'json'));
}

test('the tap of a command relays, records and ends with its server', async () => {
  const project = windowsProject();
  const done = await project.call(conversation('write', { text: '雪' }), '--tap', '--', ...diary());
  expect(done).toMatchObject({ code: 0, stderr: '書きました: 雪\n' });
  expect(JSON.parse(done.stdout.split('\n')[1]).result.content[0].text).toBe('Kept 雪');
  expect(project.saved()).toEqual(['雪']);
  expect(await recorded(project)).toMatch(/tools\/call/);
  await project.expectNothingLeft();
});

test("the tap exits with its server's code", async () => {
  const project = windowsProject();
  expect((await project.run('--tap', '--', 'node', '-e', 'process.exit(7)')).code).toBe(7);
});

test('at Ctrl-C the tap closes the input of its server, and then ends it', async () => {
  const project = windowsProject();
  // Its own input must stay open, as a host's does.
  const host = `child_process.spawn(process.execPath, process.argv.slice(1), { stdio: ['pipe', 1, 2] })`;
  const server = `console.log('up'); setInterval(() => {}, 1000);
    process.stdin.resume().on('end', () => fs.writeFileSync('ended', 'yes'))`;
  const running = project.node('-e', host, '--', '--', BIN, '--tap', '--', 'node', '-e', server);
  await running.waitFor('stdout', /up/);
  const tap = project.processes().find(({ line }) => line.includes('--tap') && !line.includes('--import'));
  process.kill(tap.pid, 'SIGINT');
  await running.done;
  expect(project.read('ended')).toBe('yes');
  await project.expectNothingLeft();
});

test('the tap of a URL relays and records', async () => {
  const project = windowsProject();
  const urlOf = async (running) => (await running.waitFor('stdout', /^http\S+(?=\s)/m))[0];
  const upstream = await urlOf(project.begin('--sample', '--transport', 'http', '--port', '0'));
  const tap = project.begin('--tap', '--server-url', upstream, '--port', '0');
  const host = await httpHost(HOST.name, await urlOf(tap));
  const { content } = await host.callTool({ name: 'echo', arguments: { text: '霧' } });
  expect(content[0].text).toBe('霧');
  await tap.stop();
  expect((await tap.done).code).toBe(0);
  expect(await recorded(project)).toMatch(/tools\/call/);
});
