// A server refuses a call whose `Mcp-Param-*` headers do not fit its body. The specification then has the
// client list the tools or event types again, since the definition may have changed, and repeat the call.

import { isRecord, parseJson, textAt } from '@inspector/json/text';
import { HEADER_MISMATCH } from '@inspector/protocol/json-rpc';
import { DEFINING_LISTS, paramHeaders } from '@inspector/protocol/mirrored-headers';
import type { Reply } from '@inspector/transport/reply';
import { readPages } from '../read-pages.ts';

/** The headers that were sent, if the call was refused for them and so did not run. */
export function refusedHeaders(reply: Reply): Headers | undefined {
  const isMismatch = reply.outcome === 'protocol-error' && reply.error.code === HEADER_MISMATCH;
  return isMismatch && reply.http?.status === 400 ? reply.http.sent : undefined;
}

/** Lists the definitions, and resolves with whether the call would now have a header that `sent` lacks. */
export async function needsOtherHeaders(
  method: string,
  params: string,
  sent: Headers,
  ask: (method: string, params: string | undefined) => Promise<Reply>,
): Promise<boolean> {
  const list = DEFINING_LISTS.get(method);
  if (!list) return false;
  const name = parseJson(textAt(params, ['name']) ?? '');
  const { items } = await readPages((page) => ask(list.method, page), list.member, 'name');
  const tool = items.findLast((item) => isRecord(item) && item.name === name);
  return paramHeaders(params, tool).some(([header, value]) => sent.get(header) !== value);
}
