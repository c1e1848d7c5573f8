import { finding } from '@inspector/checks/findings/finding';
import { MAX_MESSAGE_BYTES } from '@inspector/protocol/limits';
import { payloadOf } from '@inspector/trace/payload';
import type { Trace } from '@inspector/trace/trace';
import { LineSplitter } from '@inspector/transport/stdio/line-splitter';
import type { Conversation } from './conversation.ts';

/** The host's side is read as its server would read it: one message a line. Only those that `admits` are recorded. */
export function hostReader(
  trace: Trace,
  conversation: Conversation,
  admits: (line: Buffer) => boolean = () => true,
): { push(chunk: Buffer): void; end(): void } {
  let isSkipping = false;
  const lines: LineSplitter = new LineSplitter(MAX_MESSAGE_BYTES, {
    line: (bytes) => {
      if (!isSkipping && admits(bytes)) trace.contain(() => conversation.fromHost(payloadOf(bytes)));
      isSkipping = false;
    },
    overflow: () => {
      if (!isSkipping) trace.addFinding(finding('message-not-recorded', 'stdin'));
      isSkipping = true;
      lines.discard(0);
    },
  });
  return {
    push: (chunk) => lines.push(chunk),
    end: () => {
      if (lines.unfinishedLength === 0 || isSkipping) return;
      const rest = lines.take();
      if (admits(rest)) conversation.fromHost(payloadOf(rest));
    },
  };
}
