// What every command does first: it waits for the server as it is now, and says what has changed.

import { relative } from 'node:path';
import type { News, Readiness, ServerOutput } from '@inspector/api/named';
import { connectionError } from '@inspector/client/failures';
import { plural } from '@inspector/display/format';
import { listNames } from '@inspector/display/suggest';
import { type ErrorData, errorData, errorFrom, InspectorError } from '@inspector/errors/error';
import type { ListKind } from '@inspector/protocol/constants';
import type { Status } from '@inspector/protocol/status';
import { isObserved, type Remote } from '../project.ts';

async function tell({ label, front, hints }: Remote, news: News, isStarting: boolean): Promise<void> {
  const { isRestarted, files, changes, ignored, problems, notices } = news;
  const named = (paths: string[]): string => listNames(paths.map((path) => relative('', path)));
  const lines = changes.length > 0 ? (await import('./changes.ts')).changeLines(changes) : [];
  if (files.length > 0) front.note(`${label} was restarted, because ${named(files)} changed.`);
  else if (isRestarted && !isStarting) front.note(`${label} has a new session since the last command.`);
  if (lines.length > 0) front.note(lines.join('\n'));
  else if (isRestarted && problems.length === 0) front.note('Its definitions are the same.');
  // A start prints them with the server's state.
  if (!isStarting) for (const problem of [...problems, ...notices]) front.note(`warning: ${problem}`);
  if (ignored.length > 0 && !isStarting)
    front.note(
      `${named(ignored)} changed, but caused no restart, since the server may have written that itself. If you did: ${hints.restart}`,
    );
}

/** `rest` says where the lines that are left out are. */
export function outputLines({ lines, skipped }: ServerOutput, rest: string): string[] {
  return [...(skipped > 0 ? [`[${plural(skipped, 'earlier line')} left out: ${rest}]`] : []), ...lines];
}

/** Resolves once the user has signed in. Without a terminal it throws, and the sign-in stays open. `then` is what to do next. */
export async function signIn(remote: Remote, then: string): Promise<void> {
  const { url, need = '' } = await remote.run('named.signIn', {});
  if (url === undefined) return;
  const text = `${remote.label} waits for a sign-in. ${need}`.trim();
  const { terminal } = remote.front;
  if (!terminal) {
    const hint = `Ask the user to open ${url} in a browser on this machine, or to sign in from the page. ${then}`;
    throw new InspectorError(text, { code: 'input_required', url, hint });
  }
  terminal.showSignIn(text, url);
  await remote.run('named.awaitSignIn', {});
}

/** For reading, the server's last lines are printed as text, and not again in the error line. */
export function failureOf({ front }: Remote, data: ErrorData, advice?: string): InspectorError {
  const hint = [data.hint, advice].filter(Boolean).join('\n') || undefined;
  return errorFrom({ ...data, hint, stderr: front.isExact ? data.stderr : undefined });
}

interface Wanted {
  kinds?: readonly ListKind[];
  reloads?: boolean;
  /** It has just been asked to start, so a restart is no advice. */
  isStarting?: boolean;
}

/** Says meanwhile how a download or a build goes. A tool of `--mcp` could say that only afterwards. */
async function readiness(remote: Remote, wanted: Required<Wanted>): Promise<Readiness> {
  for (let progress = remote.front.via === 'mcp' ? undefined : ''; ;) {
    const answer = await remote.run('named.ready', { ...wanted, progress });
    if (!('progress' in answer)) return answer;
    ({ progress } = answer);
    remote.front.note(progress);
  }
}

/** Throws unless the server is connected, or is a tap or a recording. */
export async function ready(remote: Remote, wanted: Wanted = {}, maySignIn = true): Promise<Status> {
  const { label, front, hints, server } = remote;
  const { kinds = [], reloads = false, isStarting = false } = wanted;
  const { status, news, output, since, needsSignIn, isWatched } = await readiness(remote, {
    kinds,
    reloads,
    isStarting,
  });
  await tell(remote, news, isStarting);
  if (status.state === 'connected' || isObserved(server)) return status;
  if (status.state !== 'failed')
    throw new InspectorError(`${label} is not connected.`, {
      code: 'not_found',
      hint: `If nobody stopped it on purpose: ${hints.reconnect}`,
    });
  if (needsSignIn && maySignIn) {
    await signIn(remote, `Then: ${hints.signedIn}`);
    return ready(remote, wanted, false);
  }
  const lines = output ? outputLines(output, hints.log(since)) : [];
  if (lines.length > 0) front.note(lines.join('\n'));
  const again = isWatched
    ? 'It starts again when its files change.'
    : isStarting
      ? undefined
      : `To start it again: ${hints.restart}`;
  throw failureOf(remote, errorData(connectionError(status.failure)), again);
}
