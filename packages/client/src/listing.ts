import { finding } from '@inspector/checks/findings/finding';
import { paramHeaderErrors } from '@inspector/checks/param-headers';
import { entriesOf, isRecord, kindAt, objectText, textAt } from '@inspector/json/text';
import { type ListKind, LISTS } from '@inspector/protocol/constants';
import { MAX_LIST_PAGES } from '@inspector/protocol/limits';
import type { Status } from '@inspector/protocol/status';
import type { FailedReply } from '@inspector/transport/reply';
import { type Connection, NotConnectedError } from './connection.ts';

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
  readonly cursors = new Set<string>();
  /** The least of the pages. */
  ttlMs?: number;
  /** That of the first page. */
  cacheScope?: string;
  readonly kind: ListKind;
  readonly #mirrorsParams: boolean;
  readonly #items: string[] = [];
  #pagesCut = 0;

  constructor(kind: ListKind, status: Status) {
    this.kind = kind;
    const handshake = status.state === 'connected' ? status.greeting : undefined;
    this.#mirrorsParams = kind === 'tools' && handshake?.era === 'modern' && handshake.transport === 'http';
  }

  /** The indexes of the tools that a client must not offer, because of an invalid `x-mcp-header`. */
  get excluded(): number[] {
    if (!this.#mirrorsParams) return [];
    return this.values.flatMap((tool, index) => (paramHeaderErrors(tool).length > 0 ? index : []));
  }

  /** The values that a host would offer. */
  get usable(): unknown[] {
    const excluded = new Set(this.excluded);
    return this.values.filter((_, index) => !excluded.has(index));
  }

  /** The exact text of each item. Cut only when asked for, since many callers need none. */
  get items(): string[] {
    for (const page of this.pages.slice(this.#pagesCut))
      for (const item of this.#itemsOf(page)) this.#items.push(item);
    this.#pagesCut = this.pages.length;
    return this.#items;
  }

  #itemsOf(page: string): string[] {
    const list = kindAt(page) === 'object' ? textAt(page, [this.kind]) : undefined;
    return list !== undefined && kindAt(list) === 'array' ? entriesOf(list).map(([, item]) => item) : [];
  }

  add(page: string, values: unknown[]): void {
    this.pages.push(page);
    for (const value of values) this.values.push(value);
  }

  /** A server that ignores the cursor sends its page again, which makes no duplicates of its items. */
  addRepeated(page: string, values: unknown[]): void {
    const seen = new Set(this.items);
    this.#pagesCut = this.pages.push(page);
    this.#itemsOf(page).forEach((item, index) => {
      if (seen.has(item)) return;
      this.#items.push(item);
      this.values.push(values[index]);
    });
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
  const { kind, cursors, nextCursor: cursor } = listing;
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

  const repeats = typeof nextCursor === 'string' && cursors.has(nextCursor);
  if (repeats) listing.addRepeated(resultText, values);
  else listing.add(resultText, values);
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
      ? `repeated the cursor ${JSON.stringify(nextCursor.slice(0, 120))}, so listing stopped after ${page} pages`
      : `still had a next page at Inspector's limit of ${MAX_LIST_PAGES.toLocaleString('en')} pages`;
    listing.cutShort = `${method} ${why}. The items so far are kept.`;
    const rule = repeats ? 'cursor-repeated' : 'too-many-pages';
    connection.trace.addFinding(finding(rule, `${method} result.nextCursor`, listing.cutShort), call.seq);
    return;
  }
  cursors.add(nextCursor);
  listing.nextCursor = nextCursor;
}

/** Asks for every page of `tasks/list`, from which the ledger learns the tasks. Resolves with what failed. */
export async function listTasks(connection: Connection): Promise<FailedReply | undefined> {
  const cursors = new Set<string>();
  for (let params: string | undefined; cursors.size < MAX_LIST_PAGES;) {
    const reply = await connection.call('tasks/list', params).reply;
    if (!('result' in reply)) return reply;
    const cursor = isRecord(reply.result) ? reply.result.nextCursor : undefined;
    if (typeof cursor !== 'string' || cursors.has(cursor)) break;
    cursors.add(cursor);
    params = JSON.stringify({ cursor });
  }
  return undefined;
}
