import { createInterface } from 'node:readline';
import { type Mock, Session } from './session.ts';

/** Resolves when stdin has ended, and what was asked before that has been answered. */
export async function serveStdio(mock: Mock): Promise<void> {
  const session = new Session(mock);
  const send = (message: string | undefined): void => {
    if (message !== undefined) process.stdout.write(`${message}\n`);
  };
  const answering = new Set<Promise<unknown>>();
  for await (const line of createInterface({ input: process.stdin, crlfDelay: Infinity })) {
    if (line.trim() === '') continue;
    const done = session.receive(line.trim(), send).then((response) => {
      send(response);
      answering.delete(done);
    });
    answering.add(done);
  }
  session.endInput();
  await Promise.all(answering);
}
