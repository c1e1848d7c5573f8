import { join } from 'node:path';
import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { onEnd } from '../support/lifetime.ts';
import { folder, INSPECTOR } from '../support/process.ts';
import { startHttpServer } from '../support/servers.ts';

export const mock = (...args) => [...INSPECTOR, '--mock', ...args];

/** The SDK's client, which accepts each form with `answers.form` and answers sampling and roots. */
export async function connect(
  target,
  era = 'legacy',
  answers = { form: { action: 'accept', content: { guest: 'Ada' } } },
) {
  const capabilities = { elicitation: { form: {}, url: {} }, sampling: { tools: {} }, roots: {} };
  const versionNegotiation = { mode: era === 'modern' ? { pin: '2026-07-28' } : 'legacy' };
  const client = new Client({ name: 'test', version: '1' }, { capabilities, versionNegotiation });
  const asked = [];
  const reply = (method, answer) =>
    client.setRequestHandler(method, ({ params: { _meta, ...params } = {} }) => {
      asked.push([method, params]);
      return answer();
    });
  reply('elicitation/create', () => answers.form);
  reply('sampling/createMessage', () => ({
    role: 'assistant',
    model: 'm',
    content: { type: 'text', text: 'Welcome' },
  }));
  reply('roots/list', () => ({ roots: [] }));
  const [command, ...args] = target;
  await client.connect(
    typeof target === 'string'
      ? new StreamableHTTPClientTransport(new URL(target))
      : new StdioClientTransport({ command, args, env: { HOME: folder() }, stderr: 'ignore' }),
  );
  onEnd(() => client.close());
  return {
    client,
    asked,
    call: (name, given, options) => client.callTool({ name, arguments: given }, options),
  };
}

/** Runs `work` on the real server, through a tap. */
export async function record(server, era, work) {
  const file = join(folder(), 'session.jsonl');
  const connected = await connect(
    [...INSPECTOR, '--tap', '--no-record', '--record', file, '--', ...server],
    era,
  );
  const real = await work(connected);
  await connected.client.close();
  return { file, real };
}

export const served = (transport, ...args) =>
  transport === 'http'
    ? startHttpServer(mock(...args, '--transport', 'http', '--port', '0'))
    : Promise.resolve(mock(...args));
