// The keychain's calls, in a process of their own. A call waits for as long as an unlock prompt is open and cannot be
// cancelled: in our process it would hold one of Node's four I/O threads, and even keep us from exiting.

import { type ChildProcess, spawn } from 'node:child_process';
import { InspectorError } from '@inspector/errors/error';

/** Time for a person to type a password. */
const ANSWER_SECONDS = 60;
const IDLE_MS = 5000;

/** Its argument is the binding's path. Secrets travel on the channel, and never in arguments. */
const SOURCE = `
const { AsyncEntry } = require(process.argv[1]);
process.on('disconnect', () => process.kill(process.pid, 'SIGKILL'));
process.on('message', async ({ id, entry, method, args }) => {
  try {
    process.send({ id, value: await new AsyncEntry(...entry)[method](...args) });
  } catch (error) {
    process.send({ id, error: error.message });
  }
});`;

interface Answer {
  id: number;
  value?: unknown;
  error?: string;
}

export class KeychainProcess {
  readonly #binding: string;
  readonly #waiting = new Map<number, (answer: Omit<Answer, 'id'>) => void>();
  #child: ChildProcess | undefined;
  #idle: NodeJS.Timeout | undefined;
  #lastId = 0;

  constructor(binding: string) {
    this.#binding = binding;
  }

  /** `entry` has the arguments of the binding's `AsyncEntry`. */
  call<T>(entry: unknown[], method: string, ...args: string[]): Promise<T> {
    const id = ++this.#lastId;
    clearTimeout(this.#idle);
    return new Promise((resolve, reject) => {
      const child = (this.#child ??= this.#start());
      const late = `it gave no answer in ${ANSWER_SECONDS} s, and may be asking for its password on the desktop`;
      // Only this timer keeps us running.
      const deadline = setTimeout(() => this.#end(child, late), ANSWER_SECONDS * 1000);
      this.#waiting.set(id, ({ value, error }) => {
        clearTimeout(deadline);
        this.#waiting.delete(id);
        if (this.#waiting.size === 0) this.#idle = setTimeout(() => this.#end(child, ''), IDLE_MS).unref();
        if (error === undefined) resolve(value as T);
        else reject(new InspectorError(error));
      });
      child.send({ id, entry, method, args });
    });
  }

  #start(): ChildProcess {
    const child = spawn(process.execPath, ['--eval', SOURCE, this.#binding], {
      // Ours may open a debugger or load other code.
      env: { ...process.env, NODE_OPTIONS: '' },
      stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
      // Ctrl-C must not cut off a token that we are still saving. It ends when we do.
      detached: true,
    });
    child.on('message', (answer: Answer) => this.#waiting.get(answer.id)?.(answer));
    child.on('error', (error) => this.#end(child, error.message));
    child.on('exit', (code, signal) => this.#end(child, `its process ended with ${signal ?? code}`));
    child.unref();
    child.channel?.unref();
    return child;
  }

  #end(child: ChildProcess, error: string): void {
    if (child !== this.#child) return;
    this.#child = undefined;
    child.kill('SIGKILL');
    for (const settle of this.#waiting.values()) settle({ error });
  }
}
