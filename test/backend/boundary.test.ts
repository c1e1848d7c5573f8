import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { BIN, folder, NODE, POSIX, start } from '../support/process.ts';
import { fixture, obedient } from '../support/servers.ts';
import { read, recordingsIn } from '../tap/support.ts';
import { backendFor } from './client.ts';

const BUGGY = [NODE, '--import', pathToFileURL(fixture('inject-bugs.mjs')).href, '--', BIN];
const ANSWER = '{"jsonrpc":"2.0","id":$ID,"result":{"content":[]}}';
const BUGS = {
  'reading a line': '{"jsonrpc":"2.0","bug":"here"}',
  'making its row': '{"jsonrpc":"2.0","method":"notifications/message","params":{"bug":"here"}}',
  checking: '{"jsonrpc":"2.0","id":$ID,"result":{"content":[{"bug":"here"}]}}',
  recording: 'a bug in recording',
};
const LINES = Object.values(BUGS).map((line) => line.replace('$ID', '1'));

/** The escape keeps our own request from meeting the bug. */
async function say(web, ...lines) {
  const params = JSON.stringify({ name: 'say', arguments: { lines } }).replace('bug in', 'bug\\u0020in');
  return web.ended(await web.send('tools/call', params));
}

test.each(Object.entries(BUGS))(
  "a bug in %s is that server's finding, and the next line is read",
  async (_, line) => {
    const web = await backendFor(obedient(), { executable: BUGGY });
    expect((await say(web, line, ANSWER)).row.outcome).toBe('ok');
    expect(await web.rules()).toContain('internal-error');
    expect([(await web.view()).status.state, web.output.stderr]).toEqual(['connected', '']);
  },
);

test('a call whose answer could not be read is lost at once', async () => {
  const web = await backendFor(['--request-timeout', '0', ...obedient()], { executable: BUGGY });
  const { row } = await say(web, '{"jsonrpc":"2.0","id":$ID,"result":{"note":"bug in recording"}}');
  expect(row).toMatchObject({ outcome: 'lost', reason: expect.stringContaining('internal error') });
});

test.runIf(POSIX)('the backend outlives a rejection that nothing catches', async () => {
  const web = await backendFor(obedient(), { executable: BUGGY });
  web.child.kill('SIGUSR2');
  await web.waitFor('stderr', /internal error[^]*A planted bug that nothing catches/);
  expect((await web.call('echo')).row.outcome).toBe('ok');
});

test('a stdio tap goes on forwarding and recording, and a reader with the same bugs reads on', async () => {
  const home = folder();
  const traffic = [...LINES, 'the end', ''].join('\n');
  const running = start([...BUGGY, '--tap', '--', NODE, '-e', 'process.stdin.pipe(process.stdout)'], {
    home,
  });
  running.child.stdin.end(traffic);
  expect(await running.done).toEqual({ code: 0, stdout: traffic, stderr: '' });

  const [file] = recordingsIn(home);
  const { problems, exchanges } = await read(file);
  expect(problems.map(({ rule }) => rule)).toContain('internal-error');
  expect(exchanges.filter(({ message }) => message === 'the end')).toHaveLength(2);
  const reread = await start([...BUGGY, '--cli', '--recording', file, '--view', 'console']).done;
  expect([reread.code, reread.stdout]).toEqual([0, expect.stringContaining('the end')]);
});

test('so does an HTTP tap', async () => {
  const body = [...LINES, 'the end'].map((line) => `data: ${line}\n\n`).join('');
  const server = createServer((_, response) =>
    response.writeHead(200, { 'content-type': 'text/event-stream' }).end(body),
  );
  onTestFinished(() => void server.close());
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const home = folder();
  const upstream = `http://127.0.0.1:${server.address().port}/mcp`;
  const running = start([...BUGGY, '--tap', '--server-url', upstream, '--port', '0'], { home });
  const [url] = await running.waitFor('stdout', /^http\S+(?=\n)/);
  expect(await (await fetch(url, { method: 'POST', body: ANSWER.replace('$ID', '1') })).text()).toBe(body);
  await running.stop();
  expect(readFileSync(recordingsIn(home)[0], 'utf8')).toMatch(/^(?=[^]*internal-error)(?=[^]*the end)/);
});
