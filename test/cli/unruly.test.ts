import { expect, test } from 'vitest';
import { unruly } from '../support/servers.ts';
import { rulesIn, variants } from '../support/unruly.ts';
import { answer, callTool, cli, scripted } from './harness.ts';

const LIST = ['--method', 'tools/list'];
const names = ({ tools }) => tools.map(({ name }) => name);
const text = ({ content }) => content[0].text;
/** Each finding on stderr, with where it is and how to fix it. */
const findings = ({ stderr }) =>
  stderr.match(/^(?:error|warning|note) \(.*\n {2}where: .+\n {2}fix: .+/gm) ?? [];
const finding = (pattern) => expect.stringMatching(pattern);

test('ok: a good server has no findings', async () => {
  const run = await cli([...unruly('ok'), ...callTool('echo', 'text=hi')]);
  expect([run.code, text(run.result), run.stderr]).toEqual([0, 'hi', '']);
});

test('many-tools: all 10,000 are listed', async () => {
  const { result } = await cli([...unruly('many-tools', '10000'), ...LIST]);
  expect(new Set(names(result)).size).toBe(10_000);
});

test('paged: a tool on the last page can be called', async () => {
  const { result } = await cli([
    ...unruly('paged', '120'),
    ...callTool('export_invoices_00120', 'query=1', 'limit=1'),
  ]);
  expect(text(result)).toBe('{"query":"1","limit":1}');
});

test('cursor-loop: it stops, keeps what came and says so', async () => {
  const run = await cli([...unruly('cursor-loop'), ...LIST]);
  expect([run.code, names(run.result)]).toEqual([0, ['echo']]);
  expect(findings(run)).toEqual([finding(/repeated a page and its cursor "again"/)]);
});

test.each([
  ['flood', 'flood', /^\[log info flood\] message (\d+) of/gm],
  ['stderr-flood', 'echo', /^stderr line (\d+) of/gm],
])('%s: every line is shown, in order', async (mode, tool, line) => {
  const { code, stderr } = await cli([...unruly(mode, '10000'), ...callTool(tool, 'text=x')]);
  expect(code).toBe(0);
  expect(Array.from(stderr.matchAll(line), ([, n]) => Number(n))).toEqual(
    Array.from({ length: 10_000 }, (_, i) => i + 1),
  );
});

test('big: 100,000 items and 5,000 levels arrive whole', async () => {
  const wide = await cli([...unruly('big'), ...callTool('wide')]);
  expect(wide.result.structuredContent.items).toHaveLength(100_000);
  const deep = await cli([...unruly('big'), ...callTool('deep')]);
  expect(deep.stdout).toContain(`${'{"a":'.repeat(5000)}"bottom"${'}'.repeat(5001)}`);
});

test('stdout-noise: the text is shown, and its repeats are one finding', async () => {
  const run = await cli([...unruly('stdout-noise'), ...callTool('echo', 'text=hi')]);
  expect([run.code, text(run.result)]).toEqual([0, 'hi']);
  expect(run.stderr).toContain('[stdout] Unruly server v1.0 starting up...');
  expect(findings(run)).toEqual([finding(/4 times[^]*stderr/)]);
});

test('text that is glued to a response does not hide it', async () => {
  const [node, script] = unruly();
  const glue = `data:text/javascript,const w=process.stdout.write.bind(process.stdout);process.stdout.write=(b)=>w('working... '+b)`;
  const run = await cli([node, '--import', glue, script, 'ok', ...callTool('echo', 'text=hi')]);
  expect([run.code, text(run.result)]).toEqual([1, 'hi']);
  expect(run.stderr).toContain('[stdout] working...');
  expect(findings(run)).toEqual([finding(/stderr/)]);
});

test('crash-on-start: the exit code and the last lines', async () => {
  const { code, error, stderr } = await cli([...unruly('crash-on-start'), ...LIST]);
  expect([code, error.code, error.exitCode]).toEqual([1, 'error', 1]);
  expect(error.stderr).toContain('Error: DATABASE_URL is not set');
  expect(stderr).toContain('FAILED');
});

test('crash-on-call: the call fails without a timeout', async () => {
  const run = await cli([...unruly('crash-on-call'), ...callTool('echo'), '--request-timeout', '0']);
  expect(run).toMatchObject({
    code: 1,
    stdout: '',
    error: { exitCode: 3, stderr: ['fatal: out of widgets'] },
  });
});

test('silent: exit 4, and the timeout names our option', async () => {
  const { code, error } = await cli([...unruly('silent'), ...LIST, '--connect-timeout', '300']);
  expect([code, error.code]).toEqual([4, 'unreachable']);
  expect(`${error.message} ${error.hint}`).toContain('--connect-timeout');
});

test('slow: progress keeps the call alive', async () => {
  const run = await cli([
    ...unruly('slow'),
    ...callTool('wait_seconds', 'seconds=3'),
    '--request-timeout',
    '2800',
  ]);
  expect([run.code, text(run.result)]).toEqual([0, 'waited 3 s']);
  expect(run.stderr).toContain('[progress] 0/3');
});

test('slow: a timeout cancels, and names our option', async () => {
  const params = '{"name":"wait_seconds","arguments":{"seconds":60}}';
  const run = await cli([
    ...unruly('slow'),
    '--method',
    'tools/call',
    '--params',
    params,
    '--request-timeout',
    '200',
  ]);
  expect(run).toMatchObject({ code: 1, error: { message: expect.stringContaining('--request-timeout') } });
  expect(run.stderr).toContain('cancelled: request');
});

test('bad-tool: all are listed, the bad one is flagged and can be called', async () => {
  const run = await cli([...unruly('bad-tool'), ...LIST]);
  expect([run.code, names(run.result)]).toEqual([0, ['first', 'no_schema', 'third']]);
  expect(findings(run)).toEqual([finding(/where: .*tools\[1\]\.inputSchema/)]);
  expect(text((await cli([...unruly('bad-tool'), ...callTool('no_schema')])).result)).toBe('no_schema');
});

test('a duplicate tool is shown twice and flagged', async () => {
  const tool = { name: 'twin', description: 'One of two.', inputSchema: { type: 'object' } };
  const run = await cli([...scripted({ 'tools/list': answer({ tools: [tool, tool] }) }), ...LIST]);
  expect(names(run.result)).toEqual(['twin', 'twin']);
  expect(findings(run)).toEqual([finding(/tools\[1\]/)]);
});

test.each([
  ['unknown_content', '"frames": 3', /hologram[^]*result\.content\[1\]/],
  ['wrong_shape', '"temperature": "warm"', /outputSchema[^]*structuredContent\.temperature/],
])('bad-result: %s is shown whole and blamed', async (tool, shown, blame) => {
  const run = await cli([...unruly('bad-result'), ...callTool(tool)]);
  expect(run).toMatchObject({ code: 1, stdout: expect.stringContaining(shown) });
  expect(findings(run)).toEqual([finding(blame)]);
});

test('wrong-id: the answer is paired and flagged', async () => {
  const run = await cli([...unruly('wrong-id'), ...callTool('echo', 'text=hi')]);
  expect([run.code, text(run.result)]).toEqual([0, 'hi']);
  expect(findings(run)).toEqual([finding(/\bid\b/)]);
});

test.each([
  ['an extra error: null', '"result":{"a":1},"error":null', { a: 1 }, 1],
  ['result: null', '"result":null', null, 1],
  ['a second answer', '"result":{"a":1}}\n{"jsonrpc":"2.0","id":2,"result":{"a":2}', { a: 1 }, 0],
])('%s is answered and flagged', async (_, x, result, code) => {
  const run = await cli([...scripted({ x }), '--method', 'x']);
  expect(run).toMatchObject({ code, result });
  expect(findings(run)).toHaveLength(1);
});

test('bigint: digits are kept both ways', async () => {
  const numbers = await cli([...unruly('bigint'), ...callTool('numbers')]);
  expect(numbers.stdout).toContain('"id": 9007199254740993,\n    "price": 1.10');
  const raw = await cli([...unruly('bigint'), ...callTool('raw', 'id=9007199254740993', 'price=1.10')]);
  expect(text(raw.result)).toContain('{"id":9007199254740993,"price":1.10}');
});

test('split-utf8: characters that come a byte at a time are whole', async () => {
  const { result } = await cli([...unruly('split-utf8'), ...callTool('greet')]);
  expect(text(result)).toBe('こんにちは、世界 🌏 👨‍👩‍👧 𠮷野家');
});

test('cp932: the bytes are shown, not guessed at', async () => {
  const run = await cli([...unruly('cp932'), ...callTool('sjis')]);
  expect(text(run.result)).toContain('cp932 in a result: \uFFFD');
  expect(run.stderr).toContain(String.raw`cp932 on stderr: \x93\xfa\x96{\x8c\xea`);
  expect(findings(run)).toContainEqual(finding(/PYTHONIOENCODING=utf-8/));
});

test('markup: escapes are text on both streams', async () => {
  const { stdout, stderr, result } = await cli([...unruly('markup'), ...LIST]);
  expect(names(result)[1]).toContain('<script>');
  expect(stderr).toContain(String.raw`markup on stderr: \u001b[31mred`);
  expect(stdout + stderr).not.toContain('\u001B');
});

test.each([
  ['batch', 'envelope-batch'],
  ['bare_string', 'spec-invalid'],
])('%s: the answer is printed, with its finding', async (tool, rule) => {
  const { code, stdout, stderr } = await cli([...variants(), ...callTool(tool)]);
  expect([code, stdout, rulesIn(stderr)]).toEqual([1, expect.stringContaining('"the answer'), [rule]]);
});

test('list-as-object: what came is printed, with one finding at its place', async () => {
  const run = await cli([...variants('list-as-object'), ...LIST]);
  expect([run.code, findings(run)]).toEqual([1, [finding(/where: result\.tools\n/)]]);
  expect(run.stdout).toContain('"name": "ok"');
});

test.each([
  ['stalled', /"the ans$/m, 'stdout-cut-short'],
  ['encoded_twice', /\\"the answer/, 'stdout-encoded-twice'],
])('%s: the call times out, and what did come is shown', async (tool, evidence, rule) => {
  const { error, stderr } = await cli([...variants(), ...callTool(tool), '--request-timeout', '500']);
  expect(error.message).toContain('--request-timeout');
  expect(stderr).toMatch(evidence);
  expect(rulesIn(stderr)).toEqual([rule]);
});
