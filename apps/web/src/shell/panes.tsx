import { isListTab } from '@inspector/display/kinds';
import type { ServerView } from '@inspector/api/views';
import { Maximize2, Minimize2, PanelBottom, PanelRight } from 'lucide-react';
import { type ReactNode } from 'react';
import { SignInBanner } from '../shared/server/sign-in.tsx';
import { Monitor } from './monitor/monitor.tsx';
import { Boundary } from '../shared/ui/boundary.tsx';
import { IconButton } from '../shared/ui/button.tsx';
import { Notice } from '../shared/ui/finding-list.tsx';
import { onDemand } from '../shared/ui/on-demand.tsx';
import { Split } from '../shared/ui/split.tsx';
import { Workbench } from '../shared/workbench/workbench.tsx';
import { dockMonitor, toggleFill, useDock } from '../shared/navigation/dock.ts';
import type { TabName } from '../shared/navigation/selection.ts';
import { useShortcut } from '../shared/ui/shortcuts.ts';

const ServersTab = onDemand(async () => (await import('../tabs/servers/servers-tab.tsx')).default);
const RecordingsTab = onDemand(
  async () => (await import('../tabs/servers/recordings/recordings-tab.tsx')).default,
);
const SERVER_TABS = {
  tasks: onDemand(async () => (await import('../tabs/tasks/tasks-tab.tsx')).default),
  checks: onDemand(async () => (await import('../tabs/checks/checks-tab.tsx')).default),
  tests: onDemand(async () => (await import('../tabs/tests/tests-tab.tsx')).default),
  timeline: onDemand(async () => (await import('./monitor/timeline/timeline-tab.tsx')).default),
  chat: onDemand(async () => (await import('../tabs/chat/chat-tab.tsx')).default),
  auth: onDemand(async () => (await import('../tabs/auth/auth-tab.tsx')).default),
};

interface PanesProps {
  server: ServerView | undefined;
  tab: TabName;
}

function TabView({ server, tab, isWide }: PanesProps & { isWide: boolean }): ReactNode {
  if (tab === 'recordings') return <RecordingsTab />;
  if (tab === 'servers' || !server) return <ServersTab />;
  if (isListTab(tab)) return <Workbench key={server.id} server={server} tab={tab} isWide={isWide} />;
  const View = SERVER_TABS[tab];
  return <View key={server.id} server={server} />;
}

function DockButtons(): ReactNode {
  const { side, fills } = useDock();
  return (
    <>
      {side === 'right' ? (
        <IconButton label="Dock below" icon={PanelBottom} onClick={() => dockMonitor('below')} />
      ) : (
        <IconButton label="Dock right" icon={PanelRight} onClick={() => dockMonitor('right')} />
      )}
      <IconButton
        label={fills ? 'Shrink the monitor' : 'Maximise the monitor'}
        icon={fills ? Minimize2 : Maximize2}
        onClick={toggleFill}
      />
    </>
  );
}

/** All that is under the header: the chosen tab, with the monitor docked to it. */
export function Panes({ server, tab }: PanesProps): ReactNode {
  const { side, fills } = useDock();
  useShortcut('monitor', toggleFill);
  const isRight = side === 'right';
  // A server that was never started has no traffic, and its settings have a use for the room.
  const hasMonitor = server && tab !== 'recordings' && (tab !== 'servers' || server.trace.rows.protocol > 0);
  const monitor = hasMonitor && (
    <Boundary key={server.id}>
      <Monitor server={server} actions={<DockButtons />} />
    </Boundary>
  );
  if (monitor && fills) return monitor;
  return (
    <>
      {server && <SignInBanner server={server} isOnAuthTab={tab === 'auth'} />}
      {server?.watch?.paused && <Notice severity="warning">{server.watch.paused}</Notice>}
      <Split
        key={side}
        id={`dock-${side}`}
        label="Resize the monitor"
        orientation={isRight ? 'horizontal' : 'vertical'}
        first={{ minSize: isRight ? 440 : 200 }}
        second={isRight ? { defaultSize: '38%', minSize: 340 } : { defaultSize: '36%', minSize: 36 }}
      >
        <Boundary key={tab}>
          <TabView server={server} tab={tab} isWide={!isRight} />
        </Boundary>
        {monitor}
      </Split>
    </>
  );
}
