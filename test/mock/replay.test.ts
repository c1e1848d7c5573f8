import { expect, test } from 'vitest';
import { asking, everything, tracker } from '../support/servers.ts';
import { connect, mock, record, served } from './support.ts';

const WAYS = ['stdio', 'http'].flatMap((transport) => ['legacy', 'modern'].map((era) => [transport, era]));
const ofError = ({ code, message }) => ({ code, message });

/** Without what only one era has. */
const plain = (value) =>
  JSON.parse(
    JSON.stringify(value, (key, member) =>
      ['_meta', 'ttlMs', 'cacheScope', 'resultType', 'execution'].includes(key) ? undefined : member,
    ),
  );

async function useEverything({ client, call, asked }) {
  const progress = [];
  const onprogress = (step) => progress.push(step.progress);
  return {
    info: client.getServerVersion(),
    instructions: client.getInstructions(),
    tools: await client.listTools(),
    prompts: await client.listPrompts(),
    image: await call('get-tiny-image', {}),
    structured: await call('get-structured-content', { location: 'Chicago' }),
    invalid: await call('get-sum', { a: 'x' }),
    long: await call('trigger-long-running-operation', { duration: 0.3, steps: 3 }, { onprogress }),
    // The SDK drops a progress notification that it reads together with the result.
    progress: progress.slice(0, 2),
    form: await call('trigger-elicitation-request', {}),
    sampled: await call('trigger-sampling-request', { prompt: 'Hi' }),
    prompt: await client.getPrompt({ name: 'simple-prompt' }),
    resource: await client.readResource({ uri: 'demo://resource/dynamic/text/1' }),
    refused: await client.getPrompt({ name: 'none' }).catch(ofError),
    asked: asked.filter(([method]) => method !== 'roots/list'),
  };
}

test('an SDK client gets from the mock what it got from the reference server, in each era and transport', async () => {
  const { file, real } = await record(everything(), 'legacy', async (connected) => {
    // The server asks for roots on a timer. Within a call, that would be replayed as a round, which the SDK reports as progress.
    await expect.poll(() => connected.asked, { timeout: 20_000 }).toHaveLength(1);
    return useEverything(connected);
  });
  expect([real.progress, real.asked.length, real.refused.code]).toEqual([[1, 2], 2, -32_602]);
  for (const [transport, era] of WAYS) {
    const mocked = await useEverything(
      await connect(await served(transport, file, '--recorded-timing'), era),
    );
    const view = era === 'legacy' ? (value) => value : plain;
    expect({ transport, era, ...view(mocked) }).toEqual({ transport, era, ...view(real) });
  }
});

async function useAsking({ call, asked }) {
  return { booked: await call('book', {}), asked };
}

test('and from a server of 2026 that asks in rounds', async () => {
  const { file, real } = await record(asking(), 'modern', useAsking);
  expect(real.asked).toHaveLength(3);
  for (const [transport, era] of WAYS) {
    const mocked = await useAsking(await connect(await served(transport, file), era));
    const view = era === 'modern' ? (value) => value : plain;
    expect({ transport, era, ...view(mocked) }).toEqual({ transport, era, ...view(real) });
  }
});

test.each(['legacy', 'modern'])(
  'the answer to a question chooses among the recorded calls, or is a miss: %s',
  async (era) => {
    const { file } = await record(asking(), 'modern', async ({ client, call }) => {
      await call('book', {});
      client.setRequestHandler('elicitation/create', () => ({ action: 'decline' }));
      await call('book', {});
    });
    const answers = { form: { action: 'decline' } };
    const { call } = await connect(mock(file), era, answers);
    expect((await call('book', {})).content[0].text).toBe('No booking: decline');
    answers.form = { action: 'accept', content: { guest: 'Grace' } };
    await expect(call('book', {})).rejects.toThrow('content.guest was "Ada", and is "Grace" here');
  },
);

test('repeats come in recorded order and then stay, arguments match by meaning, and a miss names the nearest', async () => {
  const { file, real } = await record(tracker(), 'legacy', async ({ client, call }) => {
    await client.listTools();
    await call('create_issue', { title: 'Other', priority: 1 });
    return [await call('create_issue', { title: 'A' }), await call('create_issue', { title: 'A' })];
  });
  const url = await served('http', file);
  const { call, client } = await connect(url);
  expect(await call('create_issue', { priority: 3, title: 'A' })).toEqual(real[0]);
  expect(
    await client.callTool({ name: 'create_issue', arguments: { title: 'A' }, _meta: { run: 7 } }),
  ).toEqual(real[1]);
  expect(await call('create_issue', { title: 'A' })).toEqual(real[1]);
  expect(await (await connect(url)).call('create_issue', { title: 'A' })).toEqual(real[0]);

  await expect(call('create_issue', { title: 'Other', priority: 2 })).rejects.toThrow(
    '{"title":"Other","priority":1}}: arguments.priority was 1, and is 2 here.',
  );
  await expect(call('create_isue', {})).rejects.toThrow("Did you mean 'create_issue'?");
  await expect(client.getPrompt({ name: 'triage' })).rejects.toThrow('It has no prompts/get at all.');
});
