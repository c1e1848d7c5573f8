import { expect, test } from 'vitest';
import { everything, flawed, unruly } from '../support/servers.ts';
import { answer, callTool, cli, scripted } from './harness.ts';

const echo = [...everything(), ...callTool('echo', 'message=a'), '--load'];

test('a count bounds it, and the report adds up', async () => {
  const { code, result } = await cli([...echo, '--load-requests', '200', '--load-concurrency', '7']);
  expect([code, result]).toMatchObject([
    0,
    { tool: 'echo', concurrency: 7, requestLimit: 200, requests: 200, ok: 200, errorRate: 0 },
  ]);
  expect(result.histogram.reduce((sum, { count }) => sum + count, 0)).toBe(200);
  const figures = ['min', 'p50', 'p90', 'p95', 'p99', 'max'].map((name) => result.latencyMs[name]);
  expect(figures).toEqual(figures.toSorted((a, b) => a - b));
});

test('text on stdout is counted, although calls overlap', async () => {
  const { result } = await cli([...flawed(), ...callTool('prints'), '--load', '--load-requests', '20']);
  expect(result.strayErrors).toEqual({ count: 20, message: expect.stringContaining('debugging') });
});

test('a time and a rate bound it', async () => {
  const { result } = await cli([...echo, '--load-duration', '0.5', '--load-rate', '10']);
  expect(result.requests).toBeGreaterThan(0);
  expect(result.requests).toBeLessThanOrEqual(5);
});

test('errors are counted by kind, and a crash ends it with the report so far', async () => {
  const tools = answer({ tools: [{ name: 't', inputSchema: { type: 'object' } }] });
  const busy = scripted({ 'tools/list': tools, 'tools/call': '"error":{"code":-32000,"message":"Busy"}' });
  const { result } = await cli([...busy, ...callTool('t'), '--load', '--load-requests', '3']);
  expect(result).toMatchObject({
    errors: 3,
    errorsByKind: { 'protocol-error': 3 },
    errorMessages: [{ message: 'Busy (error -32000)', count: 3 }],
  });
  const crashed = await cli([
    ...unruly('crash-on-call'),
    ...callTool('echo'),
    '--load',
    '--load-concurrency',
    '2',
  ]);
  expect([crashed.code, crashed.result.errorsByKind]).toEqual([1, { lost: 2 }]);
  expect((await cli([...everything(), '--method', 'tools/list', '--load'])).error.message).toContain(
    'requires --method tools/call',
  );
});
