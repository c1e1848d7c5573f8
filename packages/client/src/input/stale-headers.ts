// A server refuses a call whose `Mcp-Param-*` headers do not fit its body. The specification then has the
// client list the tools again, since the definition may have changed, and repeat the call.

import { isRecord, parseJson, textAt } from '@inspector/json/text';
import { HEADER_MISMATCH } from '@inspector/protocol/json-rpc';
import { paramHeaders } from '@inspector/protocol/mirrored-headers';
import type { Reply } from '@inspector/transport/reply';
import { readPages } from '../read-pages.ts';

/** The headers that were sent, if the call was refused for them and so did not run. */
export function refusedHeaders(reply: Reply): Headers | undefined {
  const isMismatch = reply.outcome === 'protocol-error' && reply.error.code === HEADER_MISMATCH;
  return isMismatch && reply.http?.status === 400 ? reply.http.sent : undefined;
}

/** Lists the tools, and resolves with whether the call would now have a header that `sent` lacks. */
export async function needsOtherHeaders(
  params: string,
  sent: Headers,
  list: (params: string | undefined) => Promise<Reply>,
): Promise<boolean> {
  const name = parseJson(textAt(params, ['name']) ?? '');
  const { items } = await readPages(list, 'tools', 'name');
  const tool = items.findLast((item) => isRecord(item) && item.name === name);
  return paramHeaders(params, tool).some(([header, value]) => sent.get(header) !== value);
}
