import { expect } from 'vitest';
import { addServer, launchInspector, sharedInspector } from '../support/inspector.ts';

/** A connected server on the worker's Inspector, and its operations. It takes what `addServer` takes. */
export const serverFor = async (target, settings = {}) =>
  operationsOf((await addServer(await sharedInspector(), target, settings)).inspector);

/** The same on a launch of the test's own, for what only a command line or a launch can show. */
export const backendFor = async (args, options = {}) =>
  operationsOf(await launchInspector({ args, ...options }));

async function operationsOf(inspector) {
  const { id } = await inspector.connected();
  const at = (name, input) => inspector.op(name, { server: id, ...input });
  const view = () => at('servers.get');
  const send = async (method, params) =>
    (
      await at('calls.send', {
        method,
        params: typeof params === 'object' ? JSON.stringify(params) : params,
      })
    ).seq;
  const ended = async (seq) => {
    await expect.poll(async () => (await at('trace.row', { seq })).row.outcome).not.toBe('pending');
    const detail = await at('trace.row', { seq });
    return { ...detail, text: detail.events.find((event) => event.seq === detail.row.response)?.text };
  };
  const call = async (name, given = {}) => ended(await send('tools/call', { name, arguments: given }));
  const rows = async (query = {}) => (await at('trace.rows', query)).rows;
  const rules = async () => (await at('trace.problems')).map(({ rule }) => rule);
  return { ...inspector, id, at, view, send, ended, call, rows, rules };
}
