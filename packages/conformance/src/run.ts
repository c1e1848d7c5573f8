// Runs the checks in each era that a server speaks.

import type { CheckFinding } from '@inspector/api/checks';
import type { ConformanceRun } from '@inspector/api/conformance';
import { chosenEra } from '@inspector/client/handshake';
import type { Era } from '@inspector/protocol/constants';
import { handshakeOf } from '@inspector/protocol/handshake';
import type { Handshake } from '@inspector/protocol/status';
import { runCheck } from './attempt.ts';
import { type Check, erasOf, VERSIONS } from './check.ts';
import { expectAccepted, laterClient, probed, secondClient, secondProcess } from './checks/deployment.ts';
import { answerText, resultOf } from './exchange.ts';
import { CHECKS } from './list.ts';
import { type Outcome, report, scrubberFor } from './outcomes.ts';
import { blameFor } from './sdks.ts';
import { isDiscovered, onlyOldVersions, type Opening, Subject } from './subject.ts';
import { type Reach, Target } from './target.ts';
import { Failed, Prevented, Skipped, verdictOf } from './verdict.ts';

const STAGES = [undefined, 'anonymous', 'risky', 'closing', 'alone', 'watch'];
const TRANSPORTS: Record<Handshake['transport'], string> = {
  stdio: 'stdio',
  http: 'Streamable HTTP',
  sse: 'HTTP+SSE',
};
const SIGNED_OUT = 'The server requires a sign-in.';
const STOPPED = 'The run was stopped.';

export interface Plan extends Reach {
  /** The ids of the checks to report. Default: all. */
  only?: readonly string[];
  /** The user's own connection, if it has worked. */
  earlier?: { era: Era; isOpen: boolean };
  onProgress?(this: void, progress: Conformance): void;
}

export interface Conformance {
  run: ConformanceRun;
  findings: CheckFinding[];
  /** The id of the check that is running. */
  current?: string;
}

class Runner {
  readonly #plan: Plan;
  readonly #target: Target;
  readonly #chosen: readonly Check[];
  readonly #shown: (text: string) => string;
  readonly #reported = new Map<Check, ReturnType<typeof report>[]>();
  readonly #subjects: Subject[] = [];
  readonly #began = performance.now();
  #unchecked: string | undefined;

  constructor(plan: Plan) {
    this.#plan = plan;
    this.#target = new Target(plan);
    this.#chosen = CHECKS.filter(({ id }) => plan.only?.includes(id) ?? true);
    this.#shown = scrubberFor(plan.trace.secrets);
  }

  get progress(): Conformance {
    const { transport, requests } = this.#target;
    const all = this.#chosen.flatMap((check) => this.#reported.get(check) ?? []);
    const protocolVersions = [
      ...new Set(all.flatMap(({ result }) => result.protocolVersion ?? [])),
    ].toSorted();
    const milliseconds = Math.round(performance.now() - this.#began);
    const unchecked = this.#unchecked && this.#shown(this.#unchecked);
    return {
      run: {
        transport,
        protocolVersions,
        requests,
        milliseconds,
        unchecked,
        isSignedOut: this.#unchecked === SIGNED_OUT || undefined,
        results: all.map(({ result }) => result),
      },
      findings: all.flatMap(({ finding }) => finding ?? []),
    };
  }

  /** The era that the user has chosen, if any. */
  get #pinned(): Era | undefined {
    const era = chosenEra(this.#target.config);
    return era === 'auto' ? undefined : era;
  }

  async run(): Promise<void> {
    const { signal, trace } = this.#target;
    try {
      await this.#target.restart();
      await this.#runEras();
    } catch (error) {
      if (!signal.aborted) throw error;
      this.#unchecked = STOPPED;
    } finally {
      await Promise.all(this.#subjects.map((subject) => subject.disconnect()));
      await this.#target.close();
      trace.append({ type: 'status', status: { state: 'disconnected' } });
    }
    for (const check of this.#chosen.filter((each) => !this.#reported.has(each)))
      this.#add({ check, era: erasOf(check)[0] ?? 'legacy', verdict: new Skipped(this.#whyNotRun(check)) });
  }

  #whyNotRun(check: Check): string {
    const { transport } = this.#target;
    if (!this.#fits(check)) return `Not for ${TRANSPORTS[transport]}.`;
    const [era = 'legacy', other] = erasOf(check);
    const what = era === 'modern' ? `protocol ${VERSIONS.modern}` : 'the handshake (2025 and earlier)';
    if (!other && this.#pinned && this.#pinned !== era)
      return `Only for ${what}, and the settings choose another version.`;
    return this.#unchecked ?? `Only for ${what}, which the server does not speak.`;
  }

  #fits({ transports }: Check): boolean {
    return transports?.includes(this.#target.transport) ?? true;
  }

  #checksOf(era: Era): Check[] {
    if (era !== (this.#pinned ?? era)) return [];
    const applies = (check: Check): boolean => this.#fits(check) && erasOf(check).includes(era);
    // One that only watches needs the traffic of all others.
    const needsAll = this.#chosen.some((check) => applies(check) && check.stage === 'watch');
    return (needsAll ? CHECKS : this.#chosen)
      .filter(applies)
      .toSorted((a, b) => STAGES.indexOf(a.stage) - STAGES.indexOf(b.stage));
  }

  #begin(current: string): void {
    const { run, findings } = this.progress;
    this.#plan.onProgress?.({ run, findings, current });
  }

  #add(outcome: Outcome): void {
    const { check } = outcome;
    this.#reported.set(check, [...(this.#reported.get(check) ?? []), report(outcome, this.#shown)]);
  }

  #subject(era: Era): Subject {
    const { protocolVersion } = this.#target.config;
    const subject = new Subject(this.#target, (this.#pinned === era && protocolVersion) || VERSIONS[era]);
    this.#subjects.push(subject);
    return subject;
  }

  async #runEras(): Promise<void> {
    // Even for the checks of 2026-07-28 alone, since some depend on whether it is accepted.
    const legacy = this.#subject('legacy');
    const handshake = await this.#open(legacy);
    if (!handshake) return this.#runSignedOut(legacy);
    if (handshake.isAccepted) await this.#runEra(legacy, handshake);
    const isReached = this.#target.transport === 'stdio' || handshake.exchange.http !== undefined;
    const isWorthTrying =
      this.#checksOf('modern').length > 0 &&
      (handshake.isAccepted ? await this.#mayBeModern(legacy) : isReached);
    await legacy.disconnect();
    const modern = this.#subject('modern');
    modern.rejection = handshake.isAccepted ? undefined : handshake.exchange;
    const discovery = isWorthTrying ? await this.#open(modern) : undefined;
    if (discovery?.isAccepted) await this.#runEra(modern, discovery);
    const [subject, opening] =
      (this.#plan.earlier?.era ?? this.#pinned) === 'modern' ? [modern, discovery] : [legacy, handshake];
    if (opening && !opening.isAccepted && (this.#plan.earlier || !discovery?.isAccepted))
      await this.#reportShutOut(subject, opening);
  }

  /** Spares a server that ignores `server/discover` a second wait. */
  async #mayBeModern(legacy: Subject): Promise<boolean> {
    if (this.#target.transport === 'sse' || legacy.loss !== undefined) return false;
    if (this.#plan.earlier?.era === 'modern') return true;
    let isModern = true;
    await verdictOf(async () => (isModern = isDiscovered((await legacy.once(probed)).probe)));
    return isModern;
  }

  /** Nothing if the server denies it. */
  async #open(subject: Subject): Promise<Opening | undefined> {
    const { trace } = this.#target;
    trace.append({ type: 'status', status: { state: 'connecting' } });
    try {
      const opening = await subject.start();
      const isKnown = subject.era === this.#plan.earlier?.era;
      return !opening.isAccepted && isKnown && (await this.#target.restart())
        ? await subject.start()
        : opening;
    } catch (error) {
      if (!(error instanceof Skipped)) throw error;
      this.#unchecked = subject.exchanges.at(-1)?.http?.status === 401 ? SIGNED_OUT : error.message;
      return undefined;
    }
  }

  async #runSignedOut(subject: Subject): Promise<void> {
    if (this.#unchecked !== SIGNED_OUT) return;
    const checks = this.#chosen.filter((check) => check.stage === 'anonymous');
    for (const check of checks)
      this.#add({ check, era: 'legacy', verdict: await verdictOf(() => check.run(subject)) });
    if (checks.length === this.#chosen.length) this.#unchecked = undefined;
  }

  /** The user's connection has worked, so ours is the second client, and that check has failed. */
  async #reportShutOut({ era, version }: Subject, opening: Opening): Promise<void> {
    const { earlier } = this.#plan;
    const { exchange } = opening;
    const old = onlyOldVersions(exchange);
    if (old) {
      this.#unchecked = `The server supports only protocol ${old.join(', ')}.`;
      return;
    }
    const atOnce = this.#target.transport === 'stdio' ? secondProcess : secondClient;
    const hint =
      this.#target.restartHint || (earlier?.isOpen ? ' Disconnect, and run the checks again.' : '');
    this.#unchecked = `The checks could not connect: ${exchange.method} got ${answerText(exchange)}.${hint}`;
    if (!earlier) return;
    const verdict = await verdictOf(() =>
      expectAccepted(opening, earlier.isOpen ? 'a second client' : 'a later client'),
    );
    this.#add({ check: earlier.isOpen ? atOnce : laterClient, era, version, verdict });
  }

  async #runEra(subject: Subject, { exchange }: Opening): Promise<void> {
    const { era, version, target } = subject;
    const checks = this.#checksOf(era);
    if (checks.length === 0) return;
    const response = { text: exchange.response?.text ?? '', result: resultOf(exchange) };
    const greeting = handshakeOf(
      { transport: target.transport, protocolVersion: version },
      exchange.method ?? '',
      response,
    );
    target.trace.append({ type: 'status', status: { state: 'connected', greeting } });
    this.#begin('ping');
    await verdictOf(() => subject.calibrate());
    for (const check of checks) {
      this.#begin(check.id);
      const verdict = await runCheck(subject, check);
      const blame = verdict instanceof Failed ? await blameFor(subject, check, verdict) : undefined;
      this.#add({ check, era, version, verdict, blame });
      if (verdict instanceof Prevented && this.#chosen.includes(check)) this.#unchecked ??= verdict.message;
    }
  }
}

/** Calls no tool that the server has. A stopped run resolves with what it has found. */
export async function runConformance(plan: Plan): Promise<Conformance> {
  const runner = new Runner(plan);
  await runner.run();
  return runner.progress;
}
