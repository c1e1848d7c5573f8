import { setTimeout as sleep } from 'node:timers/promises';
import { FLOOD_ROWS } from './floods.mjs';
import { alternate, bareClient, figure, printTable, run, serving } from './measure.mjs';
import { launchUntilUsable, withPage } from './pages.mjs';
import { both, cellsOf, compared, faster, times } from './rows.mjs';
import { COMMANDS, installedSize, MODULES, newHome, NODE, PEER, server } from './setup.mjs';

const BARE_SERVER =
  "require('http').createServer((_, response) => response.end('page')).listen(process.env.CLIENT_PORT, '127.0.0.1')";
const served = (command, options) => serving(command, ({ ms }) => ms, options);

/** A home for each in which its web UI has run, and where it may keep what it likes. No budget counts these. */
async function usedHomes() {
  const homes = { peer: newHome(), ours: newHome() };
  for (const [name, home] of Object.entries(homes)) await serving(COMMANDS[name], () => sleep(500), { home });
  return homes;
}

function lister(tools) {
  let expected;
  const timed = async (command, options) => {
    const { ms, stdout } = await run(command, options);
    if (stdout.match(/"inputSchema"/g).length !== tools) throw new Error('tools are missing');
    return { ms, stdout };
  };
  return {
    floor: async () => {
      const { ms, stdout } = await timed(bareClient('tools/list', '', 1, server(tools)));
      expected = stdout;
      return ms;
    },
    ask: async (name, options) => {
      const command = [...COMMANDS[name], '--cli', ...server(tools), '--method', 'tools/list'];
      const { ms, stdout } = await timed(command, options);
      if (name === 'ours' && expected && stdout !== expected) throw new Error('not what the floor prints');
      return ms;
    },
  };
}

async function listing(work, tools, rounds) {
  const { floor, ask } = lister(tools);
  const row = compared(work, await alternate(rounds, { floor, ...both(ask) }));
  const budget = `3× faster, or within 1.15× the floor; is ${times(row.overFloor, 2)}`;
  return { ...row, budget, isMet: row.lead >= 3 || row.overFloor <= 1.15 };
}

async function again(measure) {
  const homes = await usedHomes();
  const figures = await alternate(
    7,
    both((name) => measure(name, { home: homes[name] })),
  );
  return compared('the same in a home that was used before', figures);
}

const ROWS = {
  list: async () => [await listing('`--cli … tools/list`, 6 tools', 6, 15), await again(lister(6).ask)],
  'list-many': async () => [await listing('`--cli … tools/list`, 10,000 tools', 10_000, 11)],
  async launch() {
    const launch = (name, options) => served(COMMANDS[name], options);
    const figures = await alternate(11, { ...both(launch), floor: () => served([NODE, '-e', BARE_SERVER]) });
    return [
      faster(compared('launch until the page is served', figures), 2.5),
      await again(launch),
      compared('launch until the page offers to connect', await alternate(3, both(launchUntilUsable))),
    ];
  },
  async tools() {
    const paint = (name) =>
      withPage(name, 10_000, async (page) => {
        const ms = await page.connect();
        const whole = name === 'ours' ? await page.whole() : ms;
        await sleep(1000);
        return { ms, whole, key: await page.filter() };
      });
    const figures = await alternate(5, { ...both(paint), floor: lister(10_000).floor });
    return [
      faster(compared('connect until 10,000 tools are painted', figures), 15),
      compared('until all of them can be scrolled to and filtered', figures, 'whole'),
      {
        ...compared('a filter keystroke among them', { ...figures, floor: undefined }, 'key'),
        budget: 'two frames, 33 ms',
        isMet: figures.ours.key <= 1000 / 30,
      },
    ];
  },
  ...FLOOD_ROWS,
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
        return { size: sizes.reduce((sum, size) => sum + size, 0) / 1000 };
      });
    const figures = await alternate(1, both(loaded));
    const row = compared('JavaScript until the tools are shown', figures, 'size', 'kB');
    return [{ ...row, budget: '500 kB', isMet: figures.ours.size <= 500 }];
  },
  size() {
    const [peer, ours] = [MODULES.peer, MODULES.ours].map(installedSize);
    const cell = ({ megabytes, packages }) => `${megabytes.toFixed(1)} MB, ${figure(packages, 'packages')}`;
    const lead = peer.megabytes / ours.megabytes;
    return [
      {
        work: 'installed size',
        peer: cell(peer),
        ours: cell(ours),
        lead,
        budget: '15 MB',
        isMet: ours.megabytes <= 15,
      },
    ];
  },
};

export async function budgets(isChosen) {
  const rows = [];
  for (const [name, measure] of Object.entries(ROWS)) if (isChosen(name)) rows.push(...(await measure()));
  if (rows.length > 0)
    printTable(
      'Budgets',
      ['Work', PEER, 'Inspector', 'Floor', 'Ratio', 'Budget', 'Verdict'],
      rows.map(cellsOf),
    );
}
