import { once } from 'node:events';
import { createServer } from 'node:http';
import { describe, expect, onTestFinished, test } from 'vitest';
import { NODE } from '../support/process.ts';
import { sampleAt, unruly } from '../support/servers.ts';
import { unrulyHttp } from '../support/unruly.ts';
import { answer, callTool, cli, inspector, scripted } from './harness.ts';

const PING = ['--method', 'ping'];

async function serve(handler) {
  const server = createServer(handler).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close());
  return { server, url: `http://127.0.0.1:${server.address().port}/mcp` };
}

describe('usage errors exit 1 with only the error line', () => {
  test.each([
    ['node s.js', /--method is required/],
    ['node s.js --metod ping', /Did you mean '--method'/],
    ['node s.js --method tools/call', /needs --tool-name/],
    ['node s.js --method tools/call --tool-name t --tool-arg a', /KEY=VALUE/],
    ['node s.js --method tools/call --tool-name t --tool-arg a=1 --tool-args-json {}', /cannot be combined/],
    ['node s.js --method x --params {a:1}', /not valid JSON.*shell/],
    ['node s.js --method x --params {"_meta":[1]} --metadata a=1', /_meta.*must be an object/],
    ['node s.js --method x --params []', /JSON object/],
    ['node s.js --method ping --connect-timeout 5s', /number of milliseconds/],
    ['node s.js --method ping --transport http', /needs a URL/],
    ['node s.js --method ping --config x', /cannot be combined.*after --/],
    ['node s.js --method tools/list --verify', /--verify works only with --method skills/],
    ['node s.js --method ping --header nocolon', /colon/],
    ['node s.js --method ping --catalog x', /either --catalog or a command/],
    ['http://localhost --method ping --header A:日本', /header A .*cannot carry/],
    ['localhost:3000/mcp --method ping', /must begin with http/],
    ['--server-url localhost --method ping', /http:\/\//],
    ['--method servers/lst', /Did you mean 'servers\/list'/],
    ['--method ping', /No target/],
  ])('%s', async (line, message) => {
    const { code, stdout, stderr } = await cli(line.split(' '));
    expect([code, stdout, JSON.parse(stderr).error.code]).toEqual([1, '', 'error']);
    expect(stderr).toMatch(message);
  });
});

describe('a request that fails', () => {
  test('a mistyped method exits 1 with the error and a suggestion', async () => {
    const error = { code: 'error', hint: "Did you mean 'tools/list'?", rpc: { code: -32_601 } };
    expect(await cli([...unruly('ok'), '--method', 'tool/list'])).toMatchObject({
      code: 1,
      stdout: '',
      error,
    });
  });

  test('a mistyped prompt gets a suggestion', async () => {
    const server = scripted({
      'prompts/get': '"error":{"code":-32602,"message":"no"}',
      'prompts/list': answer({ prompts: [{ name: 'review' }] }),
    });
    expect(
      (await cli([...server, '--method', 'prompts/get', '--prompt-name', 'reveiw'])).error.hint,
    ).toContain("'review'");
  });

  test('a mistyped tool exits 5', async () => {
    const error = { code: 'tool_not_found', hint: "Did you mean 'echo'?" };
    expect(await cli([...unruly('ok'), ...callTool('ecko')])).toMatchObject({ code: 5, stdout: '', error });
  });

  test.each([
    ['server_error', 1, /500.*the database is down/],
    ['cut_stream', 1, /cut off.*not sent again/],
    ['token_expired', 3, /401.*invalid_token/],
  ])('%s over HTTP exits %i with its cause', async (tool, code, cause) => {
    const run = await cli([`${await unrulyHttp()}/mcp`, ...callTool(tool), '--request-timeout', '0']);
    expect(run).toMatchObject({ code, stdout: '', error: { message: expect.stringMatching(cause) } });
  });

  test('isError exits 5, and the result is printed', async () => {
    const result = { content: [], isError: true };
    const run = await cli([...scripted({ 'tools/call': answer(result) }), ...callTool('mirror')]);
    expect(run).toMatchObject({ code: 5, result, error: { code: 'tool_is_error' } });
  });
});

describe('a connection that fails shows its steps', () => {
  test.each([
    [['no-such-command'], /FAILED .*found[^]*PATH/i],
    [['node server.js'], /command line|arguments/i],
    [[NODE, 'missing.js'], /missing\.js/],
    [[NODE, 's.js', '--cwd', 'nowhere'], /nowhere/],
  ])('%j exits 1', async (target, cause) => {
    const { code, stderr, error } = await cli([...target, ...PING]);
    expect([code, error.code]).toEqual([1, 'error']);
    expect(stderr).toContain('FAILED');
    expect(stderr).toMatch(cause);
  });

  test('a server that hangs up exits 4', async () => {
    const { server, url } = await serve();
    server.on('connection', (socket) => socket.resetAndDestroy());
    const run = await cli([url, ...PING]);
    expect(run).toMatchObject({ code: 4, error: { code: 'unreachable', url, cause: expect.any(String) } });
    expect(run.stderr).toContain('FAILED');
  });

  test('401 exits 3, and the headers were sent but are not shown', async () => {
    let headers;
    const { url } = await serve((request, response) => {
      ({ headers } = request);
      response.writeHead(401).end(`refused ${headers.authorization}`);
    });
    const run = await cli([url, ...PING, '--header', 'Authorization: Bearer correct-horse', 'X-Team: a:b']);
    expect(run).toMatchObject({ code: 3, error: { code: 'auth_required', status: 401, url } });
    expect(headers).toMatchObject({ authorization: 'Bearer correct-horse', 'x-team': 'a:b' });
    expect(run.stderr).not.toContain('correct-horse');
  });

  test('a 401 with a challenge fails at the status, and says to sign in', async () => {
    const { code, stderr, error } = await cli([`${await unrulyHttp()}/401`, ...PING]);
    expect([code, stderr.match(/FAILED +[\w ]+/g)]).toEqual([3, ['FAILED  HTTP status']]);
    expect(`${error.message} ${error.hint}`).toMatch(/sign in/i);
  });

  test('a web page is named as one', async () => {
    const { url } = await serve((_, response) =>
      response.writeHead(200, { 'content-type': 'text/html' }).end('<html>'),
    );
    const { code, stderr } = await cli([url, ...PING]);
    expect(code).toBe(1);
    expect(stderr).toMatch(/ok +TCP[^]*FAILED[^]*HTML/);
  });

  test('a wrong path has its status', async () => {
    const url = new URL('/wrong', await sampleAt('http')).href;
    expect(await cli([url, ...PING])).toMatchObject({ code: 1, error: { status: 404, url } });
  });
});

test('a mode that is not there is refused by name', async () => {
  const run = await inspector(['--dev', ...unruly('ok')]).done;
  expect(run).toMatchObject({
    code: 1,
    stdout: '',
    stderr: expect.stringContaining('--dev is not available'),
  });
});
