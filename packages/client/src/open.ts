// One attempt to connect: a link and its handshake, and for a URL the fallback to SSE.

import { finding } from '@inspector/checks/findings/finding';
import type { RemoteConfig, ServerConfig } from '@inspector/config/server';
import { toInspectorError } from '@inspector/errors/error';
import type { Auth } from '@inspector/oauth/auth';
import type { Failure, Status } from '@inspector/protocol/status';
import type { Trace } from '@inspector/trace/trace';
import type { LauncherWatch } from '@inspector/transport/launchers/launcher-watch';
import type { FailedReply } from '@inspector/transport/reply';
import type { Launch } from '@inspector/transport/stdio/launch';
import { StdioTransport } from '@inspector/transport/stdio/stdio-transport';
import { connectTimeoutOf } from '@inspector/transport/timeouts';
import { type HandshakeResult, performHandshake } from './handshake.ts';
import { Link, type LinkOwner } from './link.ts';

export interface Opening {
  trace: Trace;
  auth: Auth;
  launcher: LauncherWatch;
  owner: LinkOwner;
  signal: AbortSignal;
  launched: Launch | undefined;
  /** Makes `link` the connection's own, if `old` still is. */
  replaceLink(this: void, old: Link | undefined, link: Link | undefined): void;
}

type OpenResult = { status: Status; rejections?: FailedReply[] };

const HANDSHAKE_BUG: Failure = {
  kind: 'stopped',
  message: 'Inspector had an internal error during the handshake.',
  steps: [],
};
const SSE_FALLBACK_STATUSES = new Set([400, 404, 405]);

async function createLink(config: ServerConfig, { trace, auth, owner, launched }: Opening): Promise<Link> {
  if (config.type === 'stdio')
    return new Link(
      config,
      trace,
      owner,
      (listener) => new StdioTransport(config, trace, listener, launched),
    );
  const { prepareHttpTransport } = await import('./http-transport.ts');
  return new Link(config, trace, owner, await prepareHttpTransport(config, trace, auth, owner.isHeld));
}

/** A launcher holds the timers of the handshake, and so has to say when the wait is over. */
function unlessOverdue(
  launcher: LauncherWatch,
  handshake: Promise<HandshakeResult>,
): Promise<HandshakeResult> {
  return new Promise((resolve, reject) => {
    const stopListening = launcher.overdue.subscribe(({ reason, hint }) =>
      resolve({ clearest: { outcome: 'timed-out', reason }, rejections: [], hint }),
    );
    handshake.then(resolve, reject).finally(stopListening);
  });
}

async function openLink(config: ServerConfig, opening: Opening): Promise<OpenResult> {
  const { trace, signal, replaceLink } = opening;
  const link = await createLink(config, opening);
  const fail = async (failure: Failure, rejections?: FailedReply[]): Promise<OpenResult> => {
    replaceLink(link, undefined);
    await link.close(failure.message);
    return { status: { state: 'failed', failure }, rejections };
  };
  if (!signal.aborted) replaceLink(undefined, link);
  const unstarted = await link.transport.start(signal);
  if (signal.aborted) return fail({ kind: 'not-started', message: 'The connection was closed.', steps: [] });
  if (unstarted) return fail(unstarted);

  const handshake = performHandshake(link, connectTimeoutOf(config));
  const result = await unlessOverdue(opening.launcher, handshake).catch(trace.report);
  if (!result) return fail(HANDSHAKE_BUG);
  if (link.failure) return fail(link.failure);
  if ('handshake' in result) return { status: { state: 'connected', greeting: result.handshake } };
  const failure = await link.transport.explain(result.clearest);
  return fail({ ...failure, hint: result.hint ?? failure.hint }, result.rejections);
}

async function trySse(config: RemoteConfig, refused: Status, opening: Opening): Promise<Status> {
  if (!config.sseFallback) return refused;
  const { status } = await openLink({ ...config, type: 'sse', protocolEra: 'legacy' }, opening);
  if (status.state !== 'connected') return refused;
  opening.trace.addFinding(finding('sse-fallback', config.url));
  return status;
}

export async function open(config: ServerConfig, opening: Opening): Promise<Status> {
  try {
    const { status, rejections } = await openLink(config, opening);
    const rejectedAsHttp = rejections?.every(({ http }) => SSE_FALLBACK_STATUSES.has(http?.status ?? 0));
    if (config.type !== 'http' || !rejectedAsHttp || opening.signal.aborted) return status;
    return await trySse(config, status, opening);
  } catch (error) {
    // Usually a header or a URL that cannot be sent, or a CA file that cannot be read.
    const { message, hint = "Correct the server's settings." } = toInspectorError(error);
    return { state: 'failed', failure: { kind: 'not-started', message, hint, steps: [] } };
  }
}
