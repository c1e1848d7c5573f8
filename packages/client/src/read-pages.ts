import { membersOf } from '@inspector/json/text';
import { MAX_LIST_PAGES } from '@inspector/protocol/limits';
import { SeenPages } from '@inspector/protocol/pages';
import type { FailedReply, Reply } from '@inspector/transport/reply';

/** The items under `member` of every page, for a list that is not shown as a `Listing`. `key` identifies an item. */
export async function readPages(
  ask: (params: string | undefined) => Promise<Reply>,
  member: string,
  key: string,
): Promise<{ items: unknown[]; failed?: FailedReply }> {
  const seen = new SeenPages(key);
  const pages: unknown[] = [];
  for (let params: string | undefined; pages.length < MAX_LIST_PAGES;) {
    const reply = await ask(params);
    if (!('result' in reply)) return { items: pages.flat(), failed: reply };
    const { [member]: items, nextCursor: cursor } = membersOf(reply.result);
    if (seen.repeats(items, cursor)) break;
    pages.push(items);
    if (typeof cursor !== 'string') break;
    params = JSON.stringify({ cursor });
  }
  return { items: pages.flat() };
}
