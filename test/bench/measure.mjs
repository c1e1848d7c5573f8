import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { get } from 'node:http';
import { createServer } from 'node:net';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { newHome, NODE, script, server } from './setup.mjs';

export const TOKEN = 'bench';
export const LIMIT_MS = 60_000;

export const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

export function figure(value, unit = 'ms') {
  if (typeof value !== 'number') return value ?? '–';
  return `${value.toLocaleString('en', value < 100 ? { maximumSignificantDigits: 2 } : { maximumFractionDigits: 0 })} ${unit}`.trim();
}

/** Runs each in turn, `rounds` times over. One that fails is not run again, and has its reason for a figure. */
export async function alternate(rounds, contenders) {
  const runs = Object.fromEntries(Object.keys(contenders).map((name) => [name, []]));
  const failures = {};
  for (let round = 0; round < rounds; round++) {
    for (const [name, run] of Object.entries(contenders)) {
      if (!(name in failures))
        await run().then(
          (value) => runs[name].push(value),
          (error) => (failures[name] = error.message.split('\n')[0]),
        );
    }
  }
  const middle = (values) =>
    typeof values[0] === 'number'
      ? median(values)
      : Object.fromEntries(
          Object.keys(values[0]).map((key) => [key, median(values.map((each) => each[key]))]),
        );
  return Object.fromEntries(
    Object.entries(runs).map(([name, values]) => [name, failures[name] ?? middle(values)]),
  );
}

export function start([command, ...args], { home = newHome(), env } = {}) {
  const bare = {
    PATH: process.env.PATH,
    HOME: home,
    MCP_AUTO_OPEN_ENABLED: 'false',
    MCP_INSPECTOR_SECRET_STORE: 'file',
  };
  return spawn(command, args, { cwd: home, env: { ...bare, ...env } });
}

/** Rejects unless the command succeeds. */
export async function run(command, options) {
  const began = performance.now();
  const child = start(command, options);
  const [stdout, stderr, [code]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'close'),
  ]);
  if (code !== 0) throw new Error(`exit ${code}: ${stderr.trim().split('\n').at(-1)}`);
  return { ms: performance.now() - began, stdout };
}

export const bareClient = (method, tool, calls, command = server()) => [
  NODE,
  script('bare-client.mjs'),
  method,
  tool,
  String(calls),
  ...command,
];

/** The median time of a call by the bare client. */
export const bareCall = async (tool, calls = 1, command) =>
  median(JSON.parse((await run(bareClient('tools/call', tool, calls, command))).stdout));

async function freePort() {
  const probe = createServer();
  await once(probe.listen(0, '127.0.0.1'), 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
}

/** Not `fetch`, whose failures cost enough to slow the launch that is timed. */
const isServed = (origin) =>
  new Promise((resolve) => {
    get(origin, { agent: false }, (response) =>
      resolve(text(response).then((page) => response.statusCode === 200 && page !== '')),
    ).on('error', () => resolve(false));
  });

/** Starts a web mode, hands it to `visit` once its page is served, and stops it. */
export async function serving(command, visit, options = {}) {
  const port = await freePort();
  const origin = `http://127.0.0.1:${port}`;
  const began = performance.now();
  const child = start(command, { ...options, env: { CLIENT_PORT: port, MCP_INSPECTOR_API_TOKEN: TOKEN } });
  const closed = once(child, 'exit');
  child.stdout.resume();
  child.stderr.resume();
  const api = async (name, input) => {
    const headers = { authorization: `Bearer ${TOKEN}`, 'content-type': 'application/json' };
    const init = { method: 'POST', headers, body: JSON.stringify(input) };
    const response = await fetch(`${origin}/api/operations/${name}`, init);
    if (!response.ok) throw new Error(await response.text());
    return (await response.json()).result;
  };
  try {
    while (!(await isServed(origin))) {
      if (child.exitCode !== null) throw new Error('did not start');
      await sleep(4);
    }
    return await visit({ origin, child, api, began, ms: performance.now() - began });
  } finally {
    child.kill();
    const timer = setTimeout(() => child.kill('SIGKILL'), 5000);
    await closed;
    clearTimeout(timer);
  }
}

/** The time from sending a call through our API until that shows it answered. */
export async function apiCall(api, id, name) {
  const began = performance.now();
  const { seq } = await api('calls.send', {
    server: id,
    method: 'tools/call',
    params: JSON.stringify({ name }),
  });
  for (
    let asked = 0, row;
    (row = (await api('trace.row', { server: id, seq })).row).outcome !== 'ok';
    asked++
  ) {
    if (row.outcome !== 'pending') throw new Error(row.reason ?? row.outcome);
    if (asked > 3) await sleep(5);
  }
  return performance.now() - began;
}

export async function apiMedian(api, id, calls) {
  const times = [];
  while (times.length < calls) times.push(await apiCall(api, id, 'echo'));
  return median(times);
}

export function printTable(title, head, rows) {
  const line = (cells) => `| ${cells.join(' | ')} |`;
  console.log([`\n## ${title}\n`, line(head), line(head.map(() => '---')), ...rows.map(line)].join('\n'));
}
