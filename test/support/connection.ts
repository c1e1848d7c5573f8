// The product's own client, in the test's process.

import { Connection } from '@inspector/client/connection';
import { fetchList } from '@inspector/client/listing';
import type { ServerConfig } from '@inspector/config/server';
import { Trace } from '@inspector/trace/trace';
import { onEnd } from './lifetime.ts';

/** For a command or a URL. No proxy of the environment is used. */
export function configFor(target: string[] | string, settings = {}): ServerConfig {
  if (typeof target === 'string')
    return { type: 'http', url: target, headers: {}, proxy: 'none', ...settings };
  const [command = '', ...args] = target;
  return { type: 'stdio', command, args, env: {}, ...settings };
}

export function newConnection(): Connection {
  const connection = new Connection(new Trace());
  onEnd(() => connection.disconnect());
  return connection;
}

/** Connects and lists the tools, as a front end does before a call. */
export async function connectTo(target: string[] | string, settings = {}, connection = newConnection()) {
  const status = await connection.connect(configFor(target, settings));
  if (status.state !== 'connected') throw new Error(`Not connected: ${JSON.stringify(status)}`);
  return {
    connection,
    tools: (await fetchList(connection, 'tools')).values,
    call: (name: string, given = {}) =>
      connection.call('tools/call', JSON.stringify({ name, arguments: given })).reply,
    /** Disconnects first, since some findings are made only when the server's output has ended. */
    findings: async () => {
      await connection.disconnect();
      return connection.trace.problems();
    },
  };
}

/** Of a connection that must fail: its kind, the steps that failed, and its message with its hint. */
export async function failureOf(target: string[] | string, settings = {}) {
  const status = await newConnection().connect(configFor(target, settings));
  if (status.state !== 'failed') throw new Error(`It did not fail: ${JSON.stringify(status)}`);
  const { kind, steps, message, hint } = status.failure;
  const failed = steps.filter(({ state }) => state === 'failed').map(({ label }) => label);
  return { kind, failed, text: `${message} ${hint}` };
}

export const rulesOf = (findings: { rule: string }[]): string[] =>
  findings.map(({ rule }) => rule).toSorted();
