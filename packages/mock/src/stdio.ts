import { InspectorError } from '@inspector/errors/error';
import { MAX_MESSAGE_BYTES } from '@inspector/protocol/limits';
import { LineSplitter } from '@inspector/transport/stdio/line-splitter';
import { type Mock, Session } from './session.ts';

function send(message: string | undefined): void {
  if (message !== undefined) process.stdout.write(`${message}\n`);
}

/** Resolves when stdin has ended, and what was asked before that has been answered. */
export async function serveStdio(mock: Mock): Promise<void> {
  const session = new Session(mock);
  const answering = new Set<Promise<unknown>>();
  const line = (bytes: Buffer): void => {
    const text = bytes.toString().trim();
    if (text === '') return;
    const done = session.receive(text, send).then((response) => {
      send(response);
      answering.delete(done);
    });
    answering.add(done);
  };
  // Node's readline also ends a line at U+2028, which JSON may hold.
  const lines = new LineSplitter(MAX_MESSAGE_BYTES, {
    line,
    overflow() {
      throw new InspectorError(`A message is larger than the limit of ${MAX_MESSAGE_BYTES / 2 ** 20} MiB.`);
    },
  });
  for await (const chunk of process.stdin) lines.push(chunk);
  line(lines.take());
  session.endInput();
  await Promise.all(answering);
}
