import { finding } from '@inspector/checks/findings/finding';
import { paramHeaderErrors } from '@inspector/checks/param-headers';
import {
  entriesOf,
  isRecord,
  kindAt,
  objectText,
  parseJson,
  skipSpace,
  textAt,
  valueEnd,
} from '@inspector/json/text';
import { type ListKind, LISTS } from '@inspector/protocol/constants';
import { mirrorsParams } from '@inspector/protocol/handshake';
import { MAX_LIST_PAGES } from '@inspector/protocol/limits';
import { SeenPages } from '@inspector/protocol/pages';
import type { Status } from '@inspector/protocol/status';
import type { FailedReply } from '@inspector/transport/reply';
import { type Connection, NotConnectedError } from './connection.ts';
import { readPages } from './read-pages.ts';

/** The first items of a page that begins with its list, as nearly all do. The rest is not read. */
function leadingItems(page: string, kind: ListKind, count: number): string[] {
  const items: string[] = [];
  const opening = new RegExp(String.raw`^\{\s*"${kind}"\s*:\s*\[`).exec(page);
  for (let at = opening?.[0].length; at !== undefined && items.length < count;) {
    const start = skipSpace(page, at);
    if (page[start] === ']') break;
    const end = valueEnd(page, start);
    items.push(page.slice(start, end));
    const next = skipSpace(page, end);
    at = page[next] === ',' ? next + 1 : undefined;
  }
  return items;
}

export class Listing {
  /** Each item, valid or not, parsed. */
  readonly values: unknown[] = [];
  /** The exact text of each result. */
  readonly pages: string[] = [];
  /** The reply to the page that failed. Earlier pages are kept. */
  failed?: FailedReply;
  /** Why we stopped although the server offered more. */
  cutShort?: string;
  /** Present while the server has a page that we have not got. */
  nextCursor?: string;
  /** The least of the pages. */
  ttlMs?: number;
  /** That of the first page. */
  cacheScope?: string;
  readonly kind: ListKind;
  readonly #mirrorsParams: boolean;
  readonly #items: string[] = [];
  readonly #seen: SeenPages;
  /** The indexes of the pages that came before. */
  readonly #repeats = new Set<number>();
  #pagesCut = 0;

  constructor(kind: ListKind, status: Status) {
    this.kind = kind;
    this.#seen = new SeenPages(LISTS[kind].key);
    const handshake = status.state === 'connected' ? status.greeting : undefined;
    this.#mirrorsParams = kind === 'tools' && mirrorsParams(handshake);
  }

  /** The indexes of the tools that a client must not offer, because of an invalid `x-mcp-header`. */
  get excluded(): number[] {
    return this.#excludedAmong(this.values);
  }

  #excludedAmong(values: unknown[]): number[] {
    if (!this.#mirrorsParams) return [];
    return values.flatMap((tool, index) => (paramHeaderErrors(tool).length > 0 ? index : []));
  }

  /** Of only the first items. */
  first(count: number): Pick<Listing, 'items' | 'values' | 'excluded'> {
    const quick = leadingItems(this.pages[0] ?? '', this.kind, count);
    const items = quick.length === count ? quick : this.items.slice(0, count);
    const values = items.map(parseJson);
    return { items, values, excluded: this.#excludedAmong(values) };
  }

  /** The values that a host would offer. */
  get usable(): unknown[] {
    const excluded = new Set(this.excluded);
    return this.values.filter((_, index) => !excluded.has(index));
  }

  /** The exact text of each item. Cut only when asked for, since many callers need none. */
  get items(): string[] {
    for (const page of this.pages.slice(this.#pagesCut))
      if (!this.#repeats.has(this.#pagesCut++))
        for (const item of this.#itemsOf(page)) this.#items.push(item);
    return this.#items;
  }

  #itemsOf(page: string): string[] {
    const list = kindAt(page) === 'object' ? textAt(page, [this.kind]) : undefined;
    return list !== undefined && kindAt(list) === 'array' ? entriesOf(list).map(([, item]) => item) : [];
  }

  /** Returns false for a page that came before, whose items are not added again. */
  add(page: string, values: unknown[], nextCursor?: unknown): boolean {
    const isNew = !this.#seen.repeats(values, nextCursor);
    if (!isNew) this.#repeats.add(this.pages.length);
    else for (const value of values) this.values.push(value);
    this.pages.push(page);
    return isNew;
  }
}

function withCursor(params: string | undefined, cursor: string): string {
  const others = entriesOf(params ?? '{}').filter(([key]) => key !== 'cursor');
  return objectText([...others, ['cursor', JSON.stringify(cursor)]]);
}

interface ListOptions {
  params?: string;
  /** Stop once the listing has this many. */
  pages?: number;
}

/** Every page of a list, unless `pages` says otherwise. Never rejects. */
export function fetchList(
  connection: Connection,
  kind: ListKind,
  options: ListOptions = {},
): Promise<Listing> {
  return continueList(connection, new Listing(kind, connection.status), options);
}

/** Goes on from the listing's `nextCursor`. */
export async function continueList(
  connection: Connection,
  listing: Listing,
  { params, pages = Infinity }: ListOptions,
): Promise<Listing> {
  listing.failed = undefined;
  try {
    do await fetchPage(connection, params, listing);
    while (!listing.failed && listing.nextCursor !== undefined && listing.pages.length < pages);
  } catch (error) {
    if (!(error instanceof NotConnectedError)) throw error;
    listing.failed = { outcome: 'lost', reason: error.message };
  }
  return listing;
}

async function fetchPage(
  connection: Connection,
  params: string | undefined,
  listing: Listing,
): Promise<void> {
  const { kind, nextCursor: cursor } = listing;
  const { method } = LISTS[kind];
  const call = connection.call(method, cursor === undefined ? params : withCursor(params, cursor));
  const reply = await call.reply;
  if (!('result' in reply)) {
    listing.failed = reply;
    return;
  }
  listing.nextCursor = undefined;
  const resultText = textAt(reply.text, ['result']) ?? 'null';
  const { [kind]: values, nextCursor, ttlMs, cacheScope } = isRecord(reply.result) ? reply.result : {};
  if (!Array.isArray(values)) {
    listing.add(resultText, []);
    listing.cutShort = `The result of ${method} has no array named ${kind}.`;
    return;
  }

  const repeats = !listing.add(resultText, values, nextCursor);
  const page = listing.pages.length;
  if (typeof ttlMs === 'number') listing.ttlMs = Math.min(ttlMs, listing.ttlMs ?? ttlMs);
  if (cacheScope === 'public' || cacheScope === 'private') {
    listing.cacheScope ??= cacheScope;
    if (cacheScope !== listing.cacheScope) {
      const message = `Page ${page} of ${method} has a different cacheScope than the first page.`;
      connection.trace.addFinding(
        finding('cache-scope-differs', `${method} result.cacheScope`, message),
        call.seq,
      );
    }
  }
  if (typeof nextCursor !== 'string') return;
  if (repeats || page === MAX_LIST_PAGES) {
    const why = repeats
      ? `repeated a page and its cursor ${JSON.stringify(nextCursor.slice(0, 120))}, so listing stopped after ${page} pages`
      : `still had a next page at Inspector's limit of ${MAX_LIST_PAGES.toLocaleString('en')} pages`;
    listing.cutShort = `${method} ${why}. The items so far are kept.`;
    const rule = repeats ? 'cursor-repeated' : 'too-many-pages';
    connection.trace.addFinding(finding(rule, `${method} result.nextCursor`, listing.cutShort), call.seq);
    return;
  }
  listing.nextCursor = nextCursor;
}

/** Asks for every page of `tasks/list`, from which the ledger learns the tasks. Resolves with what failed. */
export async function listTasks(connection: Connection): Promise<FailedReply | undefined> {
  return (await readPages((params) => connection.call('tasks/list', params).reply, 'tasks', 'taskId')).failed;
}
