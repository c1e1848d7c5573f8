// Makes the calls of a collection, one after another, on one connection.

import { once } from 'node:events';
import type { Call, CallOptions } from '@inspector/client/call';
import { httpStatusOf, type Reply } from '@inspector/transport/reply';
import type { Connection } from '@inspector/client/connection';
import { ToolWatch } from '@inspector/client/tool-watch';
import { parseJson, kindAt, unquote } from '@inspector/json/text';
import { WORKING_METHODS } from '@inspector/protocol/constants';
import type { Scrubber } from '@inspector/secrets/scrubber';
import { handshakeJson } from '@inspector/protocol/handshake';
import type { Finding } from '@inspector/protocol/finding';
import { type FailOn, failing } from '@inspector/protocol/severity';
import type { Trace } from '@inspector/trace/trace';
import type { Handshake } from '@inspector/protocol/status';
import type { CallResult, LineError, TestFailure } from '@inspector/api/tests';
import type { Responder } from '@inspector/client/input/inputs';
import { declined, sampledText } from '@inspector/protocol/input';
import type { SavedCall } from './calls.ts';
import { judgeInThread } from './judge-task.ts';
import { shownFailure } from './shown.ts';
import { expand, type Values } from './template.ts';
import { secretsOf } from './variables.ts';

const STOPPED = 'The run was stopped.';
/** How long a teardown may go on after a stop. */
const WIND_UP_MS = 5000;

/** Which findings fail a run. */
export interface Gate {
  /** The least severity. Default: error. */
  failOn?: FailOn;
  /** Rules that fail nothing. */
  ignored?: ReadonlySet<string>;
}

const stoppedBy = (findings: readonly Finding[], { failOn, ignored }: Gate): Finding[] =>
  failing(findings, failOn).filter(({ rule }) => !ignored?.has(rule));

export interface RunOptions extends Gate {
  connection: Connection;
  env: Values['env'];
  /** Cancels the call in flight and skips the rest, except for the teardown. */
  signal: AbortSignal;
  /** For results that go into a report. Without it only the known secrets are masked. */
  scrubber?: Scrubber;
  /** The connection has asked the server for changes to its lists already. */
  isListening?: boolean;
  via?: CallOptions['via'];
}

export function unsetVariables(calls: Pick<SavedCall, 'uses'>[], env: Values['env']): LineError[] {
  const lines = new Map(calls.toReversed().flatMap(({ uses }) => [...uses.env]));
  return [...lines]
    .filter(([name]) => env(name) === undefined)
    .map(([name, line]) => ({ line, message: `The variable ${name} is not set.` }));
}

export function skipped({ section, name, method, line }: SavedCall, reason: string): CallResult {
  return { section, name, method, line, status: 'skipped', failures: [], reason };
}

/** A server takes `initialize` once, so its call is answered from the handshake, as in `--cli`. */
function handshakeReply(handshake: Handshake): Reply {
  const result = handshakeJson(handshake);
  return { outcome: 'ok', text: `{"result":${result}}`, result: parseJson(result) };
}

const ASKED_FOR = { elicit: 'input', sampling: 'sampling' };

interface Script {
  responder: Responder;
  /** The questions that had no answer. */
  unanswered: TestFailure[];
  failures(): TestFailure[];
}

/** A question without a scripted answer fails the call, and so does an answer without a question. */
export function scriptOf(call: Pick<SavedCall, 'line' | 'elicit' | 'sampling'>, values: Values): Script {
  const left = { elicit: [...call.elicit], sampling: [...call.sampling] };
  const unanswered: TestFailure[] = [];
  const responder: Responder = ({ kind, params }) => {
    const key = kind === 'sampling' ? 'sampling' : 'elicit';
    const answer = left[key].shift();
    if (!answer) {
      const message = `The server asked for ${ASKED_FOR[key]}, and "${key}" has no answer for it.`;
      unanswered.push({ line: call.line, message, actual: params });
      return declined(kind);
    }
    const result = expand(answer.value, values);
    if (kindAt(result) === 'object') return { result };
    return sampledText(kindAt(result) === 'string' ? unquote(result) : result);
  };
  const failures = (): TestFailure[] => [
    ...unanswered.slice(0, 1),
    ...[...left.elicit, ...left.sampling].map(({ line }) => ({
      line,
      message: 'The server never asked for this answer.',
    })),
  ];
  return { responder, unanswered, failures };
}

/** Work that hangs must not hold up Stop. */
export function unlessAborted<Result>(
  work: Promise<Result>,
  signal: AbortSignal,
): Promise<Result | undefined> {
  const done = new AbortController();
  const aborted = once(signal, 'abort', { signal: done.signal }).then(
    () => undefined,
    () => undefined,
  );
  return Promise.race([work, aborted]).finally(() => done.abort());
}

/** Calls that share their captures. Close it when they have ended. */
export class CallSeries {
  tools: ToolWatch;
  readonly values: Values;
  readonly #options: RunOptions;
  readonly #captured = new Map<string, string>();
  readonly #lastCaptured = new Map<string, string>();
  readonly #passed = new Set<string>();
  readonly #windUp = new AbortController();
  /** A restart ends the run, since the new process lacks what the calls so far have made. */
  #since: number;
  #failedSetup: string | undefined;
  readonly #onStop = (): void => void setTimeout(() => this.#windUp.abort(), WIND_UP_MS).unref();

  constructor(calls: Pick<SavedCall, 'uses'>[], options: RunOptions) {
    this.#options = options;
    this.#since = options.connection.since;
    options.signal.addEventListener('abort', this.#onStop);
    this.tools = new ToolWatch(options.connection, options.isListening);
    this.values = { env: options.env, capture: (name) => this.#captured.get(name) };
    const names = calls.flatMap(({ uses }) => [...uses.env.keys()]);
    for (const [name, value] of secretsOf(names, options.env))
      options.connection.trace.secrets.add(name, value);
  }

  get isConnected(): boolean {
    const { connection } = this.#options;
    return connection.canCall && connection.since === this.#since;
  }

  /** Goes on with its captures on a server that has been started again. */
  resume(): void {
    const { connection, isListening } = this.#options;
    this.#since = connection.since;
    this.tools.close();
    this.tools = new ToolWatch(connection, isListening);
  }

  close(): void {
    this.tools.close();
    this.#options.signal.removeEventListener('abort', this.#onStop);
  }

  async make(call: SavedCall): Promise<CallResult> {
    // The teardown cleans up whatever was last made.
    if (call.section === 'teardown')
      for (const [name, value] of this.#lastCaptured) this.#captured.set(name, value);
    const { captured = [], ...result } = await this.#attempt(call);
    // What an earlier call captured under the same name must not pass for this call's.
    for (const { name } of call.captures) this.#captured.delete(name);
    for (const [name, value] of captured)
      for (const map of [this.#captured, this.#lastCaptured]) map.set(name, value);
    if (result.status === 'passed') this.#passed.add(call.name);
    else if (call.section === 'setup') this.#failedSetup ??= call.name;
    return result;
  }

  /** Why the calls so far rule this one out. */
  #obstacleTo({ section, dependsOn, uses }: SavedCall): string | undefined {
    if (this.#failedSetup !== undefined && section !== 'teardown')
      return `The set-up call "${this.#failedSetup}" did not pass.`;
    const failed = dependsOn.find((name) => !this.#passed.has(name));
    if (failed !== undefined) return `It depends on "${failed}", which did not pass.`;
    const lacking = [...uses.capture.keys()].find((each) => !this.#captured.has(each));
    return lacking && `It needs "${lacking}", which an earlier call did not capture.`;
  }

  async #attempt(call: SavedCall): Promise<CallResult & { captured?: Map<string, string> }> {
    const { connection, scrubber, via } = this.#options;
    const { section, name, method, line } = call;
    const { signal } = section === 'teardown' ? this.#windUp : this.#options;
    const unlisted =
      method === 'tools/call' && !signal.aborted
        ? await unlessAborted(this.tools.refresh(), signal)
        : undefined;
    const [state, values] = [connection.status, this.values];
    if (signal.aborted) return skipped(call, STOPPED);
    if (state.state !== 'connected' || !this.isConnected)
      return skipped(call, 'The server is no longer connected.');
    const obstacle = this.#obstacleTo(call);
    if (obstacle) return skipped(call, obstacle);

    const params = call.params && expand(call.params, values);
    const script = scriptOf(call, values);
    // Progress is what keeps a long call from timing out.
    const options: CallOptions = WORKING_METHODS.has(method)
      ? { onProgress: () => {}, responder: script.responder, via }
      : { via };
    const started = performance.now();
    const sent: Call | undefined =
      method === 'initialize' ? undefined : connection.call(method, params, options);
    const cancel = (): void => sent && connection.cancel(sent.seq, STOPPED);
    signal.addEventListener('abort', cancel);
    const reply = await (sent?.reply ?? handshakeReply(state.greeting));
    const milliseconds = Math.round((performance.now() - started) * 10) / 10;
    signal.removeEventListener('abort', cancel);
    if (signal.aborted && 'reason' in reply) return { ...skipped(call, STOPPED), row: sent?.seq };

    const verdict = await judgeInThread(call, reply, milliseconds, values);
    const caused = sent ? await connection.trace.findingsOf(sent.seq) : [];
    const findings = stoppedBy(unlisted ? [unlisted, ...caused] : caused, this.#options);
    const found = [
      ...script.failures(),
      ...verdict.failures,
      ...findings.map(({ rule, message, fix }) => ({ line, message, rule, fix })),
    ];
    // A failure may quote a credential apart from the name that gives it away.
    scrubber?.learn(params ?? '');
    if (found.length > 0 && 'text' in reply) scrubber?.learn(reply.text);
    const mask = (text: string): string => scrubber?.scrub(text) ?? connection.trace.secrets.mask(text);
    const failures = found.map((each) => shownFailure(each, mask));
    const status = failures.length === 0 ? 'passed' : 'failed';
    return {
      section,
      name,
      method,
      line,
      status,
      milliseconds,
      row: sent?.seq,
      httpStatus: httpStatusOf(reply),
      failures,
      captured: verdict.captured,
    };
  }
}

/** The findings that fail a run although none of its calls has them, from the row `since` on. */
export async function otherFindings(
  trace: Trace,
  results: readonly CallResult[],
  { since, ...gate }: Gate & { since?: number },
): Promise<Finding[]> {
  await trace.checked();
  const told = new Set(results.flatMap(({ failures }) => failures.map(({ message }) => message)));
  const rows = results.flatMap(({ row = -1 }) => trace.ledger.rowOf(row) ?? []);
  // Some findings of a call, such as a second response, come after it has ended.
  const all = [...trace.findings.outsideCalls(since), ...rows.flatMap((row) => trace.findings.of(row))];
  return stoppedBy(all, gate).filter(({ message }) => !told.has(message) && told.add(message));
}

/** Yields one result for each call. */
export async function* runCalls(calls: SavedCall[], options: RunOptions): AsyncGenerator<CallResult> {
  const series = new CallSeries(calls, options);
  try {
    for (const call of calls) yield await series.make(call);
  } finally {
    series.close();
  }
}
