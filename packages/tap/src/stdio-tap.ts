import type { StdioConfig } from '@inspector/config/server';
import type { Failure } from '@inspector/protocol/status';
import type { Trace } from '@inspector/trace/trace';
import { childEnvironment } from '@inspector/transport/stdio/environment';
import type { ChildEvent, Launch } from '@inspector/transport/stdio/launch';
import { StdioTransport } from '@inspector/transport/stdio/stdio-transport';
import { Conversation, passiveListener } from './conversation.ts';
import { hostReader } from './host-reader.ts';
import { type Ending, openPipe } from './stdio-pipe.ts';

/** Runs a server on our own stdin, stdout and stderr, and records what passes. */
export async function tapStdio(config: StdioConfig, trace: Trace): Promise<Ending & { failure?: Failure }> {
  const env = childEnvironment(config);
  trace.append({ type: 'status', status: { state: 'connecting' } });
  const conversation = new Conversation(trace, 'stdio');
  const host = hostReader(trace, conversation);
  let tell: (event: ChildEvent) => void = () => {};
  let failure: Failure | undefined;

  const pipe = openPipe(config, env, {
    input: (chunk) => trace.contain(() => host.push(chunk)),
    child: (event) => {
      const isEnd = event.type === 'exit' || event.type === 'error';
      if (isEnd) trace.contain(() => host.end());
      tell(event);
      if (!isEnd) return;
      const isOrderly = event.type === 'exit' && pipe.wasDismissed() && !event.code;
      const status = failure && !isOrderly ? { state: 'failed' as const, failure } : undefined;
      trace.append({ type: 'status', status: status ?? { state: 'disconnected' } });
      trace.close();
    },
  });
  // The same readers and diagnosis as on a connection of our own.
  const listener = passiveListener({
    message: (incoming) => conversation.fromServer(incoming),
    closed: (cause) => (failure = cause),
  });
  const { pid } = pipe;
  const launched: Launch = { env, pid, listen: (told) => (tell = told) };
  new StdioTransport(config, trace, listener, launched).start().catch(trace.report);
  return { ...(await pipe.ended), failure };
}
