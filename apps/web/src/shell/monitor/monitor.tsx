import type { ServerView } from '@inspector/api/views';
import type { View } from '@inspector/events/row';
import type { ReactNode } from 'react';
import { select, useSelection } from '../../shared/navigation/selection.ts';
import { labelOf, type Tab } from '../../shared/navigation/tab.ts';
import { onDemand } from '../../shared/ui/on-demand.tsx';
import { TabBar } from '../../shared/ui/tabs.tsx';
import { TrafficPane } from './traffic-pane.tsx';

const traffic = (view: View, title: string): Tab => ({
  id: view,
  title,
  count: ({ trace }) => trace.rows[view] || undefined,
  View: ({ server }) => <TrafficPane server={server} view={view} />,
});

const PROTOCOL = traffic('protocol', 'Protocol');

export const PANES: readonly Tab[] = [
  PROTOCOL,
  {
    id: 'timeline',
    title: 'Timeline',
    View: onDemand(async () => (await import('./timeline-pane.tsx')).default),
  },
  traffic('console', 'Console'),
  traffic('network', 'Network'),
  traffic('logs', 'Logs'),
  {
    id: 'problems',
    title: 'Problems',
    count: ({ trace }) => trace.problems || undefined,
    tone: ({ trace }) => (trace.problems > 0 ? 'warn' : undefined),
    View: onDemand(async () => (await import('./problems-pane.tsx')).ProblemsPane),
  },
];

/** `actions` are at the right of the tabs. */
export function Monitor({ server, actions }: { server: ServerView; actions?: ReactNode }): ReactNode {
  const chosen = useSelection().pane;
  const pane = PANES.find(({ id }) => id === chosen) ?? PROTOCOL;
  return (
    <TabBar
      label="Monitor"
      tabs={PANES.map((each) => labelOf(each, server))}
      value={pane.id}
      onChange={(id) => select({ pane: id, row: undefined })}
      actions={actions}
    >
      <section key={pane.id} aria-label={pane.title} data-monitor className="flex min-h-0 flex-1 flex-col">
        <pane.View server={server} />
      </section>
    </TabBar>
  );
}
