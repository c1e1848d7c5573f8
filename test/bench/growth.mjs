// Whether time and memory grow faster than the work, and whether anything is left behind.

import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { connect } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { cliPairs } from './cli-growth.mjs';
import {
  alternate,
  apiCall,
  apiMedian,
  figure,
  median,
  printTable,
  serving,
  start,
  TOKEN,
} from './measure.mjs';
import { withPage } from './pages.mjs';
import { COMMANDS, NODE, script, server } from './setup.mjs';

const inPage = (tools, tool) => () =>
  withPage('ours', tools, async (page) => {
    await page.connect();
    const ms = await (tool ? page.call(tool) : page.whole());
    return { ms, ...(await page.measures()) };
  });

export async function growth() {
  const pairs = {
    '10,000 tools, all in the page': [inPage(10_000), inPage(100_000)],
    '100,000 notifications': [inPage(6, 'logs_100000'), inPage(6, 'logs_1000000')],
    'a 10 MB result': [inPage(6, 'text_10'), inPage(6, 'text_100')],
    ...(await cliPairs()),
  };
  const rows = [];
  for (const [work, [usual, tenfold]] of Object.entries(pairs)) {
    const { small, large } = await alternate(1, { small: usual, large: tenfold });
    const cell = (key, unit) =>
      `${figure(small[key], unit)} → ${figure(large[key], unit)} (${(large[key] / small[key]).toFixed(1)}×)`;
    rows.push([work, cell('ms', 'ms'), cell('backend', 'MB')]);
  }
  printTable('Ten times the work', ['From', 'Time', 'Peak memory of the process'], rows);
}

/** A page that has opened its socket and reads nothing more. */
async function stalledTab(origin) {
  const { host, port } = new URL(origin);
  const socket = connect(port, '127.0.0.1').on('error', () => {});
  const headers = {
    host,
    upgrade: 'websocket',
    connection: 'upgrade',
    'sec-websocket-version': 13,
    'sec-websocket-key': `${'A'.repeat(22)}==`,
    authorization: `Bearer ${TOKEN}`,
  };
  socket.write(
    `GET /api/events HTTP/1.1\r\n${Object.entries(headers)
      .map((pair) => `${pair.join(': ')}\r\n`)
      .join('')}\r\n`,
  );
  const [head] = await once(socket, 'data');
  if (!String(head).startsWith('HTTP/1.1 101')) throw new Error('The socket was refused.');
  return socket.pause();
}

async function holdings({ pid, stderr }) {
  // Time for idle connections to be closed.
  await sleep(5000);
  process.kill(pid, 'SIGUSR2');
  const heap = /heap (\d+)/.exec((await once(stderr, 'data'))[0])[1] / 1e6;
  const children = readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').split(' ').filter(Boolean);
  return {
    children,
    cells: [children.length, readdirSync(`/proc/${pid}/fd`).length, `${heap.toFixed(1)} MB`],
  };
}

async function whileFlooding(api, flooding, other) {
  const state = { isFlooding: true };
  const flood = apiCall(api, flooding, 'logs_1000000').then(() => (state.isFlooding = false));
  const times = [];
  while (state.isFlooding) times.push(await apiCall(api, other, 'echo'));
  await flood;
  return times;
}

async function whileFloodingOverHttp(api, other) {
  const remote = start(server(6, 'http'));
  try {
    const url = String((await once(remote.stdout, 'data'))[0]).trim();
    const { id } = await api('servers.add', {
      name: 'remote',
      config: { type: 'http', url },
      save: false,
    });
    await api('servers.restart', { server: id });
    return await whileFlooding(api, id, other);
  } finally {
    remote.kill();
  }
}

async function soaked({ api, child, origin }) {
  const [command, ...args] = server();
  const ids = [];
  while (ids.length < 21)
    ids.push(
      (
        await api('servers.add', {
          name: `s${ids.length}`,
          config: { type: 'stdio', command, args },
          save: false,
        })
      ).id,
    );
  // The first removal loads code, which would look like a leak.
  await api('servers.remove', { server: ids.pop() });
  const restartAll = async (times) => {
    for (const id of Array.from({ length: times }, () => ids).flat()) {
      await api('servers.restart', { server: id });
      await apiCall(api, id, 'echo');
    }
  };
  const tab = await stalledTab(origin);
  const rows = [];
  let last;
  for (const [label, times] of [
    ['20 servers and a stalled tab', 1],
    ['after 200 restarts', 10],
    ['after 200 more', 10],
  ]) {
    await restartAll(times);
    last = await holdings(child);
    rows.push([label, ...last.cells]);
  }
  const restarted = ids.splice(2);
  for (const id of restarted) await api('servers.remove', { server: id });
  rows.push([`after ${restarted.length} of them are removed`, ...(await holdings(child)).cells]);
  const quiet = await apiMedian(api, ids[1], 500);
  const during = {
    stdio: await whileFlooding(api, ids[0], ids[1]),
    HTTP: await whileFloodingOverHttp(api, ids[1]),
  };
  tab.destroy();
  return { rows, quiet, during, children: last.children };
}

export async function soak() {
  const { rows, quiet, during, children } = await serving(
    [NODE, '--expose-gc', '--import', script('heap-on-signal.mjs'), COMMANDS.ours[1]],
    soaked,
  );
  printTable('Soak', ['When', 'Child processes', 'File descriptors', 'Live heap'], rows);
  const left = readdirSync('/proc').filter((pid) => children.includes(pid));
  console.log(`\nProcesses left after Inspector ended: ${left.length}.`);
  console.log(`A call to one server takes ${figure(quiet)}.`);
  for (const [transport, times] of Object.entries(during))
    console.log(
      `While another floods over ${transport} it takes ${figure(median(times))}, and at worst ${figure(Math.max(...times))}.`,
    );
}
