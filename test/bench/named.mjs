import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { alternate, figure, printTable, run } from './measure.mjs';
import { COMMANDS, MCPDO, newHome, NODE, PEER, server } from './setup.mjs';

const BUDGET = 5;

export async function named() {
  const home = newHome();
  const [command, ...args] = server();
  writeFileSync(join(home, 'servers.json'), JSON.stringify({ mcpServers: { shop: { command, args } } }));
  const timed = (words) => async () => (await run(words, { home })).ms;
  try {
    await run([...MCPDO, '--config', 'servers.json', 'connect', 'shop'], { home });
    await run([...COMMANDS.ours, '@shop', 'connect', '--config', 'servers.json'], { home });
    const times = await alternate(15, {
      floor: timed([NODE, '-e', '0']),
      peer: timed([...MCPDO, '@shop', 'tools/call', 'echo']),
      ours: timed([...COMMANDS.ours, '@shop', 'call', 'echo']),
    });
    const ratio = times.peer / times.ours;
    const figures = [times.peer, times.ours, times.floor].map((time) => figure(time));
    printTable(
      'A call on a named connection',
      [`${PEER}, \`mcpdo\``, '`inspector @shop call`', '`node -e 0`', 'Ratio', 'Budget', 'Verdict'],
      [[...figures, `${ratio.toFixed(1)}×`, `${BUDGET}× faster`, ratio >= BUDGET ? 'met' : '**missed**']],
    );
  } finally {
    await Promise.allSettled([
      run([...MCPDO, 'daemon', 'stop'], { home }),
      run([...COMMANDS.ours, '@shop', 'stop'], { home }),
    ]);
  }
}
