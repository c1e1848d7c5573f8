// Runs a Windows program as if it were one of Linux. SIGTERM reaches it as Ctrl-C.
// Windows' Node cannot open a Unix pipe, so its output goes through files in the folder HOME.
//
//     node in-wine.mjs PROGRAM [ARGUMENTS]

import { spawn } from 'node:child_process';
import { mkdtempSync, openSync, readSync, watch } from 'node:fs';
import { join } from 'node:path';

const folder = mkdtempSync(join(process.env.HOME, 'output-'));
const outputs = ['stdout', 'stderr'].map((name) => {
  const path = join(folder, name);
  const [writer, reader] = [openSync(path, 'a'), openSync(path, 'r')];
  const copy = () => {
    const buffer = Buffer.alloc(65_536);
    const size = readSync(reader, buffer);
    if (size === 0) return;
    process[name].write(buffer.subarray(0, size));
    copy();
  };
  return { writer, copy, watcher: watch(path, copy) };
});

const child = spawn('wine', process.argv.slice(2), {
  stdio: ['ignore', ...outputs.map(({ writer }) => writer)],
});
process.on('SIGTERM', () => child.kill('SIGINT'));
child.on('exit', (code) => {
  for (const { copy, watcher } of outputs) {
    watcher.close();
    copy();
  }
  process.exitCode = code ?? 1;
});
