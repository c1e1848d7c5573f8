// Ten times the skills, and ten times the events.

import { run } from './measure.mjs';
import { COMMANDS, NODE, script } from './setup.mjs';

const PEAK_AT_EXIT =
  'data:text/javascript,process.on("exit",()=>console.log("\\npeak",process.resourceUsage().maxRSS))';

/** Fails unless the command prints `count` lines of JSON. */
const printing = (count, flags) => async () => {
  const target = ['--', NODE, script('../fixtures/extensions-server.mjs')];
  const words = ['--cli', '--protocol-era', 'modern', ...flags.map(String), ...target];
  const { ms, stdout } = await run([NODE, '--import', PEAK_AT_EXIT, COMMANDS.ours[1], ...words]);
  const printed = stdout.match(/^\{/gm)?.length;
  if (printed !== count) throw new Error(`printed ${printed} lines of ${count}`);
  return { ms, backend: (/peak (\d+)/.exec(stdout)[1] * 1024) / 1e6 };
};

const verifying = (count) =>
  printing(count, [
    '--method',
    'skills/list',
    '--verify',
    '--skill-catalog-max-skills',
    count,
    '-e',
    `SKILLS=${count}`,
  ]);

const streaming = (count) =>
  printing(count, [
    '--method',
    'events/stream',
    '--event-name',
    'steady',
    '--event-arg',
    `count=${count}`,
    '--max-events',
    count,
  ]);

export const extensionPairs = {
  '100 skills verified': [verifying(100), verifying(1000)],
  'a stream of 10,000 events': [streaming(10_000), streaming(100_000)],
};
