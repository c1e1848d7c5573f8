import { setTimeout as sleep } from 'node:timers/promises';
import { alternate, bareCall, bareClient, figure, printTable, run, serving } from './measure.mjs';
import { withPage } from './pages.mjs';
import { COMMANDS, installedSize, MODULES, NODE, server } from './setup.mjs';

const BARE_SERVER =
  "require('http').createServer((_, response) => response.end('page')).listen(process.env.CLIENT_PORT, '127.0.0.1')";
const both = (measure) => ({ peer: () => measure('peer'), ours: () => measure('ours') });
const part = (value, key) => (typeof value === 'object' ? value[key] : value);
const verdict = (isMet) => (isMet ? 'met' : '**missed**');

function faster(work, figures, times, key = 'ms') {
  const [peer, ours, floor] = ['peer', 'ours', 'floor'].map((name) => part(figures[name], key));
  const ratio = peer / ours;
  return [
    work,
    figure(peer),
    figure(ours),
    figure(floor),
    Number.isNaN(ratio) ? '–' : `${ratio.toFixed(1)}×`,
    `${times}× faster`,
    verdict(ratio >= times),
  ];
}

async function listing(work, tools) {
  const timed = async (command) => {
    const { ms, stdout } = await run(command);
    if (stdout.match(/"inputSchema"/g).length !== tools) throw new Error('tools are missing');
    return ms;
  };
  const ask = (name) => timed([...COMMANDS[name], '--cli', ...server(tools), '--method', 'tools/list']);
  return [
    faster(
      work,
      await alternate(15, {
        ...both(ask),
        floor: () => timed(bareClient('tools/list', '', 1, server(tools))),
      }),
      3,
    ),
  ];
}

const call = (name, tool) =>
  withPage(name, 6, async (page) => {
    await page.connect();
    const ms = await page.call(tool);
    await sleep(500);
    const kept = name === 'ours' ? (await page.api('servers.get', { server: 's1' })).trace.rows.logs : 0;
    return { ms, kept, ...(await page.measures()) };
  });

const calls = (rounds, tool) =>
  alternate(rounds, { ...both((name) => call(name, tool)), floor: () => bareCall(tool) });

const ROWS = {
  list: () => listing('`--cli … tools/list`, 6 tools', 6),
  'list-many': () => listing('the same with 10,000 tools', 10_000),
  async launch() {
    const served = (command) => serving(command, ({ ms }) => ms);
    const figures = await alternate(15, {
      ...both((name) => served(COMMANDS[name])),
      floor: () => served([NODE, '-e', BARE_SERVER]),
    });
    return [faster('launch until the page is served', figures, 1.5)];
  },
  async tools() {
    const paint = (name) =>
      withPage(name, 10_000, async (page) => {
        const ms = await page.connect();
        await sleep(1000);
        return { ms, key: await page.filter() };
      });
    const floor = async () => (await run(bareClient('tools/list', '', 1, server(10_000)))).ms;
    const figures = await alternate(5, { ...both(paint), floor });
    const keystroke = faster('a filter keystroke among them', { ...figures, floor: undefined }, 1, 'key');
    return [
      faster('connect until 10,000 tools are painted', figures, 10),
      [...keystroke.slice(0, -2), 'two frames, 33 ms', verdict(figures.ours.key <= 1000 / 30)],
    ];
  },
  logs: async () => [
    faster('300 log notifications until the result is painted', await calls(5, 'logs_300'), 50),
  ],
  async flood() {
    const figures = await calls(5, 'logs_100000');
    const { ms, kept, longestTask } = figures.ours;
    const [work, peer, ours, floor, ratio] = faster('100,000 notifications', figures, 1);
    const task = longestTask > 0 ? `longest task ${figure(longestTask)}` : 'no task of 50 ms';
    return [
      [
        work,
        peer,
        `${figure(kept, 'kept')}; ${task}`,
        '–',
        '–',
        'all kept; no task over 100 ms',
        verdict(kept === 100_000 && longestTask <= 100),
      ],
      [
        'the same, until the result is painted',
        peer,
        ours,
        floor,
        ratio,
        `2× the floor; is ${(ms / figures.floor).toFixed(1)}×`,
        verdict(ms <= 2 * figures.floor),
      ],
    ];
  },
  async million() {
    const { ours, floor } = await alternate(3, {
      ours: () => call('ours', 'logs_1000000'),
      floor: () => bareCall('logs_1000000'),
    });
    const { ms, kept, backend, heap } = ours;
    const figures = `${figure(ms)}; ${figure(kept, 'kept')}; backend ${figure(backend, 'MB')}, page ${figure(heap, 'MB')}`;
    return [
      [
        '1,000,000 notifications',
        'not run',
        ms ? figures : ours,
        figure(floor),
        '–',
        'all kept; 400 MB, 150 MB',
        verdict(kept === 1e6 && backend <= 400 && heap <= 150),
      ],
    ];
  },
  result: async () => [faster('a 10 MB result painted', await calls(5, 'text_10'), 8)],
  async huge() {
    const figures = await calls(3, 'text_100');
    const [work, peer, ours, floor, ratio] = faster('a 100 MB result painted', figures, 1);
    const { longestTask } = figures.ours;
    return [
      [
        work,
        peer,
        `${ours}; longest task ${figure(longestTask)}`,
        floor,
        ratio,
        'works; no task of a second',
        verdict(longestTask < 1000),
      ],
    ];
  },
  async script() {
    const loaded = (name) =>
      withPage(name, 6, async ({ connect, page }) => {
        await connect();
        await sleep(1000);
        const sizes = await page.evaluate(() =>
          performance
            .getEntriesByType('resource')
            .map((each) => (each.name.endsWith('.js') ? each.decodedBodySize : 0)),
        );
        return sizes.reduce((sum, size) => sum + size, 0) / 1000;
      });
    const { peer, ours } = await alternate(1, both(loaded));
    return [
      [
        'JavaScript until the tools are shown',
        figure(peer, 'kB'),
        figure(ours, 'kB'),
        '–',
        `${(peer / ours).toFixed(1)}×`,
        '600 kB',
        verdict(ours <= 600),
      ],
    ];
  },
  size() {
    const [peer, ours] = [MODULES.peer, MODULES.ours].map(installedSize);
    const cell = ({ megabytes, packages }) => `${figure(megabytes, 'MB')}, ${packages} packages`;
    return [
      [
        'installed size',
        cell(peer),
        cell(ours),
        '–',
        `${(peer.megabytes / ours.megabytes).toFixed(1)}×`,
        '15 MB, 5 packages',
        verdict(ours.megabytes <= 15 && ours.packages <= 5),
      ],
    ];
  },
};

export async function budgets(isChosen) {
  const rows = [];
  for (const [name, measure] of Object.entries(ROWS)) if (isChosen(name)) rows.push(...(await measure()));
  if (rows.length > 0)
    printTable(
      'Budgets',
      ['Work', 'Official 2.12', 'Inspector', 'Floor', 'Ratio', 'Budget', 'Verdict'],
      rows,
    );
}
