import { finding } from '@inspector/checks/findings/finding';
import type { StdioConfig } from '@inspector/config/server';
import { isRecord, parseJson } from '@inspector/json/text';
import type { Failure } from '@inspector/protocol/status';
import type { Trace } from '@inspector/trace/trace';
import type { FailedReply } from '../reply.ts';
import {
  type Outgoing,
  oversized,
  OVERSIZED_REASON,
  type Transport,
  type TransportListener,
} from '../transport.ts';
import { paced } from '../turns.ts';
import { type Evidence, explainEnd, explainSilence } from './diagnosis.ts';
import type { Piece } from './dissect.ts';
import { type ChildEvent, launch, type Launch } from './launch.ts';
import { OutputTail } from './output-tail.ts';
import { StderrReader } from './stderr-reader.ts';
import { StdoutReader } from './stdout-reader.ts';
import { traceSpawn, traceUnstopped } from './trace-spawn.ts';

const HANDSHAKES = new Set<unknown>(['initialize', 'server/discover']);
const IDLE_MS = 250;
/** Looking at an unfinished line costs its length, so a longer one waits longer. */
const IDLE_BYTES_PER_MS = 10_000;
/** How long a server that closed its stdout has to exit, so that we can report its exit code instead. */
const EXIT_AFTER_STDOUT_MS = 1000;
const STALL_MS = 1000;

export class StdioTransport implements Transport {
  readonly kind = 'stdio';
  readonly #trace: Trace;
  readonly #listener: TransportListener;
  readonly #launch: Launch;
  readonly #evidence: Evidence;
  readonly #timers = new Map<string, NodeJS.Timeout>();
  /** A secret that is written in two parts is masked only if they are recorded as one. */
  readonly #holdBack = (line: string): number => this.#trace.secrets.heldBack(line);
  readonly #readers = {
    stdout: new StdoutReader({
      piece: (piece) => this.#trace.contain(() => this.#onPiece(piece)),
      oversized: (start) => {
        this.#trace.addFinding(oversized('stdout', start));
        this.#listener.oversized(OVERSIZED_REASON);
      },
      holdBack: this.#holdBack,
      failed: (error) => this.#trace.report(error),
    }),
    stderr: new StderrReader((line) => {
      this.#evidence.stderr.add(line.text);
      this.#trace.append({ type: 'stderr', ...line });
    }, this.#holdBack),
  };
  #answered = false;
  #closing = false;
  /** Half a message is our doing only if the server was still writing when we ended it. */
  #wroteWhileClosing = false;
  #markEnded: () => void = () => {};
  readonly #ended = new Promise<void>((resolve) => (this.#markEnded = resolve));

  constructor(
    config: StdioConfig,
    trace: Trace,
    listener: TransportListener,
    launched: Launch = launch(config),
  ) {
    this.#trace = trace;
    this.#listener = listener;
    this.#launch = launched;
    this.#evidence = {
      config,
      env: launched.env,
      pid: launched.pid,
      stderr: new OutputTail(),
      stray: new OutputTail(),
    };
  }

  get pid(): number | undefined {
    return this.#launch.pid;
  }

  async start(): Promise<Failure | undefined> {
    traceSpawn(this.#trace, this.#evidence.config, this.#launch);
    const { running, pid } = this.#launch;
    const take = (event: ChildEvent): void => this.#trace.contain(() => this.#onChildEvent(event));
    // A tap has one server, and must record both directions in the order in which they passed.
    this.#launch.listen(running ? paced(running.child, take) : take);
    if (pid !== undefined) return undefined;
    await this.#ended;
    return explainEnd(this.#evidence, false);
  }

  send({ text }: Outgoing): Promise<void> {
    const stdin = this.#launch.running?.child.stdin;
    // Messages that are sent together cost one system call, and wake the server once.
    if (stdin?.writableCorked === 0) {
      stdin.cork();
      process.nextTick(() => stdin.uncork());
    }
    stdin?.write(`${text}\n`);
    return Promise.resolve();
  }

  explain(reply: FailedReply): Promise<Failure> {
    return Promise.resolve(explainSilence(this.#evidence, reply));
  }

  async close(): Promise<void> {
    this.#closing = true;
    await this.#launch.running?.tree.end();
    await this.#ended;
  }

  #onChildEvent(event: ChildEvent): void {
    switch (event.type) {
      case 'stdout':
      case 'stderr': {
        if (this.#trace.limit.excess) return;
        this.#wroteWhileClosing ||= this.#closing && event.type === 'stdout';
        const reader = this.#readers[event.type];
        reader.push(event.chunk);
        const waiting = reader.unfinishedLength;
        this.#after(event.type, waiting > 0 ? IDLE_MS + waiting / IDLE_BYTES_PER_MS : undefined, () => {
          reader.idle();
          if (event.type === 'stdout') this.#watchForStall();
        });
        return;
      }
      case 'stdout-end':
        this.#readers.stdout.end();
        return this.#after('stdout', EXIT_AFTER_STDOUT_MS, () => this.#reportEnd());
      case 'error':
        this.#evidence.error = event.error;
        traceUnstopped(this.#trace, this.#launch, event.error);
        return this.#finish();
      case 'exit':
        this.#evidence.exit = event;
        return this.#finish();
    }
  }

  #watchForStall(): void {
    const { isMidMessage, unfinishedLength } = this.#readers.stdout;
    if (!isMidMessage) return;
    this.#after('stdout', STALL_MS, () => {
      const message = `The server wrote the first ${unfinishedLength.toLocaleString('en')} bytes of a message, and then paused.`;
      this.#trace.addFinding(finding('stdout-stalled', 'stdout', message));
    });
  }

  /** Replaces the timer of this name. The immediate lets waiting output be read first, and so cancel it. */
  #after(name: string, ms: number | undefined, action: () => void): void {
    clearTimeout(this.#timers.get(name));
    this.#timers.delete(name);
    if (ms === undefined) return;
    const timer = setTimeout(
      () => setImmediate(() => this.#timers.get(name) === timer && this.#trace.contain(action)),
      ms,
    );
    this.#timers.set(name, timer);
  }

  #onPiece(piece: Piece): void {
    if (piece.type === 'message') {
      this.#answered = true;
      if (isRecord(piece.value) && HANDSHAKES.has(piece.value.method)) this.#evidence.echoed = true;
      this.#listener.message(piece);
    } else {
      this.#evidence.stray.add(piece.text);
      const isHalf =
        this.#wroteWhileClosing && piece.text.startsWith('{"') && parseJson(piece.text) === undefined;
      this.#trace.append(isHalf ? { ...piece, interrupted: true } : piece);
    }
  }

  #finish(): void {
    for (const timer of this.#timers.values()) clearTimeout(timer);
    this.#timers.clear();
    for (const reader of Object.values(this.#readers)) this.#trace.contain(() => reader.end());
    const { exit } = this.#evidence;
    if (exit) this.#trace.append({ type: 'exit', code: exit.code, signal: exit.signal });
    this.#markEnded();
    this.#reportEnd();
  }

  #reportEnd(): void {
    if (this.#closing) return;
    this.#closing = true;
    this.#listener.closed(explainEnd(this.#evidence, this.#answered), false);
  }
}
