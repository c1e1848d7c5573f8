import type { ServerView } from '@inspector/api/views';
import { CHECKED_HOSTS, type HostId } from '@inspector/hosts/ids';
import type { OutputOf } from '@inspector/workspace/operations';
import { call } from '../api/client.ts';
import { type Live, useLiveQuery } from '../api/query.ts';
import { useWorkspace } from '../api/workspace.ts';
import { isText, useStored, writeStored } from '../ui/stored.ts';

const PROFILES_KEY = 'checks:profiles';

/** The profiles that are turned on. They are stored with commas between them. */
export function useProfiles(): HostId[] {
  const stored = (useStored(PROFILES_KEY, isText) ?? '').split(',');
  return CHECKED_HOSTS.filter((host) => stored.includes(host));
}

export function toggleProfile(profiles: HostId[], id: HostId): void {
  writeStored(
    PROFILES_KEY,
    (profiles.includes(id) ? profiles.filter((on) => on !== id) : [...profiles, id]).join(),
  );
}

/** Changes when a check of the server's definitions may give another answer. */
export const definitionsRevision = ({ lists, generation, source, name, revisions }: ServerView): string =>
  JSON.stringify([lists, generation, source, name, revisions.ignores]);

/** Its lists are then those of an earlier process. */
export const hasFailed = ({ status, observed }: ServerView): boolean =>
  status.state === 'failed' && !observed;

/** The last answer stays while the next is made. */
export function useReview<Name extends 'checks.review' | 'checks.toolMarks'>(
  operation: Name,
  server: ServerView,
  isWanted = true,
): Live<OutputOf<Name>> {
  const profiles = useProfiles();
  // The servers of one config are checked against each other's tools.
  const neighbours = useWorkspace().servers.flatMap(({ source, lists }) =>
    source === 'config' && server.source === 'config' ? lists.tools?.revision : [],
  );
  const isReady =
    isWanted && server.handshake !== undefined && !server.lists.tools?.loading && !hasFailed(server);
  const load = (): Promise<OutputOf<Name>> => call(operation, { server: server.id, profiles });
  return useLiveQuery(
    [operation, server.id],
    definitionsRevision(server) + profiles.join() + neighbours.join(),
    isReady ? load : undefined,
  );
}
