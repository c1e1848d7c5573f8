// The page asks before it calls a destructive tool. What runs by itself later may call only those that it asked about.

import { isDestructive, itemsOf } from '@inspector/display/items';
import type { Server } from '../../server.ts';

export async function destructiveAmong(server: Server, tools: readonly string[]): Promise<string[]> {
  if (tools.length === 0) return [];
  await server.live?.listLoader.isCurrent('tools');
  return itemsOf('tools', server.lists.body('tools')).flatMap((item) =>
    item.key !== undefined && tools.includes(item.key) && isDestructive(item) ? item.key : [],
  );
}

/** Why these tools may not be called, if one has become destructive. */
export async function consentError(
  server: Server,
  tools: readonly string[],
  allowed: readonly string[],
): Promise<string | undefined> {
  const [tool] = await destructiveAmong(
    server,
    tools.filter((name) => !allowed.includes(name)),
  );
  return tool && `${tool} is marked destructive, and has not been allowed to run by itself.`;
}
