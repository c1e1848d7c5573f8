// The executable. Each mode is imported only when chosen, so that it pays for nothing but itself.

import { toInspectorError } from '@inspector/errors/error';
import manifest from '../../../package.json' with { type: 'json' };
import { portNumber } from './arguments/flags.ts';
import { ONE_SHOT_MODES } from './arguments/options.ts';
import { modeOf, splitArguments, type Invocation } from './arguments/split.ts';
import { errorLine, errorText, exitCodeOf } from './error-line.ts';
import { endWithNpmShell } from './npm-shell.ts';
import { exitWhenWritten } from './signals.ts';
import { printError, write } from './terminal.ts';

/** Takes the token out of our environment, so that no child inherits it. */
function takeToken(): string | undefined {
  const token = process.env.MCP_INSPECTOR_API_TOKEN || process.env.MCP_PROXY_AUTH_TOKEN || undefined;
  delete process.env.MCP_INSPECTOR_API_TOKEN;
  delete process.env.MCP_PROXY_AUTH_TOKEN;
  return token;
}

async function informationAskedFor({ mode, flags }: Invocation): Promise<string | undefined> {
  if (flags.has('--help')) return (await import('./arguments/help.ts')).helpText(mode);
  if (flags.has('--version')) return manifest.version;
  const shell = flags.get('--completion');
  return shell && (await import('./arguments/completion.ts')).completionScript(shell);
}

/** Resolves with the exit status, or with none if the process is to run for as long as it has work. */
async function run(invocation: Invocation): Promise<number | undefined> {
  const { mode, flags } = invocation;
  const token = takeToken();
  const information = await informationAskedFor(invocation);
  if (information !== undefined) {
    await write(process.stdout, `${information}\n`);
    return 0;
  }
  // `--cli` has one server and one request, so a thread would spare nobody a wait, and cost its own start.
  if (mode !== 'cli' && mode !== 'tap')
    (await import('@inspector/trace/threads')).useWorkers(new URL('worker.js', import.meta.url));
  if (mode === 'web') return (await import('./web/run-web.ts')).runWeb(invocation, token);
  if (mode === 'cli') return (await import('./one-shot/run-cli.ts')).runCli(invocation);
  if (mode === 'tui') return (await import('./tui/run-tui.ts')).runTerminal(invocation);
  if (mode === 'check') return (await import('./check/run-check.ts')).runCheck(invocation);
  if (mode === 'test') return (await import('./test-mode/run-test.ts')).runTest(invocation);
  if (mode === 'chat') return (await import('./chat/run-chat.ts')).runChat(invocation);
  if (mode === 'tap') return (await import('./tap/run-tap.ts')).runTap(invocation);
  const port = portNumber('--port', flags.get('--port'));
  const { runSample } = await import('@inspector/sample/run');
  await runSample({ transport: flags.get('--transport') ?? 'stdio', port });
  return undefined;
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
    const isCli = ONE_SHOT_MODES.includes(modeOf(argv));
    if (!isCli || process.stderr.isTTY) printError(errorText(error));
    if (isCli) printError(errorLine(error));
    status = exitCodeOf(error);
  }
  if (status !== undefined) exitWhenWritten(status);
}

void main(process.argv.slice(2));
