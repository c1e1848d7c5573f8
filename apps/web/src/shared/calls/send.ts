import type { Followed } from '@inspector/api/results';
import type { ServerView } from '@inspector/api/views';
import type { Item } from '@inspector/display/items';
import { KINDS, TAB_LISTS } from '@inspector/display/kinds';
import { entriesOf, objectText, parseJson } from '@inspector/json/text';
import { type Draft, draftText } from '@inspector/schema/draft';
import type { InputOf } from '@inspector/workspace/operations';
import { call } from '../api/client.ts';
import { actionsTaken } from '../server/actions.ts';
import { link } from '../api/session.ts';
import { select, selectionStore } from '../navigation/selection.ts';
import { createStore, useStore } from '../ui/store.ts';
import { isText, readStored } from '../ui/stored.ts';
import { errorText } from '../ui/toast.tsx';
import { consentToTools } from './consent.tsx';
import { type Follow, readFollows, withFollowed } from './follows.ts';
import { isBoolean, memoryKey, readDraft } from './memory.ts';
import { type Outgoing, requestFor, toolsCalledBy } from './outgoing.ts';

/** This page's latest try at running an item. Once it is sent, the trace tells the rest. */
export interface Attempt {
  isWaiting?: boolean;
  error?: string;
  seq?: number;
  isRerun?: boolean;
}

const NO_ATTEMPT: Attempt = {};
const attempts = createStore<ReadonlyMap<string, Attempt>>(new Map());
const keyOf = (server: ServerView, item: Item): string => JSON.stringify([server.id, item.kind, item.id]);

// The backend that answers next may be a new one, with a trace of its own.
link.subscribe(() => {
  if (link.get().state === 'live') attempts.set(new Map());
});

export function useAttempt(server: ServerView, item: Item): Attempt {
  return useStore(attempts).get(keyOf(server, item)) ?? NO_ATTEMPT;
}

function record(key: string, attempt: Attempt): void {
  attempts.set(new Map(attempts.get()).set(key, attempt));
}

export function dismissAttempt(server: ServerView, item: Item): void {
  record(keyOf(server, item), NO_ATTEMPT);
}

/** The params that Run would send, or why it cannot. */
export function requestOf(
  { kind, key }: Item,
  draft: Draft,
  meta = '',
): { params: string } | { error: string } {
  if (key === undefined) return { error: `This ${KINDS[kind].noun} has no name that a request could use.` };
  const args = draftText(draft);
  try {
    if ('error' in args) return args;
    const params = KINDS[kind].paramsOf(key, args.text);
    if (meta.trim() === '') return { params };
    if (parseJson(meta) === undefined) return { error: 'The _meta of this call is not JSON.' };
    return { params: objectText([...entriesOf(params), ['_meta', meta.trim()]]) };
  } catch (error) {
    return { error: errorText(error) };
  }
}

/** It has started and listed its tools, which is when they are re-run. */
export const isReady = ({ observed, status, lists }: ServerView): boolean =>
  !observed && status.state === 'connected' && lists.tools?.loading === false;

/** An earlier run of the item that is open would hide the new one. */
function showLatest(server: ServerView, { kind, id }: Item): void {
  const shown = selectionStore.get();
  const isListed = Object.entries(TAB_LISTS).some(
    ([tab, kinds]) => tab === shown.tab && kinds.includes(kind),
  );
  if (isListed && shown.server === server.id && shown.item === id) select({ run: undefined });
}

/** The backend sends nothing with values that a restart has outdated, and they are then fetched again. */
async function sendFollowing(
  input: InputOf<'calls.send'>,
  follows: Follow[],
  requestWith: (values: Followed[]) => ReturnType<typeof requestOf>,
): Promise<number> {
  const sources = follows.map(({ source }) => source);
  const values = await call('calls.followed', { server: input.server, sources });
  const request = requestWith(values);
  if ('error' in request) throw new Error(request.error);
  const rows = values.map((value) => ('row' in value ? value.row : -1));
  const used = sources.map((source, index) => ({ ...source, row: rows[index] ?? -1 }));
  const { seq } = await call('calls.sendFollowing', { ...input, ...request, follows: used });
  return seq ?? sendFollowing(input, follows, requestWith);
}

/** Sends the item's draft. A server that is not running is started first, and one that is starting is waited for. */
export async function send(server: ServerView, item: Item, { isRerun = false } = {}): Promise<void> {
  const key = keyOf(server, item);
  const last = attempts.get().get(key);
  if (last?.isWaiting) return;
  showLatest(server, item);
  const [draft, follows] = [readDraft(server, item), readFollows(server, item)];
  const meta = readStored(memoryKey('meta', server, item), isText);
  const typed = requestOf(item, draft, meta);
  if ('error' in typed) return record(key, typed);
  record(key, { ...last, error: undefined, isWaiting: true });
  try {
    await actionsTaken();
    const { state } = server.status;
    if (state === 'failed' || state === 'disconnected') await call('servers.connect', { server: server.id });
    const asTask = readStored(memoryKey('task', server, item), isBoolean);
    // The backend makes one call of a Run and the re-runs that the same start causes, in this tab or another.
    const cause: InputOf<'calls.send'>['cause'] = isRerun
      ? 'restart'
      : isReady(server)
        ? undefined
        : 'waiting';
    const input = { server: server.id, method: KINDS[item.kind].method, asTask, cause };
    const seq =
      follows.length === 0
        ? (await call('calls.send', { ...input, ...typed })).seq
        : await sendFollowing(input, follows, (values) =>
            requestOf(item, withFollowed(draft, follows, values), meta),
          );
    record(key, { seq, isRerun });
  } catch (error) {
    record(key, { error: errorText(error) });
  }
}

/** Sends what the composer or Replay has, and shows its row. */
export async function sendMessage(server: ServerView, outgoing: Outgoing): Promise<void> {
  const input = { server: server.id, ...requestFor(outgoing) };
  if (!(await consentToTools(server, toolsCalledBy(outgoing)))) return;
  const { seq } = await ('text' in input ? call('calls.sendRaw', input) : call('calls.send', input));
  select({ pane: 'protocol', row: seq });
}
