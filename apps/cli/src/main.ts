// The executable. Each mode is imported only when chosen, so that it pays for nothing but itself.

import { toInspectorError } from '@inspector/errors/error';
import manifest from '../../../package.json' with { type: 'json' };
import type { Invocation } from './arguments/mode.ts';
import { modeOf, splitArguments } from './arguments/split.ts';
import { keepCompiledCode } from './compile-cache.ts';
import { errorLine, errorText, exitCodeOf } from './exit.ts';
import { takeToken } from './official/options.ts';
import { endWithNpmShell, exitWhenWritten } from './lifetime.ts';
import { printError, write } from './terminal.ts';

async function informationAskedFor({ mode, flags }: Invocation): Promise<string | undefined> {
  if (flags.has('--help')) return (await import('./arguments/help.ts')).helpText(mode);
  if (flags.has('--version')) return manifest.version;
  const shell = flags.get('--completion');
  return shell && (await import('./arguments/completion.ts')).completionScript(shell);
}

/** Resolves with the exit status, or with none if the process is to run for as long as it has work. */
async function run(invocation: Invocation): Promise<number | undefined> {
  const { mode } = invocation;
  takeToken();
  const information = await informationAskedFor(invocation);
  if (information !== undefined) {
    await write(process.stdout, `${information}\n`);
    return 0;
  }
  keepCompiledCode();
  if (!mode.isSingleThreaded)
    (await import('@inspector/workers/threads')).useWorkers(new URL('worker.js', import.meta.url));
  return (await mode.load()).run(invocation);
}

async function main(argv: string[]): Promise<void> {
  // A reader that has gone must not crash us while a server is still running. `write` reports the rest.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});
  endWithNpmShell();
  let status: number | undefined;
  try {
    status = await run(splitArguments(argv));
  } catch (thrown) {
    const error = toInspectorError(thrown);
    const { isOneShot } = modeOf(argv);
    if (!isOneShot || process.stderr.isTTY) printError(errorText(error));
    if (isOneShot) printError(errorLine(error));
    status = exitCodeOf(error);
  }
  if (status !== undefined) exitWhenWritten(status);
}

void main(process.argv.slice(2));
