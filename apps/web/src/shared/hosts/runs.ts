import type { HostRunSummary, RunnableHost } from '@inspector/api/host-runs';
import type { ServerView } from '@inspector/api/views';
import type { HostId } from '@inspector/hosts/ids';
import { useState } from 'react';
import { call } from '../api/client.ts';
import { type Live, useCall } from '../api/query.ts';
import { select } from '../navigation/selection.ts';
import { showWhenKnown } from '../server/actions.ts';
import { showError } from '../ui/toast.tsx';

/** Looks again each time that it is shown, since the user may have installed one. */
export function useRunnableHosts(): Live<RunnableHost[]> {
  const [shownAt] = useState(Date.now);
  return useCall('hostRuns.hosts', undefined, shownAt);
}

/** With `row`, the runs that repeat that call. */
export function useHostRuns(
  { id, revisions, generation, lists }: ServerView,
  row?: number,
): Live<HostRunSummary[]> {
  return useCall(
    'hostRuns.latest',
    { server: id, row },
    `${revisions.hostRuns} ${revisions.ignores} ${generation} ${lists.tools?.revision}`,
  );
}

export function showTraffic({ id }: ServerView, host: HostId, row?: number): void {
  call('hostRuns.openTraffic', { server: id, host, row })
    .then((traffic) => showWhenKnown((server) => server.id === traffic.id, 'tools'))
    .then(() => select({ pane: 'protocol' }), showError);
}
