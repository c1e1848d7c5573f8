import type { ReactNode } from 'react';
import { select, useSelection } from '../../shared/navigation/selection.ts';
import type { Tab } from '../../shared/navigation/tab.ts';
import { onDemand } from '../../shared/ui/on-demand.tsx';
import { TabBar } from '../../shared/ui/tabs.tsx';

const ServersTab = onDemand(async () => (await import('./servers-tab.tsx')).default);
const Recordings = onDemand(async () => (await import('./recordings.tsx')).default);

const RECORDINGS = { id: 'recordings', title: 'Recordings' };

function View(): ReactNode {
  const isRecordings = useSelection().view === RECORDINGS.id;
  return (
    <TabBar
      label="Servers and recordings"
      tabs={[{ id: 'all', title: 'All servers' }, RECORDINGS]}
      value={isRecordings ? RECORDINGS.id : 'all'}
      onChange={(id) => select({ view: id === RECORDINGS.id ? id : undefined })}
    >
      {isRecordings ? <Recordings /> : <ServersTab />}
    </TabBar>
  );
}

/** The one tab that needs no server, and so the one that an empty workspace opens on. */
export const serversTab = {
  id: 'servers',
  title: 'Servers',
  views: [RECORDINGS],
  View,
} as const satisfies Tab;
