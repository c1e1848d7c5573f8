import type { ServerEntry } from '@inspector/store/entry';
import type { Server } from './server.ts';

/** The surest first. The last follows a rename of an entry that has no id. */
const LIKENESSES: ((entry: ServerEntry) => string | undefined)[] = [
  ({ id, owner }) => id && owner?.prefix,
  ({ name }) => name,
  ({ config }) => JSON.stringify(config),
];

/** Which of the servers each entry of a catalog is, after somebody may have renamed it. */
export function pairEntries(entries: ServerEntry[], servers: Server[]): Map<ServerEntry, Server> {
  const pairs = new Map<ServerEntry, Server>();
  const free = new Set(servers);
  for (const likeness of LIKENESSES) {
    const alike = new Map([...free].toReversed().map((server) => [likeness(server.entry), server]));
    alike.delete(undefined);
    for (const entry of entries) {
      const server = pairs.has(entry) ? undefined : alike.get(likeness(entry));
      if (server && free.delete(server)) pairs.set(entry, server);
    }
  }
  return pairs;
}
