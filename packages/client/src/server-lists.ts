import { setTimeout as delay } from 'node:timers/promises';
import type { ListBody, ListChange, ListState } from '@inspector/api/views';
import type { Settings } from '@inspector/config/server';
import { Subscribable } from '@inspector/events/subscribable';
import { isRecord, parseJson } from '@inspector/json/text';
import { LIST_KINDS, type ListKind, LISTS } from '@inspector/protocol/constants';
import { offered } from '@inspector/protocol/handshake';
import type { Handshake } from '@inspector/protocol/status';
import { MaskWords } from '@inspector/secrets/masks';
import { listFindings } from '@inspector/trace/audit';
import { failureText } from '@inspector/transport/reply';
import type { Connection } from './connection.ts';
import { continueList, fetchList, type Listing } from './listing.ts';
import { type Listen, listenForListChanges } from './subscriptions/listen.ts';

interface Snapshot {
  /** The exact text of each item, by its name or URI. */
  items: Map<string, string>;
  isWhole: boolean;
}

interface List {
  state: ListState;
  body: ListBody;
  listing?: Listing;
  current?: Snapshot;
  /** What `changes` are measured from. */
  baseline?: Snapshot;
  changes: ListChange[];
  /** The version whose rules gave the findings. */
  judgedAs?: string;
  /** Only the answer to the latest request counts. */
  requests: number;
  /** Set while a reload for a change notice is waiting. */
  timer?: NodeJS.Timeout;
  loaded?: Promise<void>;
}

/** A burst of change notices costs one reload. */
const NOTICE_DELAY_MS = 200;
/** A server whose list hangs must still be callable. */
const FIRST_LIST_WAIT_MS = 10_000;

function byKey(kind: ListKind, items: string[], values: unknown[]): Map<string, string> {
  const keyed = new Map<string, string>();
  const seen = new Map<string, number>();
  items.forEach((item, index) => {
    const value = values[index];
    const name = isRecord(value) ? value[LISTS[kind].key] : undefined;
    const key = typeof name === 'string' ? name : '(no name)';
    const count = (seen.get(key) ?? 0) + 1;
    seen.set(key, count);
    keyed.set(count === 1 ? key : `${key} (${count})`, item);
  });
  return keyed;
}

/** An item that is missing from a part of a list may be on a later page. */
function changesBetween(kind: ListKind, old: Snapshot, current: Snapshot): ListChange[] {
  return [...new Set([...current.items.keys(), ...old.items.keys()])]
    .map((key) => ({ kind, key, before: old.items.get(key), after: current.items.get(key) }))
    .filter(({ before, after }) => before !== after)
    .filter(
      ({ before, after }) =>
        (before !== undefined || old.isWhole) && (after !== undefined || current.isWhole),
    );
}

/** The tools, resources and prompts of a server, loaded on each connection and kept after it. Secrets are masked. */
export class ServerLists extends Subscribable {
  readonly #connection: Connection;
  readonly #lists = new Map<ListKind, List>();
  #version: string | undefined;
  #revision = 0;
  #isPaged = false;
  #refreshesItself = true;
  #listen: Listen | undefined;

  constructor(connection: Connection) {
    super();
    this.#connection = connection;
    connection.notifications.subscribe((method) => this.#onNotification(method));
    connection.trace.subscribe((event) => {
      if (event.type === 'status' && event.status.state === 'connected')
        this.#onConnected(event.status.greeting);
    });
  }

  configure({ paginatedLists = false, autoRefreshOnListChanged = true }: Settings): void {
    const isRepaged = paginatedLists !== this.#isPaged;
    this.#isPaged = paginatedLists;
    this.#refreshesItself = autoRefreshOnListChanged;
    for (const [kind, list] of this.#lists) {
      if (isRepaged) list.listing = undefined;
      const isDue = isRepaged || (list.state.stale && autoRefreshOnListChanged);
      if (isDue && this.#connection.canCall) this.#startLoad(kind, list);
    }
  }

  states(): Partial<Record<ListKind, ListState>> {
    return Object.fromEntries(Array.from(this.#lists, ([kind, { state }]) => [kind, state]));
  }

  body(kind: ListKind): ListBody {
    return this.#lists.get(kind)?.body ?? { items: [], findings: [] };
  }

  /** Waits a little for a list that has not come yet. */
  async firstBody(kind: ListKind): Promise<ListBody> {
    const list = this.#lists.get(kind);
    if (list && !list.current)
      await Promise.race([list.loaded, delay(FIRST_LIST_WAIT_MS, undefined, { ref: false })]);
    return this.body(kind);
  }

  changes(): ListChange[] {
    return [...this.#lists.values()].flatMap(({ changes }) => changes);
  }

  dismissChanges(): void {
    for (const list of this.#lists.values()) Object.assign(list, { baseline: list.current, changes: [] });
    this.notify();
  }

  #listOf(kind: ListKind): List {
    const state = { loading: true, count: 0, revision: 0 };
    const list: List = this.#lists.get(kind) ?? {
      state,
      body: { items: [], findings: [] },
      changes: [],
      requests: 0,
    };
    this.#lists.set(kind, list);
    return list;
  }

  refresh(kind: ListKind): void {
    const list = this.#listOf(kind);
    list.baseline = list.current;
    this.#startLoad(kind, list);
  }

  /** Takes a list that somebody else asked for. */
  observe(kind: ListKind, listing: Listing): void {
    const list = this.#listOf(kind);
    list.current = list.baseline = undefined;
    this.#adopt(kind, list, listing);
    list.state = { ...list.state, loading: false };
    this.notify();
  }

  nextPage(kind: ListKind): void {
    const list = this.#lists.get(kind);
    if (list?.state.hasMore && !list.state.loading) this.#startLoad(kind, list, list.listing);
  }

  #onConnected(handshake: Handshake): void {
    this.#version = handshake.protocolVersion;
    // The handshake may be one that a tap or a recording saw.
    if (this.#connection.status.state !== 'connected') return;
    // Before the lists are asked for, so that no change falls in between.
    queueMicrotask(() => {
      this.#listen?.close('The connection was closed.');
      this.#listen = listenForListChanges(this.#connection, handshake, () => {
        for (const [kind, list] of this.#lists) this.#onOutdated(kind, list);
      });
    });
    for (const kind of LIST_KINDS) {
      if (offered(handshake, LISTS[kind].capability)) this.refresh(kind);
      else this.#lists.delete(kind);
    }
  }

  #onNotification(method: string): void {
    if (!method.endsWith('/list_changed')) return;
    for (const [kind, list] of this.#lists)
      if (method === `notifications/${LISTS[kind].capability}/list_changed`) this.#onOutdated(kind, list);
  }

  #onOutdated(kind: ListKind, list: List): void {
    if (!this.#refreshesItself) {
      list.state = { ...list.state, stale: true };
      return this.notify();
    }
    list.timer ??= setTimeout(() => {
      list.timer = undefined;
      if (this.#connection.canCall) this.#startLoad(kind, list);
    }, NOTICE_DELAY_MS).unref();
  }

  #startLoad(kind: ListKind, list: List, begun?: Listing): void {
    list.loaded = this.#load(kind, list, begun).catch(this.#connection.trace.report);
  }

  /** With `begun`, one more page of that. Otherwise from the start, and as far as the user had paged. */
  async #load(kind: ListKind, list: List, begun?: Listing): Promise<void> {
    const request = ++list.requests;
    list.state = { ...list.state, loading: true, stale: begun && list.state.stale };
    this.notify();
    // A request must not enter the trace while the event that caused it is still being announced.
    await Promise.resolve();
    const pages = this.#isPaged ? (list.listing?.pages.length ?? 1) : undefined;
    const listing = await (begun
      ? continueList(this.#connection, begun, { pages: begun.pages.length + 1 })
      : fetchList(this.#connection, kind, { pages }));
    if (request !== list.requests) return;
    const { failed, cutShort } = listing;
    // What we had is better than the part of a list that a crash let through.
    if (failed?.outcome !== 'lost' || !list.current) this.#adopt(kind, list, listing);
    const error = failed ? failureText(failed) : cutShort;
    list.state = {
      ...list.state,
      loading: false,
      error: error && this.#connection.trace.secrets.mask(error),
    };
    this.notify();
  }

  /** Of the items as the server wrote them. A recording has only masks, which must not look like its errors. */
  #findings(kind: ListKind, { items, values }: Listing): ListBody['findings'] {
    const words = new MaskWords();
    const isMasked = items.some((item) => item.includes('[masked:'));
    const judged = isMasked ? items.map((item) => parseJson(words.fill(item))) : values;
    return this.#connection.trace.secrets.maskStrings(
      words.restore(listFindings(kind, judged, this.#version)),
    );
  }

  #adopt(kind: ListKind, list: List, listing: Listing): void {
    const { secrets } = this.#connection.trace;
    const masked = secrets.maskStrings(listing.items);
    const values = masked === listing.items ? listing.values : masked.map(parseJson);
    // The listing's own array grows with its next page.
    const items = [...masked];
    const { excluded, pages, nextCursor, ttlMs, cacheScope } = listing;
    const hasMore = this.#isPaged && nextCursor !== undefined;
    // A whole list needs no second copy of itself.
    list.listing = this.#isPaged ? listing : undefined;
    list.state = { ...list.state, pages: pages.length, hasMore, ttlMs, cacheScope };
    const old = list.body.items;
    const isSame = items.length === old.length && items.every((item, index) => item === old[index]);
    if (!list.current || !isSame || list.judgedAs !== this.#version) {
      list.judgedAs = this.#version;
      list.body = { items, findings: this.#findings(kind, listing), excluded };
      list.state = { ...list.state, count: items.length, revision: ++this.#revision };
    }
    if (listing.failed) return;
    list.current = { items: byKey(kind, items, values), isWhole: !hasMore };
    list.baseline ??= list.current;
    list.changes = list.baseline === list.current ? [] : changesBetween(kind, list.baseline, list.current);
    if (list.changes.length === 0) list.baseline = list.current;
  }
}
