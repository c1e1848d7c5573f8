import { expect } from 'vitest';
import { addServer, launchInspector, sharedInspector } from '../support/inspector.ts';

/** A connected server on the worker's Inspector, and its routes. It takes what `addServer` takes. */
export const serverFor = async (target, settings = {}) =>
  routesOf((await addServer(await sharedInspector(), target, settings)).inspector);

/** The same on a launch of the test's own, for what only a command line or a launch can show. */
export const backendFor = async (args, options = {}) => routesOf(await launchInspector({ args, ...options }));

async function routesOf(inspector) {
  const { id } = await inspector.connected();
  const at = (method, path, body) => inspector.api(method, `/api/servers/${id}${path}`, body);
  const view = () => at('GET', '');
  const send = async (method, params) =>
    (
      await at('POST', '/calls', {
        method,
        params: typeof params === 'object' ? JSON.stringify(params) : params,
      })
    ).seq;
  const ended = async (seq) => {
    await expect.poll(async () => (await at('GET', `/rows/${seq}`)).row.outcome).not.toBe('pending');
    const detail = await at('GET', `/rows/${seq}`);
    return { ...detail, text: detail.events.find((event) => event.seq === detail.row.response)?.text };
  };
  const call = async (name, given = {}) => ended(await send('tools/call', { name, arguments: given }));
  const rows = async (query = {}) => (await at('GET', `/rows?${new URLSearchParams(query)}`)).rows;
  const rules = async () => (await at('GET', '/problems')).problems.map(({ rule }) => rule);
  return { ...inspector, id, at, view, send, ended, call, rows, rules };
}
