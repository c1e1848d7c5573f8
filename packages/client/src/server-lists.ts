import type { ListBody, ListChange, ListState } from '@inspector/api/views';
import { checkDefinitions } from '@inspector/checks/definitions';
import { isRecord, parseJson } from '@inspector/json/text';
import { type ListKind, LISTS } from '@inspector/protocol/constants';
import { MaskWords } from '@inspector/secrets/masks';
import { type FailedReply, failureText } from '@inspector/transport/reply';
import type { Trace } from '@inspector/trace/trace';
import { listFindings } from '@inspector/trace/list-audit';
import { Subscribable } from '@inspector/events/subscribable';
import type { Listing } from './listing.ts';

interface Snapshot {
  /** The exact text of each item, by its name or URI. */
  items: Map<string, string>;
  isWhole: boolean;
}

/** A list as the server gave it, for rules. It must not be shown. */
interface UnmaskedList {
  items: string[];
  /** Of the latest attempt. The items may be those of an earlier one. */
  failed?: FailedReply;
  /** It has more pages than were read. */
  isCutShort?: boolean;
}

interface List {
  state: ListState;
  body: ListBody;
  unmasked: UnmaskedList;
  /** The first items of a long list that has come, until it is loaded. */
  start?: ListBody;
  current?: Snapshot;
  /** What `changes` are measured from. */
  baseline?: Snapshot;
  changes: ListChange[];
  /** The version whose rules gave the findings. */
  judgedAs?: string;
}

/** More than a screen holds. */
const START_ITEMS = 100;

function byKey(kind: ListKind, items: string[], values: unknown[]): Map<string, string> {
  const keyed = new Map<string, string>();
  const seen = new Map<string, number>();
  items.forEach((item, index) => {
    const value = values[index];
    const name = isRecord(value) ? value[LISTS[kind].key] : undefined;
    const key = typeof name === 'string' ? name : '(no name)';
    if (!keyed.has(key)) return void keyed.set(key, item);
    const count = (seen.get(key) ?? 1) + 1;
    seen.set(key, count);
    keyed.set(`${key} (${count})`, item);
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

/** The tools, resources and prompts of a server, which are kept after its connection ends. Secrets are masked. */
export class ServerLists extends Subscribable {
  readonly #trace: Trace;
  readonly #lists = new Map<ListKind, List>();
  #version: string | undefined;
  #revision = 0;

  constructor(trace: Trace) {
    super();
    this.#trace = trace;
    trace.subscribe((event) => {
      if (event.type === 'status' && event.status.state === 'connected')
        this.#version = event.status.greeting.protocolVersion;
    });
  }

  states(): Partial<Record<ListKind, ListState>> {
    return Object.fromEntries(Array.from(this.#lists, ([kind, { state }]) => [kind, state]));
  }

  body(kind: ListKind): ListBody {
    return this.#lists.get(kind)?.body ?? { items: [], findings: [] };
  }

  /** The first items of a long list, which can be shown before the rest has been checked and sent. */
  start(kind: ListKind): ListBody | undefined {
    const { items, findings, excluded } = this.body(kind);
    if (items.length <= START_ITEMS) return this.#lists.get(kind)?.start;
    return {
      items: items.slice(0, START_ITEMS),
      findings: findings.filter(({ index }) => index < START_ITEMS),
      excluded: excluded?.filter((index) => index < START_ITEMS),
    };
  }

  /** Takes the start of a first listing, ahead of `loaded`. Returns whether that is long enough to have one. */
  arrived(kind: ListKind, listing: Listing): boolean {
    if (this.hasLoaded(kind) || listing.values.length <= START_ITEMS) return false;
    const first = listing.first(START_ITEMS);
    const items = this.#trace.secrets.maskStrings(first.items);
    // A finding depends on no later item.
    const findings = this.#findings(kind, first, checkDefinitions);
    this.#listOf(kind).start = { items, findings, excluded: first.excluded };
    return true;
  }

  unmasked(kind: ListKind): UnmaskedList {
    return this.#lists.get(kind)?.unmasked ?? { items: [] };
  }

  hasLoaded(kind: ListKind): boolean {
    return this.#lists.get(kind)?.current !== undefined;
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
    const list = this.#lists.get(kind) ?? {
      state,
      body: { items: [], findings: [] },
      unmasked: { items: [] },
      changes: [],
    };
    this.#lists.set(kind, list);
    return list;
  }

  /** Changes are counted from what the list holds now. */
  resetBaseline(kind: ListKind): void {
    const list = this.#listOf(kind);
    list.baseline = list.current;
  }

  setState(kind: ListKind, state: Partial<ListState>): void {
    const list = this.#listOf(kind);
    list.state = { ...list.state, ...state };
    this.notify();
  }

  remove(kind: ListKind): void {
    this.#lists.delete(kind);
  }

  /** Takes a list that we asked for. `hasMore`: its further pages were left for later. */
  loaded(kind: ListKind, listing: Listing, hasMore: boolean): void {
    const list = this.#listOf(kind);
    const { failed, cutShort } = listing;
    list.start = undefined;
    // What we had is better than the part of a list that a crash let through.
    if (failed?.outcome !== 'lost' || !list.current) this.#adopt(kind, list, listing, hasMore);
    list.unmasked.failed = failed;
    const error = failed ? failureText(failed) : cutShort;
    this.setState(kind, { loading: false, error: error && this.#trace.secrets.mask(error) });
  }

  /** Takes a list that somebody else asked for. */
  observe(kind: ListKind, listing: Listing): void {
    const list = this.#listOf(kind);
    list.current = list.baseline = undefined;
    this.#adopt(kind, list, listing);
    this.setState(kind, { loading: false });
  }

  /** Of the items as the server wrote them. A recording has only masks, which must not look like its errors. */
  #findings(
    kind: ListKind,
    { items, values }: Pick<Listing, 'items' | 'values'>,
    judge = listFindings,
  ): ListBody['findings'] {
    const words = new MaskWords();
    const isMasked = items.some((item) => item.includes('[masked:'));
    const judged = isMasked ? items.map((item) => parseJson(words.fill(item))) : values;
    return this.#trace.secrets.maskStrings(words.restore(judge(kind, judged, this.#version)));
  }

  #adopt(kind: ListKind, list: List, listing: Listing, hasMore = false): void {
    const { secrets } = this.#trace;
    const masked = secrets.maskStrings(listing.items);
    const values = masked === listing.items ? listing.values : masked.map(parseJson);
    // The listing's own array grows with its next page.
    const items = [...masked];
    const { excluded, pages, nextCursor, ttlMs, cacheScope } = listing;
    list.unmasked = {
      items: masked === listing.items ? items : [...listing.items],
      isCutShort: nextCursor !== undefined || listing.cutShort !== undefined,
    };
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
