import type { ServerView } from '@inspector/api/views';
import type { Finding } from '@inspector/protocol/finding';
import { AppWindow, Minimize2 } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent, useLayoutEffect, useRef } from 'react';
import { Button } from '../ui/button.tsx';
import { EmptyState } from '../ui/empty-state.tsx';
import { FindingList } from '../ui/finding-list.tsx';
import { createStore, useStore } from '../ui/store.ts';
import { visibleLine } from '../ui/visible.ts';
import { AppHost, type Ending, type HostState, type Showing } from './app-host.ts';
import { AppRequestList } from './app-requests.tsx';
import { useLook } from './look-controls.tsx';
import { CANVAS, WIDTHS } from './look.ts';

const NO_STATE = createStore<HostState>({ phase: 'starting', mode: 'inline', modes: [], requests: [] });
const NO_FINDINGS = createStore<Finding[]>([]);

export const useHostState = (host: AppHost | undefined): HostState => useStore(host?.state ?? NO_STATE);

const PLACES = {
  inline: 'min-h-0 flex-1',
  fullscreen: 'fixed inset-0 z-30',
  pip: 'fixed right-4 bottom-4 z-30 h-72 w-100 overflow-hidden rounded-lg border border-edge shadow-lg',
};

interface AppStageProps {
  server: ServerView;
  /** Read once: another showing needs another `key`. */
  showing: Showing;
  findings: Finding[];
  ending: Ending | undefined;
  host: AppHost | undefined;
  onHost: (host: AppHost | undefined) => void;
}

/** The app's frame, with what is wrong above it and what it has asked for below. */
export function AppStage({ server, showing, findings, ending, host, onHost }: AppStageProps): ReactNode {
  const look = useLook();
  const holder = useRef<HTMLDivElement>(null);
  const start = useEffectEvent((element: HTMLElement) => new AppHost(element, showing, look));
  // A layout effect ends while the frame is still in the page, and so can still be spoken to.
  useLayoutEffect(() => {
    const started = holder.current ? start(holder.current) : undefined;
    onHost(started);
    return () => {
      onHost(undefined);
      void started?.close();
    };
  }, [onHost]);
  useEffect(() => host?.setLook(look), [host, look]);
  useEffect(() => ending && host?.end(ending), [host, ending]);
  const { tools, resources } = server.lists;
  useEffect(() => host?.listChanged('tools'), [host, tools?.revision]);
  useEffect(() => host?.listChanged('resources'), [host, resources?.revision]);

  const { phase, mode, height, requests } = useHostState(host);
  const live = useStore(host?.watch.findings ?? NO_FINDINGS);
  const isInline = mode === 'inline';
  const width = mode === 'pip' ? undefined : WIDTHS[look.size];
  const hasBorder = isInline && showing.app.meta.prefersBorder !== false;
  return (
    <>
      <FindingList findings={[...findings, ...live]} />
      {phase === 'closed' && (
        <EmptyState icon={AppWindow} title="The app asked to be closed">
          Reload it to start it again.
        </EmptyState>
      )}
      <div hidden={phase === 'closed'} className={`flex flex-col bg-panel ${PLACES[mode]}`}>
        {!isInline && (
          <div className="flex h-9 shrink-0 items-center gap-2 border-b pr-1.5 pl-3">
            <p className="flex-1 truncate font-mono text-sm text-muted">{visibleLine(showing.uri)}</p>
            <Button size="sm" icon={Minimize2} onClick={() => host?.setMode('inline')}>
              Show inline
            </Button>
          </div>
        )}
        <div className={`min-h-0 flex-1 overflow-auto ${isInline ? 'p-3' : ''}`}>
          <div
            ref={holder}
            className={`mx-auto overflow-hidden ${hasBorder ? 'rounded-md ring ring-line' : ''}`}
            style={{
              width,
              height: (isInline && height) || '100%',
              colorScheme: look.theme,
              background: CANVAS[look.theme],
            }}
          />
        </div>
      </div>
      <AppRequestList requests={requests} />
    </>
  );
}
