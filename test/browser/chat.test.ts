import { describe, test } from 'vitest';
import { answer, scripted } from '../cli/harness.ts';
import { expectAccessible } from '../support/accessible.ts';
import { expect, inspect, reloadAfterTest } from '../support/browser.ts';
import { onEnd, perSuite } from '../support/lifetime.ts';
import { calls, refuses, says, scriptedModel } from '../support/model.ts';
import { writtenFiles } from '../support/oauth.ts';
import { everything } from '../support/servers.ts';
import { button, region, run, tab } from '../support/workbench.ts';
import { open } from './workbench-support.ts';

const KEY = 'sk-planted-0123456789';

async function openChat({ page, inspector }, { baseUrl, requests }) {
  onEnd(() => inspector.op('model.forget'));
  await inspector.connected();
  await tab(page, 'Chat').click();
  await expect(page.getByText('Nothing is sent until')).toBeVisible();
  for (const [label, text] of Object.entries({ Model: 'tiny', 'Base URL': baseUrl, Key: KEY }))
    await page.getByLabel(label, { exact: true }).fill(text);
  await button(page, 'Use this model').click();
  const say = async (text) => {
    await page.getByLabel('Message', { exact: true }).fill(text);
    await button(page, 'Send').click();
  };
  await expect(page.getByRole('button', { name: /^[1-9]\d* of \d+ tools/ })).toBeVisible();
  expect(requests).toEqual([]);
  return { inspector, page, say, log: page.getByRole('log') };
}

describe('a conversation of two steps, approved across a reload', () => {
  const conversation = perSuite(async () => {
    const model = await scriptedModel(
      calls(['echo', '{"message":"玉露"}'], ['get-sum', '{"a":"x"}']),
      calls(['echo', '{"message":"again"}']),
      says('It said **玉露**.'),
      says('Sampled.'),
    );
    const { inspector, page, say, log } = await openChat(await open(everything()), model);
    await button(page, 'System prompt and step limit').click();
    await page.getByLabel('System prompt', { exact: true }).fill('Be brief.');
    await say('Tea?');
    await expect(button(log, 'Allow')).toBeVisible();
    await page.reload();
    await button(log, 'Always allow this tool').click();
    const sum = log.getByRole('group', { name: 'Call of get-sum' });
    await expect(sum).toContainText("Error in the model's call: arguments.a");
    await button(sum, 'Deny').click();
    await expect(log).toContainText('It said 玉露.');
    return { inspector, page, log, model, echo: log.getByRole('group', { name: 'Call of echo' }).first() };
  });

  test('each step is shown, with its tokens and what the model was given', async () => {
    const { page, log, echo, model } = await conversation();
    await expect(echo).toContainText(/\{"message":"玉露"\}[^]*"jsonrpc"[^]*Sent to the modelEcho: 玉露/);
    await expect(log).toContainText('120 tokens in, 7 out');
    expect(model.requests[0]).toMatchObject({
      headers: { authorization: `Bearer ${KEY}` },
      body: { messages: [{ content: expect.stringMatching(/^Be brief/) }, { content: 'Tea?' }] },
    });
    await expectAccessible(page);
  });

  test('the key is masked in the request, and is in no file and not in the page', async () => {
    const { page, log, inspector } = await conversation();
    await button(log, 'Show the request').first().click();
    await expect(page.getByRole('group', { name: 'Detail' })).toContainText(/authorization: Bearer \[masked/);
    expect(writtenFiles(inspector.home) + (await page.content())).not.toContain(KEY);
  });

  test('a call can be saved as a test, and shown in the workbench', async () => {
    const { page, echo } = await conversation();
    await button(echo, 'Save as a test').click();
    await expect(page.getByRole('dialog')).toContainText('message: 玉露');
    await page.keyboard.press('Escape');
    await button(echo, 'Show in the workbench').click();
    await expect(region(page, 'Result')).toContainText('Echo: 玉露');
  });

  test('the model answers sampling', async () => {
    const { page } = await conversation();
    await tab(page, 'Tools').click();
    const result = await run(page, 'trigger-sampling-request', { prompt: 'Why tea?' });
    await button(result, 'Ask the model').click();
    await expect(result).toContainText('Sampled.');
  });

  test("the variable of one provider's key does not follow to another", async () => {
    const { page, inspector, model } = await conversation();
    await inspector.op('model.set', {
      baseUrl: model.baseUrl,
      model: 'tiny',
      apiKeyEnv: 'MY_KEY',
    });
    await page.reload();
    await tab(page, 'Chat').click();
    await button(page, 'tiny').click();
    await expect(page.getByLabel('Or an environment variable')).toHaveValue('MY_KEY');
    await page.getByLabel('Provider').selectOption('Ollama');
    await expect(page.getByLabel('Or an environment variable')).toHaveValue('');
  });
});

test('a refused schema leads to Checks, and the conversation goes on without that tool and can be stopped', async () => {
  const model = await scriptedModel(
    refuses(400, 'tools[0].function_declarations[1].parameters: missing field items'),
    says('On and on', 'hang'),
  );
  const tool = (name, properties) => ({
    name,
    description: 'Does it.',
    inputSchema: { type: 'object', properties },
  });
  const tools = [tool('a.b', {}), tool('tag', { names: { type: 'array' } })];
  const { page, say, log } = await openChat(
    await inspect(scripted({ 'tools/list': answer({ tools }) })),
    model,
  );
  await button(page, '2 of 2 tools, 1 renamed').click();
  await expect(page.getByRole('dialog')).toContainText('a.b as a_b');
  await page.keyboard.press('Escape');
  await say('Tea?');
  await button(log, 'Show in Checks').click();
  await expect(page.getByRole('region', { name: 'Findings' })).toContainText('properties.names');
  await tab(page, 'Chat').click();
  await button(log, 'Stop offering it').click();
  await button(page, 'Try again').click();
  await expect(log).toContainText('On and on');
  await button(page, 'Stop').click();
  await expect(log).toContainText('stopped');
  reloadAfterTest();
  expect(model.requests[1].body.tools).toHaveLength(1);
});

test("the tab shows the server's instructions, and why a tool is not offered", async () => {
  const inputSchema = { type: 'object' };
  const server = scripted({
    initialize: answer({
      protocolVersion: '2025-11-25',
      capabilities: { tools: {} },
      serverInfo: { name: 'shop', version: '1' },
      instructions: 'Order before noon.',
    }),
    'tools/list': answer({
      tools: [
        { name: 'order', inputSchema },
        { name: 'redraw', inputSchema, _meta: { ui: { visibility: ['app'] } } },
      ],
    }),
  });
  const { page } = await openChat(await open(server), await scriptedModel());
  await button(page, 'System prompt and step limit').click();
  await expect(region(page, 'Added to the system prompt')).toContainText('Order before noon.');
  await button(page, '1 of 2 tools').click();
  await expect(page.getByRole('checkbox', { name: /redraw.*visibility/ })).toBeDisabled();
});
