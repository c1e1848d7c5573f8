import { setImmediate as nextTurn, setTimeout as delay } from 'node:timers/promises';
import type { Settings } from '@inspector/config/server';
import { LIST_KINDS, type ListKind, LISTS } from '@inspector/protocol/constants';
import { offered } from '@inspector/protocol/handshake';
import type { Handshake } from '@inspector/protocol/status';
import type { Connection } from './connection.ts';
import { continueList, fetchList, type Listing } from './listing.ts';
import type { ServerLists } from './server-lists.ts';
import { listenForListChanges, type Listen } from './subscriptions/listen.ts';

interface Load {
  /** Kept only while the user asks for each page. */
  listing?: Listing;
  /** Set while a reload for a change notification is waiting. */
  timer?: NodeJS.Timeout;
  /** Only the answer to the latest request counts. */
  requests: number;
  done?: Promise<void>;
  /** Earlier than `done`: the list has come, and its start is known. */
  arrived?: Promise<void>;
}

/** A burst of change notifications costs one reload. */
const NOTICE_DELAY_MS = 200;
/** A server whose list hangs must still be callable. */
const LIST_WAIT_MS = 10_000;

/** Keeps a server's lists current: it loads them on each connection, and again when the server reports a change. */
export class ListLoader {
  readonly #connection: Connection;
  readonly #lists: ServerLists;
  readonly #loads = new Map<ListKind, Load>();
  #isPaged = false;
  #refreshesItself = true;
  #listen: Listen | undefined;

  constructor(connection: Connection, lists: ServerLists) {
    this.#connection = connection;
    this.#lists = lists;
    connection.notifications.subscribe((method) => {
      if (!method.endsWith('/list_changed')) return;
      for (const [kind, load] of this.#loads)
        if (method === `notifications/${LISTS[kind].capability}/list_changed`) this.#onOutdated(kind, load);
    });
    connection.trace.subscribe((event) => {
      if (event.type === 'status' && event.status.state === 'connected')
        this.#onConnected(event.status.greeting);
    });
  }

  configure({ paginatedLists = false, autoRefreshOnListChanged = true }: Settings): void {
    const isRepaged = paginatedLists !== this.#isPaged;
    this.#isPaged = paginatedLists;
    this.#refreshesItself = autoRefreshOnListChanged;
    for (const [kind, load] of this.#loads) {
      if (isRepaged) load.listing = undefined;
      const isDue = isRepaged || (this.#lists.states()[kind]?.stale && autoRefreshOnListChanged);
      if (isDue && this.#connection.canCall) this.#start(kind);
    }
  }

  /** Waits a little for a list that has not come yet. */
  async firstLoad(kind: ListKind): Promise<void> {
    if (this.#lists.hasLoaded(kind)) return;
    await Promise.race([this.#loads.get(kind)?.done, delay(LIST_WAIT_MS, undefined, { ref: false })]);
  }

  /** The same, but only until its start can be shown. */
  async firstArrival(kind: ListKind): Promise<void> {
    if (this.#lists.hasLoaded(kind)) return;
    await Promise.race([this.#loads.get(kind)?.arrived, delay(LIST_WAIT_MS, undefined, { ref: false })]);
  }

  /** Waits a little for a list that is being loaded again. Resolves with whether it is what the server has now. */
  async isCurrent(kind: ListKind): Promise<boolean> {
    const load = this.#loads.get(kind);
    if (!load) return true;
    if (load.timer) this.#reload(kind, load);
    await Promise.race([load.done, delay(LIST_WAIT_MS, undefined, { ref: false })]);
    const state = this.#lists.states()[kind];
    return !state?.loading && !state?.stale;
  }

  refresh(kind: ListKind): void {
    this.#lists.resetBaseline(kind);
    this.#start(kind);
  }

  /** Asks again, without forgetting what has changed. A list that is on its way is fresh enough. */
  reload(kind: ListKind): void {
    const load = this.#loads.get(kind);
    if (load && !this.#lists.states()[kind]?.loading) this.#reload(kind, load);
  }

  nextPage(kind: ListKind): void {
    const state = this.#lists.states()[kind];
    if (state?.hasMore && !state.loading) this.#start(kind, this.#loads.get(kind)?.listing);
  }

  #onConnected(handshake: Handshake): void {
    // Before the lists are asked for, so that no change falls in between.
    queueMicrotask(() => {
      this.#listen?.close('The connection was closed.');
      this.#listen = listenForListChanges(this.#connection, handshake, () => {
        for (const [kind, load] of this.#loads) this.#onOutdated(kind, load);
      });
    });
    for (const kind of LIST_KINDS) {
      if (offered(handshake, LISTS[kind].capability)) this.refresh(kind);
      else {
        clearTimeout(this.#loads.get(kind)?.timer);
        this.#loads.delete(kind);
        this.#lists.remove(kind);
      }
    }
  }

  #onOutdated(kind: ListKind, load: Load): void {
    if (!this.#refreshesItself) return this.#lists.setState(kind, { stale: true });
    load.timer ??= setTimeout(() => this.#reload(kind, load), NOTICE_DELAY_MS).unref();
  }

  #reload(kind: ListKind, load: Load): void {
    clearTimeout(load.timer);
    load.timer = undefined;
    if (this.#connection.canCall) this.#start(kind);
  }

  #start(kind: ListKind, begun?: Listing): void {
    const load = this.#loads.get(kind) ?? { requests: 0 };
    this.#loads.set(kind, load);
    load.arrived = new Promise((arrive) => {
      load.done = this.#load(kind, load, arrive, begun).catch(this.#connection.trace.report).finally(arrive);
    });
  }

  /** With `begun`, one more page of that. Otherwise from the start, and as far as the user had paged. */
  async #load(kind: ListKind, load: Load, arrive: () => void, begun?: Listing): Promise<void> {
    const request = ++load.requests;
    this.#lists.setState(kind, { loading: true, ...(!begun && { stale: undefined }) });
    // A request must not enter the trace while the event that caused it is still being announced.
    await Promise.resolve();
    const pages = this.#isPaged ? (load.listing?.pages.length ?? 1) : undefined;
    const listing = await (begun
      ? continueList(this.#connection, begun, { pages: begun.pages.length + 1 })
      : fetchList(this.#connection, kind, { pages }));
    const isLatest = (): boolean => request === load.requests && this.#loads.get(kind) === load;
    if (isLatest() && this.#lists.arrived(kind, listing)) {
      // Whoever waits for the start has it before every item is checked.
      arrive();
      await nextTurn();
    }
    if (!isLatest()) return;
    if (listing.failed?.outcome !== 'lost' || !this.#lists.hasLoaded(kind))
      load.listing = this.#isPaged ? listing : undefined;
    this.#lists.loaded(kind, listing, this.#isPaged && listing.nextCursor !== undefined);
  }
}
