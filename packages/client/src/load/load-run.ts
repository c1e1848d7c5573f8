import { setMaxListeners } from 'node:events';
import {
  boundsOf,
  type LoadFigures,
  type LoadPlan,
  type LoadReport,
  type LoadStage,
  type Staging,
  stagesOf,
} from '@inspector/api/load';
import { isRecord, membersOf } from '@inspector/json/text';
import { failureText, type Reply } from '@inspector/transport/reply';
import type { Connection } from '../connection.ts';
import type { Churn } from './churn.ts';
import { Lane } from './lane.ts';
import { rounded } from './latencies.ts';
import { Phase } from './phase.ts';
import { Series, type SeriesShape } from './series.ts';
import { type Ended, Tally } from './tally.ts';
import { mixOf, type Step } from './workload.ts';

const MAX_MESSAGE = 500;
const STOPPED = 'The load test was stopped.';

export interface LoadOptions {
  /** Workers take them in turn. */
  connections: readonly Connection[];
  steps: readonly [Step, ...Step[]];
  series?: SeriesShape;
  churn?: Churn;
  /** Asked after each stage but the last: why the run ends here, if it does. */
  breach?: (stage: LoadStage) => string | undefined;
}

/** A call that has ended, with what says which tallies it is in. */
interface Sample extends Ended {
  phase: Phase;
  step: Step;
  /** When it ended, on the clock of the whole run. */
  at: number;
}

/** Progress keeps a long call from timing out. */
const onProgress = (): void => {};

function messageOf(reply: Reply): string | undefined {
  if (!('result' in reply)) return failureText(reply);
  const { content } = membersOf(reply.result);
  const parts = Array.isArray(content) ? content.filter(isRecord) : [];
  return parts.map(({ text }) => text).find((text) => typeof text === 'string');
}

/** Makes calls again and again. Each is in its connection's trace, and is checked like any other. */
export class LoadRun {
  /** Resolves when the last call has ended and has been checked. It ends early if a connection does. */
  readonly ended: Promise<void>;
  readonly plan: LoadPlan;
  isRunning = true;
  readonly #options: LoadOptions;
  readonly #lanes: Lane<Sample>[];
  readonly #nextStep: () => Step;
  readonly #byStep = new Map<Step, Tally>();
  readonly #series: Series | undefined;
  readonly #stages: Phase[] = [];
  readonly #halting = new AbortController();
  #warmup: Phase | undefined;
  /** The time of the stages that have ended. */
  #earlierMs = 0;
  #seq = 0;
  #cancelled = 0;
  #stoppedEarly: LoadReport['stoppedEarly'];

  constructor(plan: LoadPlan, options: LoadOptions) {
    this.plan = plan;
    this.#options = options;
    this.#nextStep = mixOf(options.steps);
    for (const step of options.steps) if (step.listed) this.#byStep.set(step, new Tally());
    this.#series = options.series && new Series(options.series);
    const failCheck = (sample: Sample, message: string | undefined): void => {
      for (const tally of this.#talliesOf(sample)) tally?.failCheck(sample.ms ?? 0, message);
    };
    this.#lanes = options.connections.map((connection) => new Lane(connection, failCheck));
    setMaxListeners(0, this.#halting.signal);
    this.ended = this.#run().finally(() => {
      for (const lane of this.#lanes) lane.release();
      this.isRunning = false;
    });
  }

  get isWarmingUp(): boolean {
    return this.isRunning && this.#stages.length === 0;
  }

  stop(): void {
    if (!this.isRunning) return;
    this.#halt('stopped', STOPPED);
    for (const { connection, inFlight } of this.#lanes) {
      for (const seq of inFlight) connection.cancel(seq, STOPPED);
      if (this.#options.churn) connection.disconnect().catch(connection.trace.report);
    }
  }

  /** Without the intervals and the other parts, so it is cheap to ask often. */
  totals(): LoadFigures & Pick<LoadReport, 'elapsedMs' | 'inFlight' | 'histogram'> {
    const total = new Tally();
    for (const { tally } of this.#stages) total.merge(tally);
    const elapsedMs = this.#elapsedMs;
    return {
      ...total.figures(elapsedMs),
      elapsedMs: rounded(elapsedMs),
      inFlight: this.#lanes.reduce((sum, { inFlight }) => sum + inFlight.size, 0),
      histogram: total.histogram(),
    };
  }

  report(): LoadReport {
    const { staging } = this.plan;
    const elapsedMs = this.#elapsedMs;
    const strays = this.#lanes.flatMap(({ strayErrors }) => strayErrors ?? []);
    const steps = [...this.#byStep].flatMap(([{ listed }, tally]) =>
      listed ? { ...listed, ...tally.figures(elapsedMs) } : [],
    );
    return this.#masked({
      ...boundsOf(this.plan),
      ...Phase.paceOf(this.#stages),
      ...this.totals(),
      cancelled: this.#cancelled,
      strayErrors: strays[0] && { ...strays[0], count: strays.reduce((sum, { count }) => sum + count, 0) },
      warmup: this.#warmup && warmupOf(this.#warmup),
      stoppedEarly: this.#stoppedEarly,
      churn: this.#options.churn?.report(),
      stages: staging && this.#stages.map((phase, index) => stageOf(phase, index, staging)),
      steps: steps.length > 0 ? steps : undefined,
      intervals: this.#series?.intervals(elapsedMs),
    });
  }

  get #elapsedMs(): number {
    return this.#stages.reduce((sum, phase) => sum + phase.elapsedMs, 0);
  }

  #masked<T>(value: T): T {
    return this.#lanes.reduce((masked, lane) => lane.connection.trace.secrets.maskStrings(masked), value);
  }

  #halt(reason: NonNullable<LoadReport['stoppedEarly']>['reason'], detail: string): void {
    this.#stoppedEarly ??= { reason, detail };
    this.#halting.abort();
  }

  async #run(): Promise<void> {
    const { warmupMs, staging } = this.plan;
    const stages = stagesOf(this.plan);
    if (warmupMs) {
      this.#warmup = new Phase({ ...stages[0], requestLimit: undefined, durationMs: warmupMs });
      await this.#runPhase(this.#warmup);
      for (const lane of this.#lanes) lane.strayErrors = undefined;
      this.#options.churn?.reset();
    }
    for (const [index, bounds] of stages.entries()) {
      if (this.#halting.signal.aborted) return;
      const phase = new Phase(bounds);
      this.#stages.push(phase);
      await this.#runPhase(phase);
      this.#earlierMs += phase.elapsedMs;
      const breach =
        staging && index < stages.length - 1 && this.#options.breach?.(stageOf(phase, index, staging));
      if (breach) this.#halt('threshold_breached', breach);
    }
  }

  async #runPhase(phase: Phase): Promise<void> {
    const { concurrency, requestLimit = Infinity } = phase.bounds;
    await Promise.all(
      Array.from({ length: Math.min(concurrency, requestLimit) }, async (_, worker) => {
        const lane = this.#lanes[worker % this.#lanes.length];
        await (lane && this.#work(phase, lane, worker).catch(lane.connection.trace.report));
      }),
    );
    await phase.end(this.#halting.signal);
    await Promise.all(this.#lanes.map(({ connection }) => connection.trace.checked()));
  }

  async #work(phase: Phase, lane: Lane<Sample>, worker: number): Promise<void> {
    const { connection, inFlight } = lane;
    const { churn } = this.#options;
    const { signal } = this.#halting;
    const { rate, openLoop } = phase.bounds;
    for (let due; (due = phase.claim()) !== undefined;) {
      if (rate && due > phase.elapsedMs) await phase.waitUntil(due, signal);
      const unopened = churn && !signal.aborted ? await churn.open(connection, signal) : undefined;
      if (!churn) this.#checkConnected(connection);
      if (signal.aborted) return;
      phase.started++;
      const step = this.#nextStep();
      if (unopened !== undefined) {
        this.#count({
          outcome: 'lost',
          message: unopened,
          phase,
          step,
          at: this.#earlierMs + phase.elapsedMs,
        });
        continue;
      }
      // A load is as large as the user asks.
      connection.trace.limit.extend();
      const params = step.params({ seq: ++this.#seq, worker });
      const began = openLoop ? due : phase.elapsedMs;
      const call = connection.call(step.method, params, { onProgress, asTask: step.asTask });
      inFlight.add(call.seq);
      const reply = await call.reply;
      inFlight.delete(call.seq);
      if (this.#stoppedEarly?.reason === 'stopped' && reply.outcome === 'cancelled') {
        this.#cancelled++;
        return;
      }
      const now = phase.elapsedMs;
      const sample: Sample = {
        outcome: reply.outcome,
        ms: 'text' in reply ? now - began : undefined,
        message: reply.outcome === 'ok' ? undefined : this.#shortened(messageOf(reply)),
        phase,
        step,
        at: this.#earlierMs + now,
      };
      this.#count(sample);
      if (reply.outcome === 'ok') lane.watch(call.seq, sample);
      if (churn) await churn.used(connection);
      else if (reply.outcome === 'lost') this.#checkConnected(connection);
    }
  }

  #checkConnected(connection: Connection): void {
    if (!connection.canCall) this.#halt('connection_lost', 'The connection was lost.');
  }

  /** Masked before it is cut, since half a secret could not be. */
  #shortened(message: string | undefined): string | undefined {
    if (message === undefined || message.length <= MAX_MESSAGE) return message;
    return `${this.#masked({ message }).message.slice(0, MAX_MESSAGE)}…`;
  }

  #talliesOf({ phase, step, at }: Sample): (Tally | undefined)[] {
    return phase === this.#warmup
      ? [phase.tally]
      : [phase.tally, this.#byStep.get(step), this.#series?.at(at)];
  }

  #count(sample: Sample): void {
    for (const tally of this.#talliesOf(sample)) tally?.add(sample);
  }
}

function warmupOf({ tally, elapsedMs }: Phase): LoadReport['warmup'] {
  const { requests, ok } = tally.figures(elapsedMs);
  return { durationMs: rounded(elapsedMs), requests, ok, failed: requests - ok };
}

function stageOf(phase: Phase, index: number, { stepBy }: Staging): LoadStage {
  const { bounds, tally, elapsedMs } = phase;
  return {
    stage: index + 1,
    stepBy,
    level: bounds[stepBy] ?? 0,
    ...bounds,
    ...Phase.paceOf([phase]),
    ...tally.figures(elapsedMs),
    elapsedMs: rounded(elapsedMs),
  };
}
