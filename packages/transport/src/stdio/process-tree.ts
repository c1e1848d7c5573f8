import { type ChildProcess, spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { taskkill, taskkillSync } from './taskkill.ts';

const AFTER_STDIN_MS = 400;
const AFTER_SIGTERM_MS = 1500;
const AFTER_SIGKILL_MS = 1000;
/** How long a process has to go once all has been tried. */
const GIVE_UP_MS = 2000;
const POLL_MS = 15;

interface ProcessInfo {
  pid: number;
  parent: number;
  group: number;
}

function readLinuxProcess(pid: string): ProcessInfo[] {
  try {
    const stat = readFileSync(`/proc/${pid}/stat`, 'latin1');
    const [state, parent, group] = stat.slice(stat.lastIndexOf(')') + 2).split(' ', 3);
    return state === 'Z' ? [] : [{ pid: Number(pid), parent: Number(parent), group: Number(group) }];
  } catch {
    return [];
  }
}

/** Those that still run. A zombie does not, and in a container without an init it never goes away. */
export function runningProcesses(): ProcessInfo[] {
  // Slim Linux images have no `ps`.
  if (process.platform === 'linux')
    return readdirSync('/proc')
      .filter((name) => /^\d/.test(name))
      .flatMap(readLinuxProcess);
  const listing: string | null = spawnSync('ps', ['-A', '-o', 'pid=,ppid=,pgid=,stat='], {
    encoding: 'utf8',
  }).stdout;
  return Array.from(
    (listing ?? '').matchAll(/^ *(\d+) +(\d+) +(\d+) +[^Z ]/gm),
    ([, pid, parent, group]) => ({
      pid: Number(pid),
      parent: Number(parent),
      group: Number(group),
    }),
  );
}

/** Linux can tell this without a look at every process. Elsewhere it is never known. */
function isKnownChildless(pid: number): boolean {
  try {
    const threads = `/proc/${pid}/task`;
    return readdirSync(threads).every((id) => readFileSync(`${threads}/${id}/children`).length === 0);
  } catch {
    return false;
  }
}

/** Whether a child's `error` event says that it could not be stopped, and not that it could not be started. */
export const isUnstopped = (error: NodeJS.ErrnoException): boolean => error.syscall === 'kill';

const living = new Set<ProcessTree>();
process.on('exit', () => {
  for (const tree of living) tree.kill();
});

/** A server and whatever it started. On POSIX the server leads a process group, and children may lead their own. */
export class ProcessTree {
  readonly #child: ChildProcess;
  readonly #pid: number;
  readonly #groups: Set<number>;
  readonly #exited: Promise<unknown>;
  #ending: Promise<void> | undefined;

  constructor(child: ChildProcess, pid: number) {
    this.#child = child;
    this.#pid = pid;
    this.#groups = new Set([pid]);
    // On Windows, cross-spawn reports the exit of a command that was not found as an error instead.
    this.#exited = new Promise((resolve) => child.once('exit', resolve).once('error', resolve));
    child.on('error', (error) => {
      if (!isUnstopped(error)) return;
      for (const stream of child.stdio) stream?.destroy();
      child.unref();
    });
    living.add(this);
  }

  /**
   * Asks as the specification says: by closing stdin, then with SIGTERM, then with SIGKILL.
   * A process that outlasts it all gets an `error` event, so that nobody waits for its exit.
   */
  end({ readsStdin = true } = {}): Promise<void> {
    return (this.#ending ??= this.#end(readsStdin).finally(() => living.delete(this)));
  }

  async #end(readsStdin: boolean): Promise<void> {
    await (process.platform === 'win32' ? this.#endOnWindows(readsStdin) : this.#endOnPosix(readsStdin));
    if (await this.#exitsWithin(GIVE_UP_MS)) return;
    this.#child.emit('error', Object.assign(new Error('It did not end when killed'), { syscall: 'kill' }));
  }

  async #endOnPosix(readsStdin: boolean): Promise<void> {
    // Once the server is gone, nothing shows whose its children were.
    if (!isKnownChildless(this.#pid)) this.#survey();
    this.#child.stdin?.end();
    if (readsStdin) await this.#exitsWithin(AFTER_STDIN_MS);
    if (!(await this.#signal('SIGTERM', AFTER_SIGTERM_MS))) await this.#signal('SIGKILL', AFTER_SIGKILL_MS);
  }

  /** The end of stdin is the only warning there, so a stdio server also gets the time that SIGTERM would give it. */
  async #endOnWindows(readsStdin: boolean): Promise<void> {
    this.#child.stdin?.end();
    await this.#exitsWithin(AFTER_STDIN_MS + (readsStdin ? AFTER_SIGTERM_MS : 0));
    if (!this.#isRootRunning) return;
    await taskkill(this.#pid);
    this.#child.kill('SIGKILL');
  }

  /** At once, for when we ourselves are about to exit. */
  kill(): void {
    if (process.platform !== 'win32') {
      this.#survey();
      this.#send('SIGKILL');
    } else if (this.#isRootRunning) {
      taskkillSync(this.#pid);
      this.#child.kill('SIGKILL');
    }
  }

  /** Afterwards its id may be another program's. */
  get #isRootRunning(): boolean {
    return this.#child.exitCode === null && this.#child.signalCode === null;
  }

  #exitsWithin(ms: number): Promise<boolean> {
    return new Promise((resolve) => {
      // The immediate lets an exit that has happened be told first, however late the timer fired.
      const timer = setTimeout(() => setImmediate(resolve, false), ms);
      void this.#exited.then(() => {
        clearTimeout(timer);
        resolve(true);
      });
    });
  }

  /** Whether the tree was gone within the time. */
  async #signal(signal: NodeJS.Signals, ms: number): Promise<boolean> {
    const deadline = performance.now() + ms;
    if (!this.#send(0) || !this.#survey()) return true;
    this.#send(signal);
    while (this.#survey()) {
      if (performance.now() > deadline) return false;
      await sleep(POLL_MS);
    }
    return true;
  }

  /** Whether any group was there to receive it. Signal 0 only asks. */
  #send(signal: NodeJS.Signals | 0): boolean {
    for (const group of this.#groups) {
      try {
        process.kill(-group, signal);
      } catch {
        this.#groups.delete(group);
      }
    }
    return this.#groups.size > 0;
  }

  /** Learns the groups of all descendants, and tells whether any process of the tree still runs. */
  #survey(): boolean {
    const processes = runningProcesses();
    const members = new Set<number>();
    for (let known = -1; known !== members.size;) {
      known = members.size;
      for (const { pid, parent, group } of processes) {
        if (!this.#groups.has(group) && !members.has(parent)) continue;
        members.add(pid);
        this.#groups.add(group);
      }
    }
    return members.size > 0;
  }
}
