import { checkMessage } from '@inspector/checks/message';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Trace } from './trace.ts';

const log = (params, rest) => ({ jsonrpc: '2.0', method: 'notifications/message', params, ...rest });
const GOOD = log({ level: 'info', data: 'fine' });

async function findingsOf(trace, value, rest) {
  const { seq } = trace.append({ type: 'message', dir: 'in', text: JSON.stringify(value), ...rest }, value);
  return (await trace.findingsOf(seq)).map(({ rule }) => rule);
}

test('a log message in a flood gets the findings that it would get alone', async () => {
  const any = fc.constantFrom(
    'info',
    'loud',
    null,
    1,
    {},
    JSON.parse(`${'['.repeat(1100)}${']'.repeat(1100)}`),
  );
  const params = fc.record(
    { level: fc.constantFrom('info', 'error', 'loud'), data: any, logger: any, Logger: any, _meta: any },
    { requiredKeys: [] },
  );
  const rest = fc.oneof(fc.constant({}), fc.constantFrom({ jsonrpc: '1.0' }, { extra: 1 }, { id: 1 }));
  const trace = new Trace();
  const property = fc.asyncProperty(params, rest, async (...parts) => {
    const value = log(...parts);
    const alone = checkMessage({ text: JSON.stringify(value), value, dir: 'in', version: undefined });
    await findingsOf(trace, GOOD);
    expect(await findingsOf(trace, value)).toEqual(alone.map(({ rule }) => rule));
  });
  await fc.assert(property, { seed: 24, numRuns: 1500 });
});

test('a flood is still checked for its framing, and against each new handshake', async () => {
  const trace = new Trace();
  await findingsOf(trace, GOOD);
  expect(await findingsOf(trace, GOOD, { framing: 'shared-line' })).toEqual(['framing-shared-line']);
  await findingsOf(trace, GOOD);
  await findingsOf(trace, { jsonrpc: '2.0', id: 1, method: 'initialize' }, { dir: 'out' });
  await findingsOf(trace, { jsonrpc: '2.0', id: 1, result: { capabilities: {} } });
  expect(await findingsOf(trace, GOOD)).toEqual(['server-capability-undeclared']);
});

test('every line of a flood on stdout has its finding, and the first 10,000 are quoted', async () => {
  const trace = new Trace();
  for (let line = 0; line < 10_002; line++) trace.append({ type: 'stdout', text: `line ${line}` });
  expect(await trace.problems()).toMatchObject([{ rule: 'stdout-noise', count: 10_002 }]);
  expect(await trace.findingsOf(9999)).toMatchObject([{ message: expect.stringContaining('line 9999') }]);
  expect(await trace.findingsOf(10_001)).toMatchObject([
    { rule: 'stdout-noise', message: expect.not.stringContaining('line 1') },
  ]);
});

test('a row of output keeps its worst severity, whichever copy of it a finding names', () => {
  const trace = new Trace();
  const { seq } = trace.append({ type: 'stderr', text: 'a line' });
  const [first, second] = [trace.ledger.rowOf(seq), trace.ledger.rowOf(seq)];
  const found = { message: 'Wrong.', where: 'stderr', fix: 'Fix it.' };
  trace.findings.add(first, { ...found, rule: 'one', severity: 'error' });
  trace.findings.add(second, { ...found, rule: 'other', severity: 'warning' });
  expect(trace.ledger.rowOf(seq).severity).toBe('error');
});
