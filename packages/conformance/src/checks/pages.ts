// Reads the lists that several checks judge.

import { membersOf } from '@inspector/json/text';
import { LIST_KINDS, type ListKind, LISTS } from '@inspector/protocol/constants';
import type { Client } from '../client.ts';
import { type Exchange, resultOf } from '../exchange.ts';
import type { Subject } from '../subject.ts';
import { skip } from '../verdict.ts';

export const MAX_PAGES = 5;

export interface List {
  kind: ListKind;
  method: string;
  pages: [Exchange, ...Exchange[]];
  items: Record<string, unknown>[];
  /** Every page was a list, and the last was read. */
  isWhole: boolean;
}

export function itemsIn(page: Exchange, kind: ListKind): Record<string, unknown>[] | undefined {
  const items = resultOf(page)?.[kind];
  return Array.isArray(items) ? items.map(membersOf) : undefined;
}

export const keysOf = (items: List['items'], kind: ListKind): string[] =>
  items.map((item) => JSON.stringify(item[LISTS[kind].key]) ?? '');

export async function readList(subject: Subject, client: Client, kind: ListKind): Promise<List> {
  const { method } = LISTS[kind];
  // A list may be real work, unlike the other requests.
  const read = (cursor?: string): Promise<Exchange> =>
    client.request(method, { cursor }, { timeoutMs: subject.target.connectMs });
  let page = await read();
  const pages: List['pages'] = [page];
  for (let cursor; typeof (cursor = resultOf(page)?.nextCursor) === 'string' && pages.length < MAX_PAGES;)
    pages.push((page = await read(cursor)));
  const isWhole = itemsIn(page, kind) !== undefined && typeof resultOf(page)?.nextCursor !== 'string';
  return { kind, method, pages, items: pages.flatMap((each) => itemsIn(each, kind) ?? []), isWhole };
}

/** Those of the declared capabilities, answered or not. */
export async function allLists(subject: Subject): Promise<List[]> {
  const lists = [];
  for (const kind of LIST_KINDS.filter((each) => subject.capability(LISTS[each].capability)))
    lists.push(await readList(subject, await subject.shared(), kind));
  return lists;
}

/** Those that the server answers. Without any, the check is skipped. */
export async function declaredLists(subject: Subject): Promise<[List, ...List[]]> {
  const [first, ...others] = (await subject.once(allLists)).filter(({ pages, kind }) =>
    itemsIn(pages[0], kind),
  );
  return first ? [first, ...others] : skip('The server lists no tools, resources or prompts.');
}

export async function listOf(subject: Subject, kind: ListKind): Promise<List> {
  subject.require(LISTS[kind].capability);
  return (
    (await declaredLists(subject)).find((list) => list.kind === kind) ?? skip(`${LISTS[kind].method} failed.`)
  );
}
