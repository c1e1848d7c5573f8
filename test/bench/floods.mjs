// The rows for floods of notifications and for huge results.

import { setTimeout as sleep } from 'node:timers/promises';
import { alternate, bareCall, figure } from './measure.mjs';
import { withPage } from './pages.mjs';
import { both, compared, times } from './rows.mjs';

const MAX_BACKEND_MB = 400;
const TEN_MILLION = 10_000_000;
const TEN_MILLION_LIMIT_MS = 600_000;
/** A filter that takes longer to follow a flood is not live. */
const LIVE_MS = 1000;

const keptBy = async ({ api }) => (await api('servers.get', { server: 's1' })).trace.rows.logs;

const call = (name, tool) =>
  withPage(name, 6, async (page) => {
    await page.connect();
    const ms = await page.call(tool);
    await sleep(500);
    return { ms, kept: name === 'ours' ? await keptBy(page) : 0, ...(await page.measures()) };
  });

const calls = (rounds, tool) =>
  alternate(rounds, { ...both((name) => call(name, tool)), floor: () => bareCall(tool) });

/** As the Logs pane asks. */
async function filtered({ api }, filter) {
  const began = performance.now();
  const { total } = await api('trace.rows', { server: 's1', view: 'logs', filter, limit: 50 });
  return { total, ms: performance.now() - began };
}

/** One filter is kept up through the flood, as by an open pane. Another is new after it, and must read all. */
async function tenMillion(page) {
  await page.connect();
  const state = { isOver: false };
  const flood = page.call(`logs_${TEN_MILLION}`).finally(() => (state.isOver = true));
  // The steps whose numbers end so: one in ten thousand.
  const followed = '"9999 of"';
  const follow = async () => {
    const waits = [];
    for (; !state.isOver; await sleep(200)) waits.push((await filtered(page, followed)).ms);
    return Math.max(...waits);
  };
  const [ms, during] = await Promise.all([flood, follow()]);
  const after = await filtered(page, followed);
  const fresh = await filtered(page, `"Step ${TEN_MILLION - 2} of"`);
  if (after.total !== TEN_MILLION / 10_000 || fresh.total !== 1)
    throw new Error(`the filters found ${after.total} and ${fresh.total} rows`);
  return {
    ms,
    during,
    after: after.ms,
    fresh: fresh.ms,
    kept: await keptBy(page),
    ...(await page.measures()),
  };
}

const taskText = ({ longestTask }) =>
  longestTask > 0 ? `longest task ${figure(longestTask)}` : 'no task of 50 ms';

/** The row, with more about our run, if that had figures. */
const detailed = (row, { ours }, detail) =>
  typeof ours === 'object' ? { ...row, ours: `${row.ours}; ${detail(ours)}` } : row;

export const FLOOD_ROWS = {
  logs: async () => [
    compared('300 log notifications until the result is painted', await calls(3, 'logs_300')),
  ],
  async flood() {
    const figures = await calls(5, 'logs_100000');
    const row = compared('100,000 notifications until the result is painted', figures);
    return [
      {
        ...detailed(row, figures, (ours) => `${figure(ours.kept, 'kept')}; ${taskText(ours)}`),
        budget: `all kept, within 3× the floor; is ${times(row.overFloor)}`,
        isMet: figures.ours.kept === 100_000 && row.overFloor <= 3,
      },
    ];
  },
  async 'ten-million'() {
    const figures = await alternate(1, {
      ours: () => withPage('ours', 7, tenMillion, TEN_MILLION_LIMIT_MS),
    });
    const { kept, backend, during, after } = figures.ours;
    const memory = {
      ...compared('10,000,000 notifications: peak memory of the backend', figures, 'backend', 'MB'),
      peer: undefined,
    };
    const filter = {
      ...compared("a filter's slowest answer during them", figures, 'during'),
      peer: undefined,
    };
    return [
      {
        ...detailed(
          memory,
          figures,
          ({ ms, heap }) =>
            `${figure(kept, 'kept')} in ${figure(ms / 1000, 's')}; page ${figure(heap, 'MB')}`,
        ),
        budget: `all kept; ${MAX_BACKEND_MB} MB`,
        isMet: kept === TEN_MILLION && backend <= MAX_BACKEND_MB,
      },
      {
        ...detailed(
          filter,
          figures,
          ({ fresh }) => `after them ${figure(after)}, and a new filter ${figure(fresh)}`,
        ),
        budget: `live: follows within ${figure(LIVE_MS / 1000, 's')}`,
        isMet: Math.max(during, after) <= LIVE_MS,
      },
    ];
  },
  result: async () => [compared('a 10 MB result painted', await calls(3, 'text_10'))],
  async huge() {
    const figures = await calls(3, 'text_100');
    const { floor: _, ...backends } = figures;
    return [
      detailed(compared('a 100 MB result painted', figures), figures, taskText),
      {
        ...compared('peak memory of the backend for it', backends, 'backend', 'MB'),
        budget: `${MAX_BACKEND_MB} MB`,
        isMet: figures.ours.backend <= MAX_BACKEND_MB,
      },
    ];
  },
};
