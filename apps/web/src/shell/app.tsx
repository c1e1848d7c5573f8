import { Keyboard, Search } from 'lucide-react';
import { type ReactNode, useEffect, useLayoutEffect, useState } from 'react';
import { link } from '../shared/api/session.ts';
import { useWorkspace, workspaceStore } from '../shared/api/workspace.ts';
import { goTo, select, useSelection } from '../shared/navigation/selection.ts';
import { labelOf } from '../shared/navigation/tab.ts';
import { Boundary } from '../shared/ui/boundary.tsx';
import { Button, IconButton } from '../shared/ui/button.tsx';
import { Dialog } from '../shared/ui/dialog.tsx';
import { Kbd } from '../shared/ui/labels.tsx';
import { ALT_KEY } from '../shared/ui/keys.ts';
import { SHORTCUTS, useShortcut } from '../shared/ui/shortcuts.ts';
import { useStore } from '../shared/ui/store.ts';
import { TabBar } from '../shared/ui/tabs.tsx';
import { Toaster } from '../shared/ui/toast.tsx';
import { ConsentDialog } from '../shared/calls/consent.tsx';
import { visibleLine } from '../shared/ui/visible.ts';
import { useFocusAfterJump } from './follow-focus.ts';
import { InputTray } from './input-tray.tsx';
import { Gate, LinkBanner } from './link-state.tsx';
import { Palette } from './palette.tsx';
import { Panes } from './panes.tsx';
import { ServerBar } from './server-bar.tsx';
import { placeOf } from './tabs.ts';

const LOCAL_KEYS = [
  { label: 'Move in a list, or move a divider', keys: ['↑', '↓'] },
  { label: 'Open a field’s menu', keys: [ALT_KEY, 'Enter'] },
  { label: 'Close a dialog, or clear the filter', keys: ['Esc'] },
];

function ShortcutsDialog({ onClose }: { onClose: () => void }): ReactNode {
  return (
    <Dialog title="Keyboard shortcuts" size="sm" onClose={onClose}>
      <dl>
        {[...Object.values(SHORTCUTS), ...LOCAL_KEYS].map(({ label, keys }) => (
          <div key={label} className="flex h-8 items-center justify-between gap-4 border-t">
            <dt>{label}</dt>
            <dd>
              <Kbd keys={keys} />
            </dd>
          </div>
        ))}
      </dl>
    </Dialog>
  );
}

function Screen(): ReactNode {
  const selection = useSelection();
  const { server, tab, tabs, correction } = placeOf(useWorkspace(), selection);
  const [overlay, setOverlay] = useState<'palette' | 'help'>();
  const close = (): void => setOverlay(undefined);
  useShortcut('palette', () => setOverlay('palette'));
  useShortcut('help', () => setOverlay('help'));

  useLayoutEffect(() => correction && select(correction, { replace: true }));
  useFocusAfterJump(selection);
  // The browser's history lists each step by this title.
  const view = tab.views?.find(({ id }) => id === selection.view);
  const place = [server?.name, (view ?? tab).title, tab.id !== 'servers' && selection.item].filter(Boolean);
  const title = `${visibleLine(place.join(' · '))} – Inspector`;
  useEffect(() => {
    document.title = title;
  }, [title, selection]);

  return (
    <>
      <TabBar
        isHeader
        label="Sections"
        tabs={tabs.map((each) => labelOf(each, server))}
        value={tab.id}
        onChange={(id) => goTo({ tab: id })}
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
        {!correction && <Panes server={server} tab={tab} />}
      </TabBar>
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
