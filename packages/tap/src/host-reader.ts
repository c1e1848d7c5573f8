import { finding } from '@inspector/checks/findings/finding';
import { MAX_MESSAGE_BYTES } from '@inspector/protocol/limits';
import { payloadOf } from '@inspector/trace/payload';
import type { Trace } from '@inspector/trace/trace';
import { LineSplitter } from '@inspector/transport/stdio/line-splitter';
import type { Conversation } from './conversation.ts';

/** The host's side is read as its server would read it: one message a line. */
export function hostReader(
  trace: Trace,
  conversation: Conversation,
): { push(chunk: Buffer): void; end(): void } {
  let isSkipping = false;
  const lines: LineSplitter = new LineSplitter(MAX_MESSAGE_BYTES, {
    line: (bytes) => {
      if (!isSkipping) trace.contain(() => conversation.fromHost(payloadOf(bytes)));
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
      if (lines.unfinishedLength > 0 && !isSkipping) conversation.fromHost(payloadOf(lines.take()));
    },
  };
}
