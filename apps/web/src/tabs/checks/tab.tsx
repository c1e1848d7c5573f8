import type { ServerView } from '@inspector/api/views';
import type { ReactNode } from 'react';
import { select, useSelection } from '../../shared/navigation/selection.ts';
import { labelOf, type Tab } from '../../shared/navigation/tab.ts';
import { ServerState } from '../../shared/server/server-state.tsx';
import { onDemand } from '../../shared/ui/on-demand.tsx';
import { TabBar } from '../../shared/ui/tabs.tsx';

const HOSTS: Tab = {
  id: 'hosts',
  title: 'Hosts',
  View: onDemand(async () => (await import('./review-view.tsx')).HostsView),
};

const CONFORMANCE: Tab = {
  id: 'conformance',
  title: 'Conformance',
  shows: ({ observed }) => !observed,
  View: onDemand(async () => (await import('./conformance-view.tsx')).ConformanceView),
};

const VIEWS: Tab[] = [
  HOSTS,
  {
    id: 'real-hosts',
    title: 'Real hosts',
    shows: ({ observed }) => !observed,
    View: onDemand(async () => (await import('./real-hosts-view.tsx')).RealHostsView),
  },
  CONFORMANCE,
  {
    id: 'tokens',
    title: 'Tokens',
    View: onDemand(async () => (await import('./review-view.tsx')).TokensView),
  },
  {
    id: 'probes',
    title: 'Probes',
    shows: ({ observed }) => !observed,
    View: onDemand(async () => (await import('./probes-view.tsx')).ProbesView),
  },
  {
    id: 'snapshot',
    title: 'Snapshot',
    View: onDemand(async () => (await import('./snapshot-view.tsx')).SnapshotView),
  },
];

function Checks({ server }: { server: ServerView }): ReactNode {
  const { view } = useSelection();
  const views = VIEWS.filter(({ shows }) => shows?.(server, false) ?? true);
  const { id, View } = views.find((each) => each.id === view) ?? HOSTS;
  // Some conformance checks need no sign-in.
  const isDenied = server.status.state === 'failed' && server.status.failure.kind === 'auth-required';
  if (!server.handshake && !isDenied) return <ServerState server={server} />;
  return (
    <TabBar
      label="Kinds of check"
      tabs={views.map((each) => labelOf(each))}
      value={id}
      onChange={(next) => select({ view: next === HOSTS.id ? undefined : next })}
    >
      {server.handshake || id === CONFORMANCE.id ? <View server={server} /> : <ServerState server={server} />}
    </TabBar>
  );
}

export const checksTab: Tab<'checks'> = {
  id: 'checks',
  title: 'Checks',
  views: VIEWS.slice(1),
  View: Checks,
};
