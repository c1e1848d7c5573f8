import type { ServerView } from '@inspector/api/views';
import { Maximize2, Minimize2, PanelBottom, PanelRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { dockMonitor, toggleFill, useDock } from '../shared/navigation/dock.ts';
import { type TabId, useSelection } from '../shared/navigation/selection.ts';
import type { Tab } from '../shared/navigation/tab.ts';
import { SignInBanner } from '../shared/server/sign-in.tsx';
import { Boundary } from '../shared/ui/boundary.tsx';
import { IconButton } from '../shared/ui/button.tsx';
import { Notice } from '../shared/ui/finding-list.tsx';
import { useShortcut } from '../shared/ui/shortcuts.ts';
import { Split } from '../shared/ui/split.tsx';
import { visible } from '../shared/ui/visible.ts';
import { serversTab } from '../tabs/servers/tab.tsx';
import { Monitor } from './monitor/monitor.tsx';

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
export function Panes({ server, tab }: { server: ServerView | undefined; tab: Tab<TabId> }): ReactNode {
  const { side, fills } = useDock();
  useShortcut('monitor', toggleFill);
  const isRight = side === 'right';
  const { view } = useSelection();
  const isServers = tab.id === 'servers';
  // A server that was never started has no traffic, and its settings need the space.
  const hasMonitor = server && (!isServers || (view === undefined && server.trace.rows.protocol > 0));
  const monitor = hasMonitor && (
    <Boundary key={server.id}>
      <Monitor server={server} actions={<DockButtons />} />
    </Boundary>
  );
  if (monitor && fills) return monitor;
  return (
    <>
      {server && <SignInBanner server={server} isOnAuthTab={tab.id === 'auth'} />}
      {server?.notices.map(({ severity, text }) => (
        <Notice key={text} severity={severity}>
          {visible(text)}
        </Notice>
      ))}
      <Split
        id={`dock-${side}`}
        label="Resize the monitor"
        orientation={isRight ? 'horizontal' : 'vertical'}
        first={{ minSize: isRight ? 440 : 200 }}
        second={isRight ? { defaultSize: '38%', minSize: 340 } : { defaultSize: '36%', minSize: 36 }}
      >
        <Boundary key={tab.id}>
          {isServers || !server ? <serversTab.View /> : <tab.View key={server.id} server={server} />}
        </Boundary>
        {monitor}
      </Split>
    </>
  );
}
