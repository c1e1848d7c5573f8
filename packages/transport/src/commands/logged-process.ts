import type { StdioConfig } from '@inspector/config/server';
import type { Role } from '@inspector/events/events';
import type { Trace } from '@inspector/trace/trace';
import type { Evidence } from '../stdio/diagnosis.ts';
import { type ChildEvent, launch, type Launch } from '../stdio/launch.ts';
import { OutputTail } from '../stdio/output-tail.ts';
import { StderrReader } from '../stdio/stderr-reader.ts';
import { traceSpawn, traceUnstopped } from '../stdio/trace-spawn.ts';
import { paced } from '../turns.ts';

const IDLE_MS = 250;

/** A process that carries no messages. All that it writes goes to the trace as its log. */
export class LoggedProcess {
  readonly evidence: Evidence;
  readonly ended: Promise<void>;
  readonly #launch: Launch;

  constructor(config: StdioConfig, role: Role, trace: Trace) {
    const { env, pid, running } = (this.#launch = launch(config));
    const evidence: Evidence = { config, env, pid, stderr: new OutputTail(), stray: new OutputTail() };
    this.evidence = evidence;
    traceSpawn(trace, config, this.#launch, role);
    // A build that asks a question must fail, not wait. Some servers take the end of stdin as a stop.
    if (role === 'build') running?.child.stdin?.end();

    const readerOf = (stream?: 'stdout'): StderrReader =>
      new StderrReader(
        (line) => {
          evidence.stderr.add(line.text);
          trace.append({ type: 'stderr', ...line, role, ...(stream && { stream }) });
        },
        (line) => trace.secrets.heldBack(line),
      );
    const readers = { stdout: readerOf('stdout'), stderr: readerOf() };
    const flush = (how: 'idle' | 'end'): void => {
      for (const reader of Object.values(readers)) trace.contain(() => reader[how]());
    };
    const idle = setTimeout(() => flush('idle'), IDLE_MS);
    this.ended = new Promise((resolve) => {
      const take = (event: ChildEvent): void => {
        if (event.type === 'stdout-end') return;
        if ('chunk' in event) {
          idle.refresh();
          return trace.contain(() => readers[event.type].push(event.chunk));
        }
        clearTimeout(idle);
        flush('end');
        if (event.type === 'error') {
          evidence.error = event.error;
          traceUnstopped(trace, this.#launch, event.error);
        } else {
          evidence.exit = event;
          trace.append({ ...event, role });
        }
        resolve();
      };
      this.#launch.listen(running ? paced(running.child, take) : take);
    });
  }

  get hasEnded(): boolean {
    return (this.evidence.exit ?? this.evidence.error) !== undefined;
  }

  /** Also ends what it has left running. */
  async stop(): Promise<void> {
    await this.#launch.running?.tree.end({ readsStdin: false });
    await this.ended;
  }
}
