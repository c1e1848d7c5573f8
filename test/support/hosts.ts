// The hosts that `npm run test:hosts` installs. No other copy on the machine is ever on their PATH.

import { readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { networkInterfaces } from 'node:os';
import { delimiter, join } from 'node:path';
import { folder, NODE, ROOT } from './process.ts';

/** The variables with which Inspector finds the hosts. */
export function hostsEnvironment(): { PATH: string } {
  if (Object.keys(networkInterfaces()).some((name) => name !== 'lo'))
    throw new Error('Hosts may be run only offline: use npm run test:hosts.');
  const tools = folder();
  // Gemini CLI needs a newer Node than Inspector does.
  symlinkSync(process.env.TEST_NODE ?? NODE, join(tools, 'node'));
  return { PATH: [join(ROOT, '.cache/hosts/node_modules/.bin'), tools].join(delimiter) };
}

/** The processes that have a folder in their environment or command line. */
export function processesIn(path: string): string[] {
  return readdirSync('/proc')
    .filter((pid) => /^\d+$/.test(pid))
    .flatMap((pid) => {
      try {
        const [line, env] = ['cmdline', 'environ'].map((name) =>
          readFileSync(`/proc/${pid}/${name}`, 'utf8'),
        );
        return `${line}${env}`.includes(path) ? [line?.replaceAll('\0', ' ') ?? ''] : [];
      } catch {
        return [];
      }
    });
}
