// What comes before each command: waiting for the server as it is now, and finding what has changed.

import { setTimeout as sleep } from 'node:timers/promises';
import type { News, Readiness } from '@inspector/api/named';
import type { ListBody, ListChange } from '@inspector/api/views';
import { itemsOf } from '@inspector/display/items';
import { InspectorError } from '@inspector/errors/error';
import { LIST_KINDS, type ListKind } from '@inspector/protocol/constants';
import { checkSources } from '../../live.ts';
import type { Server } from '../../server.ts';
import { stateOf } from '../../state.ts';
import { currentProblem, listFailure } from '../checks/list-failure.ts';
import { outputBetween } from './output.ts';
import { namedOf, until } from './state.ts';

/** A list that a command does not need holds it up no longer than this. */
const OTHER_LISTS_MS = 500;
const DEBUGGED_START_MS = 3000;

interface Told {
  generation?: number;
  notices: string[];
  lists: Partial<Record<ListKind, ListBody>>;
  /** The files that the server writes while it works. */
  ownFiles: Set<string>;
}

/** What the last command knew. The page's own notice of changes begins anew with each restart. */
const toldOf = stateOf((_server: Server): Told => ({ notices: [], lists: {}, ownFiles: new Set() }));

function changesOf(kind: ListKind, old: ListBody, current: ListBody): ListChange[] {
  const textsOf = (body: ListBody): Map<string, string | undefined> =>
    new Map(itemsOf(kind, body).map(({ id, text }) => [id, text]));
  const [before, after] = [textsOf(old), textsOf(current)];
  return [...new Set([...after.keys(), ...before.keys()])]
    .map((key) => ({ kind, key, before: before.get(key), after: after.get(key) }))
    .filter((change) => change.before !== change.after);
}

function takeNews(server: Server): News {
  const { lists, generation, status, live } = server;
  const told = toldOf(server);
  const { causes = [], ignored = [] } = live?.watch?.takeChanges() ?? {};
  const news: News = {
    isRestarted: false,
    files: causes,
    changes: [],
    ignored: [],
    problems: [],
    notices: [],
  };
  for (const [file, wasAtWork] of ignored) {
    // A server that saves its data with each call is worth one note. Anything else may be an edit.
    if (!wasAtWork || !told.ownFiles.has(file)) news.ignored.push(file);
    if (wasAtWork) told.ownFiles.add(file);
  }
  if (status.state !== 'connected' || !live) return news;
  const notices = [server.connection.debugger.notice, live.outdated].filter((each) => each !== undefined);
  news.notices = notices.filter((each) => !told.notices.includes(each));
  told.notices = notices;
  news.isRestarted = told.generation !== undefined && told.generation !== generation;
  told.generation = generation;
  for (const kind of LIST_KINDS) {
    const [old, current, state] = [told.lists[kind], lists.body(kind), lists.states()[kind]];
    const problem = currentProblem(server, kind);
    if (problem !== undefined && news.isRestarted) news.problems.push(problem);
    if (state?.loading || listFailure(server, kind) !== undefined) continue;
    told.lists[kind] = current;
    // Resources come and go with ordinary calls.
    if (old && old !== current && (news.isRestarted || kind !== 'resources'))
      news.changes.push(...changesOf(kind, old, current));
  }
  return news;
}

/** A tap's file is read every 50 ms, so this waits only for what it held when it was opened. */
export const observed = (server: Server, left: AbortSignal | undefined): Promise<void> =>
  until(server, () => server.observer?.observation.progress === undefined, left);

/**
 * Waits for a start, or resolves early with news of its launcher. Timeouts are off under a debugger, so a command
 * would wait in silence for a start that nobody attaches to.
 */
async function awaitStart(
  { connection, entry, trace }: Server,
  known: string | undefined,
): Promise<string | undefined> {
  const settled = connection.settled();
  while (!(await Promise.race([settled, sleep(DEBUGGED_START_MS, undefined, { ref: false })]))) {
    const { suspendsTimeouts, notice } = connection.debugger;
    const hint = 'It goes on starting. Ask the user to attach, and then repeat the command.';
    if (suspendsTimeouts)
      throw new InspectorError(`${entry.name} has not answered yet. ${notice}`, {
        code: 'input_required',
        hint,
      });
    const progress = trace.secrets.maskStrings(connection.launcher.notice);
    if (known !== undefined && progress !== undefined && progress !== known) return progress;
  }
  return undefined;
}

export interface Wanted {
  /** The lists to wait for. */
  kinds: readonly ListKind[];
  /** Ask the server for them again, since not every server reports a change. */
  reloads: boolean;
  /** The caller has just asked for it to start. */
  isStarting: boolean;
  /** What the caller last heard of a download or a build. Absent if it cannot show that. */
  progress?: string;
}

export async function ready(
  server: Server,
  wanted: Wanted,
  left?: AbortSignal,
): Promise<Readiness | { progress: string }> {
  const { live, trace } = server;
  const named = Object.assign(namedOf(server), { isUsed: true });
  if (live) {
    const { connection, starts, status: before } = server;
    await live.watch?.caughtUp();
    // Its session has gone anyway, and its author may have started it again.
    const mayBeBack = before.state === 'failed' && before.failure.kind === 'unreachable';
    if (mayBeBack && server.generation > 0 && server.config.type !== 'stdio' && starts === server.starts)
      server.restart({ reuse: 'process' });
    const progress = await awaitStart(server, wanted.progress);
    if (progress !== undefined) return { progress };
    const isConnected = (await connection.settled()).state === 'connected';
    const isNew = toldOf(server).generation !== server.generation;
    if (wanted.reloads && !isNew) for (const kind of wanted.kinds) live.listLoader.reload(kind);
    const current = (kinds: readonly ListKind[]): Promise<unknown> =>
      Promise.all(kinds.map((kind) => live.listLoader.isCurrent(kind)));
    if (isConnected) await current(wanted.kinds);
    if (isConnected && isNew)
      await Promise.race([current(LIST_KINDS), sleep(OTHER_LISTS_MS, undefined, { ref: false })]);
    await connection.settled();
    await checkSources(server);
  } else await observed(server, left);

  const { status } = server;
  const failure = live && status.state === 'failed' ? status.failure : undefined;
  const auth = failure?.kind === 'auth-required' ? server.connection.auth.summary() : undefined;
  const isUntold = failure !== undefined && (wanted.isStarting || named.shownFailure !== status);
  if (failure) named.shownFailure = status;
  const since = live ? server.connection.since : 0;
  return {
    status,
    since,
    news: takeNews(server),
    output: isUntold ? outputBetween(trace, since, Infinity) : undefined,
    isWatched: live?.watch !== undefined,
    // Where the server has rejected a new token, another sign-in would only hide why.
    needsSignIn: named.signIn !== undefined && auth?.need !== undefined && auth.failure?.step !== 'call',
  };
}
