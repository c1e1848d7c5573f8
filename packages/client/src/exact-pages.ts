import { InspectorError } from '@inspector/errors/error';
import { entriesOf, kindAt, membersOf, objectText, textAt } from '@inspector/json/text';
import { MAX_LIST_PAGES } from '@inspector/protocol/limits';
import { SeenPages } from '@inspector/protocol/pages';
import type { Connection } from './connection.ts';
import { replyError } from './failures.ts';

export type Params = Iterable<readonly [string | number, string]>;

export interface ExactPages {
  /** The exact text of each. */
  items: string[];
  /** The first page with the items of all pages in it. Absent if no page came. */
  resultJson?: string;
  /** Why the items are not all. */
  error?: InspectorError;
}

/** Every page of a list of an extension. Its items are under `member`, and `key` identifies one. */
export async function exactPages(
  connection: Connection,
  { method, member, key }: { method: string; member: string; key: string },
  given: Params = [],
): Promise<ExactPages> {
  const params = new Map(given);
  const seen = new SeenPages(key);
  const items: string[] = [];
  let first: string | undefined;
  const ended = (error?: InspectorError): ExactPages => {
    const members = new Map(entriesOf(first ?? '{}')).set(member, `[${items.join(',')}]`);
    members.delete('nextCursor');
    return { items, resultJson: first && objectText(members), error };
  };
  for (let count = 0; count < MAX_LIST_PAGES; count++) {
    const reply = await connection.call(method, objectText(params)).reply;
    if (!('result' in reply)) return ended(replyError(reply, connection.status));
    const { [member]: values, nextCursor } = membersOf(reply.result);
    const page = textAt(reply.text, ['result']) ?? '{}';
    const listed = textAt(page, [member]);
    if (listed === undefined || kindAt(listed) !== 'array')
      return ended(new InspectorError(`The result of ${method} has no array "${member}".`));
    if (seen.repeats(values, nextCursor))
      return ended(new InspectorError(`${method} returned the same page again, so its list has no end.`));
    first ??= page;
    for (const [, item] of entriesOf(listed)) items.push(item);
    if (typeof nextCursor !== 'string') return ended();
    params.set('cursor', JSON.stringify(nextCursor));
  }
  return ended(new InspectorError(`${method} has more than Inspector's limit of ${MAX_LIST_PAGES} pages.`));
}
