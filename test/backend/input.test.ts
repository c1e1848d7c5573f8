import { Connection } from '@inspector/client/connection';
import { fetchList } from '@inspector/client/listing';
import { Trace } from '@inspector/trace/trace';
import { accepted, declined, sampledText } from '@inspector/protocol/input';
import { Ledger } from '@inspector/events/ledger';
import { wholeCall } from '@inspector/events/row';
import { describe, expect, onTestFinished, test } from 'vitest';
import { asking, everything, startHttpServer } from '../support/servers.ts';

async function connect(target, settings = {}) {
  const connection = new Connection(new Trace());
  const { trace, inputs } = connection;
  const events = [];
  trace.subscribe((event) => events.push(event));
  inputs.responder = () => undefined;
  onTestFinished(() => connection.disconnect());
  const reach = Array.isArray(target)
    ? { type: 'stdio', command: target[0], args: target.slice(1), env: {} }
    : { type: 'http', url: target, headers: {} };
  expect((await connection.connect({ ...reach, ...settings })).state).toBe('connected');
  return {
    connection,
    inputs,
    events,
    tasks: trace.ledger.followUps.tasks,
    call: (name, given = {}, options = {}) =>
      connection.call('tools/call', JSON.stringify({ name, arguments: given }), options),
    asked: async (kind) => {
      await expect.poll(() => inputs.pending()[0]?.kind).toBe(kind);
      return inputs.pending()[0];
    },
    whole: ({ seq }) => wholeCall(trace.ledger.rowOf(seq)),
    under: ({ seq }) => [...trace.ledger.views.protocol].filter(({ parent }) => parent === seq),
    rules: async () => (await trace.problems()).map(({ rule }) => rule),
  };
}

const textOf = async ({ reply }) => (await reply).result.content.map(({ text }) => text).join('\n');

describe('protocol 2026-07-28', () => {
  test('rounds of two calls at once stay apart, in a trace without our hints too', async () => {
    const { call, inputs, asked, whole, under, events, rules } = await connect(
      await startHttpServer(asking('http')),
      { roots: [{ uri: 'file:///a' }] },
    );
    const first = call('book');
    const form = await asked('form');
    const responder = ({ kind }) => (kind === 'form' ? accepted('{"guest":"B"}') : sampledText('Hi B'));
    const second = call('book', {}, { responder });
    expect(await textOf(second)).toBe('Hi B {"guest":"B","roots":1}');
    expect(whole(first).outcome).toBe('pending');

    inputs.answer(form.id, accepted('{\n"guest":"葵","seats":3.0}'));
    inputs.answer((await asked('sampling')).id, sampledText('ようこそ'));
    expect(await textOf(first)).toBe('ようこそ {"guest":"葵","seats":3,"roots":1}');
    expect(events.some(({ text }) => text?.includes('"seats":3.0}'))).toBe(true);
    expect(under(first).map(({ round }) => round)).toEqual([2, 3]);
    expect(whole(first)).toMatchObject({ outcome: 'ok', response: under(first)[1].response });
    expect(await rules()).toEqual([]);

    const tapped = new Ledger();
    for (const event of events)
      tapped.add(
        { ...event, parent: undefined },
        event.type === 'message' ? JSON.parse(event.text) : undefined,
        0,
      );
    for (const { seq } of [first, second])
      expect(tapped.rowOf(seq).followUp).toMatchObject({ outcome: 'ok', rounds: 3 });
  });

  test('a call ends at a rejection, a cancellation, the limit or a disconnection', async () => {
    const { connection, call, inputs, asked, whole, under, rules } = await connect(asking());
    const responder = ({ kind }) => (kind === 'form' ? accepted('{"guest":"B"}') : declined(kind));
    expect((await call('book', {}, { responder }).reply).reason).toContain('User rejected');

    const cancelled = call('pay');
    await asked('url');
    connection.cancel(cancelled.seq, 'No.');
    expect(inputs.pending()).toEqual([]);
    expect(whole(cancelled)).toMatchObject({ outcome: 'cancelled', reason: 'No.' });

    const endless = call('insist');
    expect((await endless.reply).reason).toContain('limit of 50 rounds');
    expect(under(endless)).toHaveLength(50);
    expect(await rules()).toEqual(['too-many-rounds']);

    const lost = call('pay');
    await asked('url');
    await connection.disconnect();
    expect([(await lost.reply).outcome, whole(lost).outcome, inputs.pending()]).toEqual(['lost', 'lost', []]);
  });

  test('a task asks once, fails, or is cancelled', async () => {
    const { connection, call, inputs, asked, whole, under, tasks, rules } = await connect(
      await startHttpServer(asking('http')),
    );
    const task = call('steep', { ending: 'ask' });
    const { id } = await asked('form');
    await expect.poll(() => under(task).length).toBeGreaterThan(2);
    expect(inputs.pending()).toHaveLength(1);
    inputs.answer(id, accepted('{"guest":"A"}'));
    expect(await textOf(task)).toContain('"guest":"A"');

    const failing = call('steep', { ending: 'fail' });
    expect((await failing.reply).error.message).toBe('The kettle broke');
    expect([whole(task).outcome, whole(failing).outcome]).toEqual(['ok', 'protocol-error']);

    const endless = call('steep', { ending: 'never' });
    await expect.poll(() => tasks[2]?.statusMessage).toBe('Steeping');
    connection.cancel(endless.seq, 'No.');
    await expect.poll(() => tasks.map(({ status }) => status)).toEqual(['completed', 'failed', 'cancelled']);
    expect(await rules()).toEqual([]);
  });

  test('what is switched off is not declared', async () => {
    const { call } = await connect(asking(), {
      disabledCapabilities: ['elicitation.url'],
      advertisedExtensions: { 'io.modelcontextprotocol/tasks': false },
    });
    expect((await call('pay').reply).error.code).toBe(-32_021);
    expect((await call('steep', { ending: 'ask' }).reply).error.code).toBe(-32_021);
  });
});

describe('protocol 2025-11-25', () => {
  test('the timeout waits for the user, and a cancelled call takes its question along', async () => {
    const { connection, call, inputs, asked, under } = await connect(everything());
    await fetchList(connection, 'tools');
    connection.retune({ requestTimeout: 1000 });
    const waiting = call('trigger-sampling-request', { prompt: 'Hi' });
    const input = await asked('sampling');
    expect(input.call).toBe(waiting.seq);
    const clock = call('trigger-long-running-operation', { duration: 30, steps: 1 });
    expect((await clock.reply).outcome).toBe('timed-out');
    inputs.answer(input.id, sampledText('Hello'));
    expect(await textOf(waiting)).toContain('Hello');

    const cancelled = call('trigger-elicitation-request');
    await asked('form');
    connection.cancel(cancelled.seq, 'No.');
    expect(inputs.pending()).toEqual([]);
    await expect.poll(() => under(cancelled).at(-1).outcome).not.toBe('pending');
  });

  test('tasks run on either side, and a change of roots is announced', async () => {
    const { connection, call, inputs, asked, whole, tasks } = await connect(everything());
    await fetchList(connection, 'tools');
    const ours = call('trigger-sampling-request-async', { prompt: 'Hi' });
    inputs.answer((await asked('sampling')).id, sampledText('From a task'));
    const theirs = call('simulate-research-query', { topic: 'tea', ambiguous: true });
    const input = await asked('form');
    expect(input.call).toBe(theirs.seq);
    inputs.answer(input.id, accepted('{"interpretation":"technical"}'));
    expect(await textOf(ours)).toContain('From a task');
    expect(await textOf(theirs)).toContain('technical');
    expect([whole(theirs).outcome, ...tasks.map(({ status }) => status)]).toEqual(['ok', 'completed']);

    connection.retune({ roots: [{ uri: 'file:///new' }] });
    await expect.poll(() => textOf(call('get-roots-list'))).toContain('file:///new');
  });

  test('a lesser client is shown fewer tools', async () => {
    const { connection } = await connect(everything(), { disabledCapabilities: ['sampling'] });
    const names = (await fetchList(connection, 'tools')).values.map(({ name }) => name);
    expect(names).toContain('trigger-elicitation-request');
    expect(names).not.toContain('trigger-sampling-request');
  });
});
