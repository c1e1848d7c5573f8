import { alternate, apiMedian, bareCall, figure, printTable, run, serving } from './measure.mjs';
import { COMMANDS, NODE, script, server } from './setup.mjs';

const CALLS = 2000;
/** The default of both Inspectors. */
const LOAD_SECONDS = 10;

export async function overhead() {
  const { floor, tap, api } = await alternate(5, {
    floor: () => bareCall('echo', CALLS),
    tap: () => bareCall('echo', CALLS, [...COMMANDS.ours, '--tap', '--', ...server()]),
    api: () => serving([...COMMANDS.ours, ...server()], (backend) => apiMedian(backend.api, 's1', CALLS)),
  });
  printTable(
    'Time added to a call',
    ['Way', 'Median round trip', 'Added'],
    [
      ['A bare client', figure(floor), '–'],
      ['Through `--tap`, recorded', figure(tap), figure(tap - floor)],
      ['Through the web API: one request to send it, one to read it', figure(api), figure(api - floor)],
    ],
  );
}

/** The budget holds for this many in flight, where the bare client is at least that much faster too. */
const BUDGET = { concurrency: 10, ratio: 2 };

function verdictOf({ bare, peer, ours }) {
  if (ours / peer >= BUDGET.ratio) return 'met';
  return bare / peer < BUDGET.ratio ? 'the server is the limit' : 'missed';
}

const throughputOf = (command) => async () => JSON.parse((await run(command)).stdout).throughput;

export async function load() {
  const rows = [];
  for (const concurrency of [1, 10, 100]) {
    const flags = `--method tools/call --tool-name echo --load --load-duration ${LOAD_SECONDS} --load-concurrency ${concurrency}`;
    const inspector = (name) => throughputOf([...COMMANDS[name], '--cli', ...server(), ...flags.split(' ')]);
    const rates = await alternate(3, {
      bare: throughputOf([
        NODE,
        script('bare-load.mjs'),
        String(concurrency),
        String(LOAD_SECONDS),
        ...server(),
      ]),
      peer: inspector('peer'),
      ours: inspector('ours'),
    });
    const { bare, peer, ours } = rates;
    rows.push([
      concurrency,
      ...[bare, peer, ours].map((rate) => figure(rate, '')),
      `${(ours / peer).toFixed(1)}×`,
      ...(concurrency === BUDGET.concurrency ? [`${BUDGET.ratio}×`, verdictOf(rates)] : ['–', '–']),
    ]);
  }
  printTable(
    '`--load`, in calls a second',
    ['In flight', 'A bare client', 'Official 2.19', 'Inspector', 'Ratio', 'Budget', 'Verdict'],
    rows,
  );
}
