// Work for `--cli`, each at its usual size and at ten times that.

import { run } from './measure.mjs';
import { COMMANDS, newHome, NODE, script, server } from './setup.mjs';

const PEAK_AT_EXIT =
  'data:text/javascript,process.on("exit",()=>console.log("\\npeak",process.resourceUsage().maxRSS))';
const EXTENSIONS = ['--protocol-era', 'modern', '--', NODE, script('../fixtures/extensions-server.mjs')];

/** Fails unless `countIn` finds `count` in what the command prints. */
const measuring =
  (line, target, { count, countIn, home }) =>
  async () => {
    const words = ['--cli', ...line.split(' '), ...target];
    const { ms, stdout } = await run([NODE, '--import', PEAK_AT_EXIT, COMMANDS.ours[1], ...words], { home });
    if (countIn(stdout) !== count) throw new Error(`did ${countIn(stdout)} of ${count}`);
    return { ms, backend: (/peak (\d+)/.exec(stdout)[1] * 1024) / 1e6 };
  };

const jsonLines = (stdout) => stdout.match(/^\{/gm)?.length;

async function reading(count) {
  const home = newHome();
  const record = `--method tools/call --tool-name logs_${count} --record a.jsonl -q`;
  await run([...COMMANDS.ours, '--cli', ...server(), ...record.split(' ')], { home });
  const countIn = (stdout) => Number(/tools\/call logs_(\d+)/.exec(stdout)?.[1]);
  return measuring('--recording a.jsonl --filter is:request', [], { count, countIn, home });
}

const verifying = (count) =>
  measuring(
    `--method skills/list --verify --skill-catalog-max-skills ${count} -e SKILLS=${count}`,
    EXTENSIONS,
    {
      count,
      countIn: jsonLines,
    },
  );

const streaming = (count) =>
  measuring(
    `--method events/stream --event-name steady --event-arg count=${count} --max-events ${count}`,
    EXTENSIONS,
    {
      count,
      countIn: jsonLines,
    },
  );

const loading = (count) =>
  measuring(
    `--method tools/call --tool-name echo --load --load-requests ${count} --load-interval 1`,
    ['--', ...server()],
    {
      count,
      countIn: (stdout) => JSON.parse(stdout.slice(0, stdout.lastIndexOf('peak'))).ok,
    },
  );

export const cliPairs = async () => ({
  'a recording of 100,000 events read': [await reading(100_000), await reading(1_000_000)],
  '100 skills verified': [verifying(100), verifying(1000)],
  'a stream of 10,000 events': [streaming(10_000), streaming(100_000)],
  'a load test of 50,000 calls': [loading(50_000), loading(500_000)],
});
