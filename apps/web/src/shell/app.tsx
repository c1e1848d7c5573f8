import { Keyboard, Search } from 'lucide-react';
import { type ReactNode, useEffect, useLayoutEffect, useState } from 'react';
import { link } from '../shared/api/session.ts';
import { useWorkspace, workspaceStore } from '../shared/api/workspace.ts';
import { InputTray } from './input/input-tray.tsx';
import { ConsentDialog } from '../shared/calls/consent-dialog.tsx';
import { Boundary } from '../shared/ui/boundary.tsx';
import { Button, IconButton } from '../shared/ui/button.tsx';
import { onDemand } from '../shared/ui/on-demand.tsx';
import { useStore } from '../shared/ui/store.ts';
import { Tabs } from '../shared/ui/tabs.tsx';
import { Toaster } from '../shared/ui/toast.tsx';
import { unfillMonitor } from '../shared/navigation/dock.ts';
import { Gate, LinkBanner } from './link-state.tsx';
import { Palette } from './palette.tsx';
import { Panes } from './panes.tsx';
import { placeOf } from './place.ts';
import { select, useSelection } from '../shared/navigation/selection.ts';
import { ServerBar } from './server-bar.tsx';
import { SHORTCUTS, useShortcut } from '../shared/ui/shortcuts.ts';

const ShortcutsDialog = onDemand(async () => (await import('./shortcuts-dialog.tsx')).ShortcutsDialog);
function Screen(): ReactNode {
  const selection = useSelection();
  const { server, tab, tabs } = placeOf(useWorkspace(), selection);
  const [overlay, setOverlay] = useState<'palette' | 'help'>();
  const close = (): void => setOverlay(undefined);
  useShortcut('palette', () => setOverlay('palette'));
  useShortcut('help', () => setOverlay('help'));

  const id = server?.id;
  const isSettled = selection.server === id && selection.tab === tab;
  useLayoutEffect(() => {
    if (isSettled) return;
    // A link may leave out the server or the tab; but what it says of one that is gone is about nothing.
    const isLost = (selection.server ?? id) !== id || (selection.tab ?? tab) !== tab;
    select(
      { server: id, tab, ...(isLost && { item: undefined, run: undefined, row: undefined }) },
      { replace: true },
    );
  }, [isSettled, selection, id, tab]);
  useEffect(() => {
    document.title = server ? `${server.name} – Inspector` : 'Inspector';
  }, [server]);

  return (
    <>
      <Tabs
        isHeader
        label="Sections"
        tabs={tabs}
        value={tab}
        onChange={(next) => {
          unfillMonitor();
          select({ tab: next });
        }}
        leading={
          <>
            <h1 className={server ? 'sr-only' : 'mr-1 border-r pr-3 pl-2 font-semibold'}>Inspector</h1>
            {server && <ServerBar server={server} />}
          </>
        }
        actions={
          <>
            <Button
              variant="ghost"
              size="sm"
              icon={Search}
              aria-label="Go to anything"
              title={`Go to anything (${SHORTCUTS.palette.keys.join('+')})`}
              onClick={() => setOverlay('palette')}
            ></Button>
            <IconButton label="Keyboard shortcuts" icon={Keyboard} onClick={() => setOverlay('help')} />
          </>
        }
      >
        {isSettled && <Panes server={server} tab={tab} />}
      </Tabs>
      <InputTray />
      <ConsentDialog />
      {overlay === 'help' && <ShortcutsDialog onClose={close} />}
      {overlay === 'palette' && <Palette server={server} tabs={tabs} onClose={close} />}
    </>
  );
}

export function App(): ReactNode {
  const state = useStore(link);
  const hasWorkspace = useStore(workspaceStore) !== undefined;
  return (
    <div className="flex h-dvh flex-col overflow-hidden">
      {hasWorkspace ? (
        <>
          <LinkBanner link={state} />
          <Boundary>
            <Screen />
          </Boundary>
        </>
      ) : (
        <main className="h-full">
          <h1 className="sr-only">Inspector</h1>
          <Gate link={state} />
        </main>
      )}
      <Toaster />
    </div>
  );
}
