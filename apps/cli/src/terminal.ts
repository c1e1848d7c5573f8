// Text from a server must not be able to move the cursor, retitle the window or reorder what is read.

import { InspectorError } from '@inspector/errors/error';
import type { Flags } from './arguments/flags.ts';

const CONTROLS = /(?![\t\n])[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;

/** Spells control characters as `\u001b`, which leaves JSON meaning the same. Tabs and line feeds stay. */
export function visible(text: string): string {
  return text.replaceAll(CONTROLS, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

export function printError(text: string): void {
  process.stderr.write(`${visible(text)}\n`);
}

const unread = new WeakSet<NodeJS.WriteStream>();

/** Whether a write has found that the reader has gone. `errored` cannot tell: Node clears it on standard streams. */
export const isUnread = (stream: NodeJS.WriteStream): boolean => unread.has(stream);

/** Resolves once the reader has the text or has gone, as `head` does. */
export function write(stream: NodeJS.WriteStream, text: string | Uint8Array): Promise<void> {
  return new Promise((resolve, reject) => {
    stream.write(text, (error?: NodeJS.ErrnoException | null) => {
      if (error?.code === 'EPIPE') unread.add(stream);
      else if (error) reject(new InspectorError(`The output could not be written: ${error.message}`));
      resolve();
    });
  });
}

export const printLine = (text: string): Promise<void> => write(process.stdout, `${visible(text)}\n`);

/** Whether the user can be asked a question. */
export const hasTerminal = (): boolean => process.stdin.isTTY && process.stderr.isTTY;

/** For a command that has not started a server. One that has uses its `Reporter`. */
export function warn(flags: Flags, warnings: string[]): void {
  if (!flags.has('--quiet')) for (const warning of warnings) printError(`warning: ${warning}`);
}
