import { connectionError } from '@inspector/client/failures';
import type { ServerConfig } from '@inspector/config/server';
import type { Failure } from '@inspector/protocol/status';
import { outputLine } from '@inspector/trace/output-text';
import type { Trace } from '@inspector/trace/trace';
import { ServerCommands } from '@inspector/transport/commands/server-commands';
import { DebuggerWatch } from '@inspector/transport/debugger';
import { onInterruption } from '../../lifetime.ts';
import { printError } from '../../terminal.ts';

/** Runs a server's build and start commands around `work`, whose `ended` rejects if the started process exits. */
export async function withCommands<Result>(
  config: ServerConfig,
  trace: Trace,
  work: (ended: Promise<never>) => Promise<Result>,
): Promise<Result> {
  let exited = (_failure: Failure): void => {};
  const ended = new Promise<never>((_, reject) => {
    exited = (failure) => reject(connectionError(trace.secrets.maskStrings(failure)));
  });
  if (!config.buildCommand && (config.type === 'stdio' || !config.startCommand)) return work(ended);
  ended.catch(() => {});
  trace.subscribe((event) => {
    if (event.type === 'stderr' && event.role) printError(outputLine(event) ?? '');
  });
  const watch = new DebuggerWatch(trace);
  watch.expect(config);
  const commands = new ServerCommands(trace, { isHeld: () => watch.suspendsTimeouts, exited });
  const stopping = new AbortController();
  const stopListening = onInterruption(() => stopping.abort());
  try {
    const failure = await commands.start(config, stopping.signal).finally(stopListening);
    if (!failure) return await work(ended);
    exited(failure);
    return await ended;
  } finally {
    await commands.stop();
  }
}
