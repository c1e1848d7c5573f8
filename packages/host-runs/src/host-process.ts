// A host's process, with the end of its output.

import { stripVTControlCharacters } from 'node:util';
import { launch } from '@inspector/transport/stdio/launch';
import type { TemporaryHome } from './temporary-home.ts';

const KEPT_BYTES = 64 * 1024;

export interface Ending {
  isOk: boolean;
  /** Goes on from the host's name: "exited with code 1". */
  text: string;
}

export interface HostProcess {
  ended: Promise<Ending>;
  output(stream?: 'stdout'): string;
  /** Ends it and all that it started. */
  end(this: void): Promise<void>;
}

export function startHost(
  command: string,
  args: string[],
  home: TemporaryHome,
  env: Record<string, string>,
): HostProcess {
  const launched = launch({
    type: 'stdio',
    command,
    args,
    cwd: home.work,
    env: { ...home.variables, ...env },
  });
  // Some would wait for more of the prompt.
  launched.running?.child.stdin?.end();
  const chunks: { type: string; chunk: Buffer }[] = [];
  let size = 0;
  const ended = new Promise<Ending>((resolve) =>
    launched.listen((event) => {
      if (event.type === 'error')
        resolve({ isOk: false, text: `could not be started: ${event.error.message}` });
      else if (event.type === 'exit') {
        const text = event.signal ? `was ended by ${event.signal}` : `exited with code ${event.code}`;
        resolve({ isOk: event.code === 0, text });
      } else if ('chunk' in event) {
        chunks.push(event);
        size += event.chunk.length;
        while (chunks.length > 1 && size > KEPT_BYTES) size -= chunks.shift()?.chunk.length ?? 0;
      }
    }),
  );
  return {
    ended,
    output(stream) {
      const chosen = chunks.filter(({ type }) => stream === undefined || type === stream);
      return stripVTControlCharacters(Buffer.concat(chosen.map(({ chunk }) => chunk)).toString()).trim();
    },
    async end() {
      await launched.running?.tree.end();
      await ended;
    },
  };
}
