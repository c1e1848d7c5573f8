// The servers of a one-shot command, from their start to the exit code. However it ends, they are stopped first.

import { InspectorError, toInspectorError } from '@inspector/errors/error';
import type { Finding } from '@inspector/protocol/finding';
import type { Handshake, Step } from '@inspector/protocol/status';
import type { Launch } from '@inspector/transport/stdio/launch';
import { notesOn } from '../target/notes.ts';
import { Server } from '@inspector/workspace/server';
import { outdatedNotice } from '@inspector/workspace/features/watch/outdated';
import type { Flags } from '../arguments/flags.ts';
import { exitCodeOf } from '../exit.ts';
import { type Interruption, lastLines } from '../lifetime.ts';
import { withAppsAsAdvertised } from '../official/options.ts';
import type { Target } from '../target/resolve.ts';
import { Reporter } from './reporter.ts';

/** What a job gets once the target is connected. */
export interface Session {
  server: Server;
  handshake: Handshake;
  reporter: Reporter;
  /** Aborted when we are told to stop. */
  signal: AbortSignal;
  /** Connects to one more server, which is reported on and stopped like the first. */
  connect(this: void, target: Target, flags: Flags): Promise<Server>;
}

export type Unconnected = Omit<Session, 'handshake'>;

/** What a mode does with its server. */
export interface Job {
  /** For the line that says what we wait for. */
  label?: string;
  warnings?: string[];
  /** Told of each server before it starts. */
  follow?(server: Server): void;
  /** Resolves with the error that the command ends with, if any. */
  perform(session: Session): Promise<InspectorError | undefined>;
  /**
   * In place of `perform`, for a job that has work to do before the connection, or without one. The user is then
   * asked for a sign-in only with `--relogin`.
   */
  lead?: (session: Unconnected, connect: () => Promise<Session>) => Promise<InspectorError | undefined>;
  /** After an interruption: resolves when the job has cleaned up, for which it needs its server. */
  windUp?(): Promise<unknown> | undefined;
  /** Whether its own report has this finding. */
  covers?(finding: Finding): boolean;
  /**
   * Called once the servers are stopped, even if none connected. The error's message is masked.
   * Resolves with the error that the command ends with, unless it has one already.
   */
  conclude?(error: InspectorError | undefined): Promise<InspectorError | undefined>;
}

interface Plan {
  flags: Flags;
  target: Target;
  launched: Launch | undefined;
  job: Job;
  interrupted: Promise<Interruption>;
}

export interface Ending {
  /** Not masked yet. */
  error: InspectorError | undefined;
  /** Those of a failed connection. */
  steps: Step[];
  reporter: Reporter;
  interruption: Interruption | undefined;
}

/** Prints the error line, if there is an error, and gives the exit code. */
export function exitWith({ error, steps, reporter, interruption }: Ending): number {
  if (error) reporter.fail(error, steps);
  return interruption?.exitStatus ?? (error ? exitCodeOf(error) : 0);
}

export async function runSession({ flags, target, launched, job, interrupted }: Plan): Promise<Ending> {
  const reporter = new Reporter(flags.has('--quiet'));
  const stopping = new AbortController();
  const servers: Server[] = [];

  function add(entry: Target): Server {
    const source = entry.isSaved ? ('config' as const) : undefined;
    const options = {
      source,
      id: `s${servers.length + 1}`,
      isOneShot: true,
      sendsSpans: flags.has('--otlp'),
    };
    const added = new Server({ ...entry, config: withAppsAsAdvertised(entry.config, flags) }, options);
    const file = flags.get('--record');
    if (file !== undefined && servers.length === 0) added.recordTo(file);
    added.prepareTrace();
    servers.push(added);
    reporter.follow(added.trace);
    for (const warning of entry.warnings) reporter.warn(warning);
    for (const note of notesOn(entry)) reporter.note(note);
    const { debugger: watch, launcher } = added.connection;
    watch.subscribe(() => watch.notice && reporter.note(watch.notice));
    // The launcher's own lines are printed as they come.
    let said: string | undefined;
    launcher.subscribe(() => {
      if (launcher.summary && launcher.summary !== said) reporter.note(launcher.summary);
      said = launcher.summary;
    });
    job.follow?.(added);
    // A job with more than one request in flight cancels its own.
    let latest: number | undefined;
    added.trace.subscribe((event, entries) => {
      const isSent = event.type === 'message' && event.dir === 'out';
      if (isSent && entries.some(({ envelope }) => envelope?.kind === 'request')) latest = event.seq;
    });
    stopping.signal.addEventListener('abort', () => {
      if (latest !== undefined) added.connection.cancel(latest, String(stopping.signal.reason));
    });
    return added;
  }

  async function prepare(added: Server, signInFlags: Flags): Promise<Server> {
    if (added.config.type === 'stdio') return added;
    const { prepareSignIn, prepareStoredSignIn } = await import('./sign-in.ts');
    const mayAsk = !job.lead || signInFlags.has('--relogin');
    await (mayAsk ? prepareSignIn(added, signInFlags, reporter) : prepareStoredSignIn(added, signInFlags));
    return added;
  }

  async function start(added: Server, child?: Launch): Promise<Server> {
    // Nothing would stop a server that started after an interruption.
    stopping.signal.throwIfAborted();
    reporter.waitFor('Connecting');
    added.restart({ launched: child });
    const [outdated] = await Promise.all([outdatedNotice(added.config), added.connected()]);
    if (outdated !== undefined) reporter.warn(outdated);
    reporter.stopWaiting();
    return added;
  }

  const server = add(target);
  const { recording } = server.trace;

  async function work(): Promise<InspectorError | undefined> {
    for (const warning of job.warnings ?? []) reporter.warn(warning);
    if (recording?.note) reporter.note(recording.note);
    const connect: Session['connect'] = async (other, otherFlags) =>
      start(await prepare(add(other), otherFlags));
    const session = { server: await prepare(server, flags), reporter, signal: stopping.signal, connect };
    const open = async (): Promise<Session> => {
      const { handshake } = await start(server, launched);
      if (!handshake) throw new InspectorError('The server is not connected.');
      if (job.label !== undefined) reporter.waitFor(job.label);
      return { ...session, handshake };
    };
    return job.lead ? job.lead(session, open) : job.perform(await open());
  }

  let interruption: Interruption | undefined;
  const stopped = interrupted.then((cause) => {
    const reason = `Interrupted by ${cause.signal}.`;
    interruption = cause;
    stopping.abort(reason);
    return new InspectorError(reason);
  });
  let error = await Promise.race([work().catch(toInspectorError), stopped]);
  reporter.stopWaiting();
  if (interruption) await job.windUp?.();
  const steps = servers.flatMap(({ status }) => (status.state === 'failed' ? status.failure.steps : []));
  await Promise.all(servers.map(({ connection }) => connection.disconnect()));
  for (const each of servers) {
    await each.flushSpans?.();
    if (!interruption && !reporter.isQuiet)
      reporter.problems((await each.trace.problems()).filter((problem) => !job.covers?.(problem)));
    await each.close();
  }
  const loss = await recording?.loss(interrupted.then(lastLines));
  reporter.flush();
  const shown = error && new InspectorError(reporter.mask(error.message));
  try {
    const verdict = await job.conclude?.(shown);
    error ??= verdict;
  } catch (thrown) {
    error = toInspectorError(thrown);
  }

  // Another error keeps its exit code.
  if (loss !== undefined && error) reporter.say(`warning: ${loss}`);
  else if (loss !== undefined) error = new InspectorError(loss, { code: 'output_write_failed' });
  return { error, steps, reporter, interruption };
}
