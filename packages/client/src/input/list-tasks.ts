import { isRecord } from '@inspector/json/text';
import { MAX_LIST_PAGES } from '@inspector/protocol/limits';
import type { FailedReply } from '@inspector/transport/reply';
import type { Connection } from '../connection.ts';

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
