import type { ServerView } from '@inspector/api/views';
import { VIEWS } from '@inspector/events/row';
import type { ReactNode } from 'react';
import { select, useSelection } from '../../shared/navigation/selection.ts';
import { onDemand } from '../../shared/ui/on-demand.tsx';
import { type Tab, Tabs } from '../../shared/ui/tabs.tsx';
import { TrafficPane } from './traffic-pane.tsx';

const ProblemsPane = onDemand(async () => (await import('./problems-pane.tsx')).ProblemsPane);
const PANES = [...VIEWS, 'problems'] as const;
type Pane = (typeof PANES)[number];

const LABELS: Record<Pane, string> = {
  protocol: 'Protocol',
  console: 'Console',
  network: 'Network',
  logs: 'Logs',
  problems: 'Problems',
};

/** `actions` stand at the right of the tabs. */
export function Monitor({ server, actions }: { server: ServerView; actions?: ReactNode }): ReactNode {
  const chosen = useSelection().pane;
  const pane = PANES.find((known) => known === chosen) ?? 'protocol';
  const place = `${pane} ${server.id}`;
  const { rows, problems } = server.trace;
  const tabs = PANES.map((value): Tab<Pane> => {
    const count = value === 'problems' ? problems : rows[value];
    return {
      value,
      label: LABELS[value],
      count: count || undefined,
      tone: value === 'problems' ? 'warn' : undefined,
    };
  });
  return (
    <Tabs
      label="Monitor"
      tabs={tabs}
      value={pane}
      onChange={(next) => select({ pane: next, row: undefined })}
      actions={actions}
    >
      <section key={place} aria-label={LABELS[pane]} className="flex min-h-0 flex-1 flex-col">
        {pane === 'problems' ? <ProblemsPane server={server} /> : <TrafficPane server={server} view={pane} />}
      </section>
    </Tabs>
  );
}
