// Windows has no process groups or signals. `taskkill` ends a tree, which it can find only while the root lives.
// It may be missing, forbidden by a policy or stuck, so its caller must end the root as well.

import { spawn, spawnSync } from 'node:child_process';
import { win32 } from 'node:path';

const LIMIT_MS = 3000;
const OPTIONS = { stdio: 'ignore', windowsHide: true } as const;

/** By its whole path, since Windows would first look in the working directory. */
const commandFor = (pid: number): [file: string, args: string[]] => [
  win32.join(process.env.SYSTEMROOT ?? 'C:\\Windows', 'System32', 'taskkill.exe'),
  ['/pid', String(pid), '/T', '/F'],
];

/** Resolves within the limit, whatever happens. */
export function taskkill(pid: number): Promise<void> {
  let timer: NodeJS.Timeout | undefined;
  return new Promise<unknown>((resolve) => {
    const child = spawn(...commandFor(pid), OPTIONS)
      .on('exit', resolve)
      .on('error', resolve);
    timer = setTimeout(() => resolve(child.kill('SIGKILL')), LIMIT_MS);
  }).then(
    () => clearTimeout(timer),
    // Node throws some errors of a start, such as when a policy blocks the program.
    () => {},
  );
}

export function taskkillSync(pid: number): void {
  spawnSync(...commandFor(pid), { ...OPTIONS, timeout: LIMIT_MS, killSignal: 'SIGKILL' });
}
