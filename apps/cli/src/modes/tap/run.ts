import { constants } from 'node:os';
import { InspectorError } from '@inspector/errors/error';
import type { Recorder } from '@inspector/tap/recorder';
import { tapStdio } from '@inspector/tap/stdio-tap';
import type { RemoteConfig, StdioConfig } from '@inspector/config/server';
import { portNumber } from '../../arguments/flags.ts';
import type { Invocation } from '../../arguments/mode.ts';
import { interruption, surviveBugs } from '../../lifetime.ts';
import { resolveTarget } from '../../target/resolve.ts';
import { printError, write } from '../../terminal.ts';
import { withCommands } from './commands.ts';
import { openTapFiles } from './files.ts';

const SOURCES = ['--server', '--server-url', '--config'] as const;
/** What a shell exits with. */
const NOT_FOUND = 127;
const NOT_EXECUTABLE = 126;
const SIGNALLED = 128;
/** Node ignores the first, and starts its debugger on the second. */
const UNREPEATABLE_SIGNALS = new Set(['SIGPIPE', 'SIGUSR1']);

interface Exit {
  status: number;
  signal?: string;
}

async function runCommand(config: StdioConfig, recorder: Recorder): Promise<Exit> {
  const ending = await tapStdio(config, recorder);
  if (ending.type === 'error') {
    const { message = ending.error.message, hint = '' } = ending.failure ?? {};
    printError(recorder.secrets.mask(`Inspector's tap: ${message}\n  ${hint}`));
    return { status: ending.error.code === 'ENOENT' ? NOT_FOUND : NOT_EXECUTABLE };
  }
  const { code, signal } = ending;
  if (signal === null) return { status: code ?? 1 };
  const number = Object.entries(constants.signals).find(([name]) => name === signal)?.[1] ?? 0;
  return { status: SIGNALLED + number, signal: UNREPEATABLE_SIGNALS.has(signal) ? undefined : signal };
}

async function runProxy(
  config: RemoteConfig,
  port: number | undefined,
  recorder: Recorder,
  ended: Promise<never>,
): Promise<Exit> {
  const interrupted = interruption();
  const { tapHttp } = await import('@inspector/tap/http-tap');
  const tap = await tapHttp(config, port, recorder);
  recorder.append({ type: 'status', status: { state: 'connecting' } });
  await write(process.stdout, `${tap.url}\n`);
  if (process.stderr.isTTY)
    printError('Set the address above as the server URL in the host. Ctrl-C stops the tap.');
  if (Object.keys(config.headers).length > 0 || config.certFile || new URL(config.url).password !== '')
    printError('A tap adds no headers or credentials. The host must send its own.');
  await Promise.race([interrupted, ended]).finally(() => tap.close());
  recorder.append({ type: 'status', status: { state: 'disconnected' } });
  return { status: 0 };
}

export async function run(invocation: Invocation): Promise<number> {
  const { flags } = invocation;
  if (invocation.target.length === 0 && !SOURCES.some((flag) => flags.has(flag))) {
    throw new InspectorError('--tap needs a server: a command or a URL.', {
      hint: 'For example: inspector --tap -- node build/index.js',
    });
  }
  const target = await resolveTarget(invocation, { inheritsEnv: true });
  const { config } = target;
  const port = portNumber('--port', flags.get('--port'));
  if (config.type === 'stdio' && port !== undefined)
    throw new InspectorError('--port needs a URL as the target. The tap of a command uses stdin and stdout.');

  const files = openTapFiles(flags, target);
  surviveBugs(files.recorder.report);
  const { recorder } = files;
  // The host that started us has already chosen the environment.
  const inheritance = flags.has('--host-env') ? {} : { inheritEnv: true };
  const running = withCommands(config, recorder, (ended) =>
    config.type === 'stdio'
      ? runCommand({ ...config, ...inheritance }, recorder)
      : runProxy(config, port, recorder, ended),
  );
  const { status, signal } = await running.finally(() => files.close());
  if (signal !== undefined) process.kill(process.pid, signal);
  return status;
}
