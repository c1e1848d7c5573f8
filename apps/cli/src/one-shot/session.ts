// One connection, from its start to the exit status. However it ends, the server is stopped first.

import { InspectorError, messageOf, toInspectorError } from '@inspector/errors/error';
import type { CallOptions } from '@inspector/client/call';
import type { Reply } from '@inspector/transport/reply';
import { Connection } from '@inspector/client/connection';
import type { Launch } from '@inspector/transport/stdio/launch';
import { feedSpans } from '@inspector/trace/spans/span-feed';
import { Trace } from '@inspector/trace/trace';
import { Recording } from '@inspector/trace/files/recording';
import { APPS_EXTENSION } from '@inspector/protocol/apps';
import type { Finding } from '@inspector/protocol/finding';
import type { ServerConfig } from '@inspector/config/server';
import type { Handshake } from '@inspector/protocol/status';
import type { Flags } from '../arguments/flags.ts';
import { errorLine, errorText, exitCodeOf } from '../exit.ts';
import { type Interruption, lastLines } from '../signals.ts';
import { printError } from '../terminal.ts';
import { connectionError } from '@inspector/client/failures';
import { Reporter } from './reporter.ts';
import type { Target } from '../target/resolve.ts';

/** A connected server, as a job sees it. */
export interface Peer {
  connection: Connection;
  handshake: Handshake;
  /** Absent with `--quiet`. */
  reporter: Reporter | undefined;
  /** Aborted when we are told to stop. */
  signal: AbortSignal;
  send: (method: string, params: string | undefined, options?: CallOptions) => Promise<Reply>;
  warn: (text: string) => void;
}

/** What a mode does with its connection. */
export interface Job {
  /** For the line that says what we wait for. */
  label?: string;
  warnings?: string[];
  /** Resolves with the error that the command ends with, if any. */
  perform(peer: Peer): Promise<InspectorError | undefined>;
  /** Whether its own report has this finding. */
  covers?(finding: Finding): boolean;
  /** Called once the server is stopped, even if it never connected. */
  conclude?(error: InspectorError | undefined): Promise<void>;
}

interface Plan {
  flags: Flags;
  target: Target;
  launched: Launch | undefined;
  job: Job;
  interrupted: Promise<Interruption>;
}

function openTrace({ flags, target }: Plan): Trace {
  const file = flags.get('--record');
  const trace = new Trace();
  trace.server = target.name;
  try {
    if (file !== undefined) trace.recording = new Recording(trace, file);
    return trace;
  } catch (error) {
    throw new InspectorError(`Could not write --record file ${file}: ${messageOf(error)}`);
  }
}

/** The command line cannot show an app, so it claims to only when told to. */
function configOf({ flags, target: { config } }: Plan): ServerConfig {
  const isAdvertised =
    flags.has('--advertise-apps') || config.advertisedExtensions?.[APPS_EXTENSION] === true;
  return {
    ...config,
    advertisedExtensions: { ...config.advertisedExtensions, [APPS_EXTENSION]: isAdvertised },
  };
}

class Session {
  readonly #plan: Plan;
  readonly #trace: Trace;
  readonly #connection: Connection;
  readonly #reporter: Reporter | undefined;
  readonly #stopping = new AbortController();
  /** A job with more than one in flight cancels its own. */
  #lastRequest: number | undefined;
  #interruption: Interruption | undefined;

  constructor(plan: Plan) {
    this.#plan = plan;
    this.#trace = openTrace(plan);
    this.#connection = new Connection(this.#trace);
    this.#reporter = plan.flags.has('--quiet') ? undefined : new Reporter(this.#trace.secrets);
    this.#connection.auth.owner = plan.target.owner;
    this.#trace.secrets.addAll(plan.target.secrets);
    this.#trace.secrets.maskConfig(plan.target.config);
    this.#trace.subscribe((event, entries) => {
      this.#reporter?.event(event);
      const isOurs = event.type === 'message' && event.dir === 'out';
      if (isOurs && entries.some(({ envelope }) => envelope?.kind === 'request'))
        this.#lastRequest = event.seq;
    });
  }

  async run(): Promise<number> {
    const { flags, target, job, interrupted } = this.#plan;
    const flushSpans = flags.has('--otlp') && feedSpans({ trace: this.#trace, server: target.name });
    const stopped = interrupted.then((interruption) => this.#interrupt(interruption));
    let error = await Promise.race([this.#work().catch(toInspectorError), stopped]);
    this.#reporter?.stopWaiting();
    const { status } = this.#connection;
    await this.#connection.disconnect();
    if (flushSpans) await flushSpans();
    if (!this.#interruption)
      this.#reporter?.problems((await this.#trace.problems()).filter((problem) => !job.covers?.(problem)));
    this.#trace.close();
    const loss = await this.#trace.recording?.loss(interrupted.then(lastLines));
    this.#reporter?.flush();
    const shown = error && new InspectorError(this.#trace.secrets.mask(error.message));
    await job.conclude?.(shown).catch((thrown: unknown) => (error = toInspectorError(thrown)));

    // It is said even with --quiet, but another error keeps its exit code.
    if (loss !== undefined && error) printError(`warning: ${loss}`);
    else if (loss !== undefined) error = new InspectorError(loss, { code: 'output_write_failed' });

    const steps = error && status.state === 'failed' ? status.failure.steps : [];
    this.#reporter?.steps(steps);
    if (error && (process.stderr.isTTY || steps.length > 0)) this.#reporter?.note(errorText(error));
    this.#reporter?.flush();
    if (error) printError(errorLine(error, this.#trace.secrets));
    return this.#interruption?.exitStatus ?? (error ? exitCodeOf(error) : 0);
  }

  #interrupt(interruption: Interruption): InspectorError {
    this.#interruption = interruption;
    const reason = `Interrupted by ${interruption.signal}.`;
    if (this.#lastRequest !== undefined) this.#connection.cancel(this.#lastRequest, reason);
    this.#stopping.abort();
    return new InspectorError(reason);
  }

  async #work(): Promise<InspectorError | undefined> {
    const { flags, target, launched, job } = this.#plan;
    const [connection, reporter] = [this.#connection, this.#reporter];
    const config = configOf(this.#plan);
    for (const warning of [...target.warnings, ...(job.warnings ?? [])]) reporter?.warn(warning);
    if (this.#trace.recording?.note) reporter?.note(this.#trace.recording.note);
    if (config.type !== 'stdio')
      await (
        await import('./sign-in.ts')
      ).prepareSignIn(connection, config, flags, () => reporter?.stopWaiting());
    reporter?.waitFor('Connecting');
    const status = await connection.connect(config, { launched });
    if (status.state === 'failed') throw connectionError(status.failure);
    if (status.state !== 'connected') return undefined;

    if (job.label === undefined) reporter?.stopWaiting();
    else reporter?.waitFor(job.label);
    // Progress is also what keeps a long call from timing out.
    const wantsProgress = config.requestTimeout !== 0 || (reporter && process.stderr.isTTY);
    const usual: CallOptions = wantsProgress
      ? { onProgress: (progress) => reporter?.progress(progress) }
      : {};
    return job.perform({
      connection,
      handshake: status.greeting,
      reporter,
      signal: this.#stopping.signal,
      send: (method, params, options) => connection.call(method, params, { ...usual, ...options }).reply,
      warn: (text) => reporter?.warn(text),
    });
  }
}

export function runSession(plan: Plan): Promise<number> {
  return new Session(plan).run();
}
