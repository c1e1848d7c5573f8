import { type ListKind, LISTS } from '@inspector/protocol/constants';
import { failureText } from '@inspector/transport/reply';
import { METHOD_NOT_FOUND } from '@inspector/protocol/json-rpc';
import type { Server } from '../../server.ts';

/** Why the server did not give a list. Many servers with resources have no templates, and no handler to say so. */
export function listFailure({ lists }: Server, kind: ListKind): string | undefined {
  const { failed } = lists.unmasked(kind);
  const hasNone =
    kind === 'resourceTemplates' &&
    failed?.outcome === 'protocol-error' &&
    failed.error.code === METHOD_NOT_FOUND;
  return failed && !hasNone ? failureText(failed) : undefined;
}

/** Why the items that we have may not be all that the server has now. */
export function listProblem(server: Server, kind: ListKind): string | undefined {
  const { lists } = server;
  const { method } = LISTS[kind];
  const state = lists.states()[kind];
  const reason = listFailure(server, kind);
  if (reason !== undefined) return `${method} failed: ${reason}`;
  if (state?.error !== undefined && !lists.unmasked(kind).failed) return `${method}: ${state.error}`;
  if (state?.hasMore) return `${method} has more pages.`;
  return state?.stale ? `The answer to ${method} is out of date.` : undefined;
}

/** The same, for somebody who does not wait for a list that is on its way. */
export const currentProblem = (server: Server, kind: ListKind): string | undefined =>
  server.lists.states()[kind]?.loading
    ? `There is no answer to ${LISTS[kind].method} yet.`
    : listProblem(server, kind);
