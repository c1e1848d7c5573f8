import type { OpenedApp } from '@inspector/api/apps';
import type { ServerView } from '@inspector/api/views';
import { type Row, wholeCall, hasResult } from '@inspector/events/row';
import { parseJson } from '@inspector/json/text';
import { useQuery } from '@tanstack/react-query';
import { AppWindow, RotateCw } from 'lucide-react';
import { type ReactNode, useId, useMemo, useState } from 'react';
import { call } from '../api/client.ts';
import { useBody } from '../api/rows.ts';
import { showRow } from '../calls/show-row.ts';
import { Button, IconButton } from '../ui/button.tsx';
import { EmptyState, Loading } from '../ui/empty-state.tsx';
import { FindingList } from '../ui/finding-list.tsx';
import { Segmented } from '../ui/inputs.tsx';
import { errorText } from '../ui/toast.tsx';
import { visible } from '../ui/visible.ts';
import type { AppHost, Ending } from './app-host.ts';
import { AppStage, useHostState } from './app-stage.tsx';
import { Choice, LookControls } from './look-controls.tsx';
import { whyUnanswered } from './relay.ts';

const VIEWS = [
  { value: 'app', label: 'App' },
  { value: 'data', label: 'Data' },
  { value: 'policy', label: 'Policy' },
] as const;
const MODE_NAMES = { inline: 'Inline', fullscreen: 'Full screen', pip: 'Floating' };

interface AppResultProps {
  server: ServerView;
  uri: string;
  tool: Record<string, unknown>;
  /** The call, once it has been sent. */
  row: Row;
  /** The result as it is shown without an app. */
  children: ReactNode;
}

function useEnding(server: ServerView, row: Row): Ending | undefined {
  const isAnswered = row.response !== undefined && !row.late;
  const { data: response } = useBody(server, isAnswered ? row.response : undefined);
  const reason = row.outcome === 'pending' || isAnswered ? undefined : whyUnanswered(row);
  return useMemo(() => {
    if (reason !== undefined) return { reason };
    return response === undefined ? undefined : { response };
  }, [response, reason]);
}

function Policy({ app }: Pick<OpenedApp, 'app'>): ReactNode {
  if (!app) return <EmptyState title="No app is running" />;
  return (
    <div
      tabIndex={0}
      role="group"
      aria-label="Policy"
      className="min-h-0 flex-1 overflow-auto px-3 py-2 text-sm"
    >
      <p className="mb-1 text-muted">
        The app runs on {new URL(app.url).origin}, under{' '}
        {app.csp ? 'the policy built from its' : 'the default policy, since it has no'}{' '}
        <code>_meta.ui.csp</code>.
      </p>
      <pre className="font-mono whitespace-pre-wrap">{app.policy.replaceAll('; ', ';\n')}</pre>
    </div>
  );
}

/** A run of a tool that has an app. The resource is read afresh for each run, restart and reload. */
export default function AppResult({ server, uri, tool, row: first, children }: AppResultProps): ReactNode {
  const row = wholeCall(first);
  const [view, setView] = useState<(typeof VIEWS)[number]['value']>('app');
  const [host, setHost] = useState<AppHost>();
  const [reloads, setReloads] = useState(0);
  const { data: opened, error } = useQuery({
    queryKey: ['app', useId(), server.id, server.generation, uri, row.seq, reloads],
    queryFn: () => call('apps.open', { server: server.id, uri }),
    staleTime: 'static',
    gcTime: 0,
  });
  const { data: request } = useBody(server, row.seq);
  const called = useMemo(() => parseJson(request ?? ''), [request]);
  const ending = useEnding(server, row);
  const { mode, modes } = useHostState(host);
  const reload = (): void => setReloads(reloads + 1);

  let stage = <Loading>Reading {visible(uri)}…</Loading>;
  if (opened?.app && request !== undefined) {
    const { app, findings } = opened;
    const showing = { server: server.id, uri, app, tool, request: called };
    stage = <AppStage key={app.id} {...{ server, showing, findings, ending, host }} onHost={setHost} />;
  } else if (opened && !opened.app) {
    stage = (
      <>
        <FindingList findings={opened.findings} />
        <EmptyState
          icon={AppWindow}
          title="A host would not show this app"
          action={<Button onClick={() => showRow(server, opened.row)}>Show the resources/read</Button>}
        />
      </>
    );
  } else if (error) {
    stage = (
      <EmptyState
        icon={AppWindow}
        title="The app cannot be shown"
        action={<Button onClick={reload}>Try again</Button>}
      >
        {errorText(error)}
      </EmptyState>
    );
  }

  // Progress, a question from the server or a failure must not be hidden behind the app.
  const hasData = view === 'data' || (view === 'app' && !hasResult(row.outcome));
  return (
    <>
      <div className="flex shrink-0 flex-wrap items-center gap-1.5 border-b py-1 pr-1.5 pl-3">
        <Segmented label="Show the result as" options={VIEWS} value={view} onChange={setView} />
        <span className="flex-1" />
        {view === 'app' && (
          <>
            {modes.length > 1 && (
              <Choice
                label="Display mode"
                value={mode}
                options={modes}
                nameOf={(option) => MODE_NAMES[option]}
                onChange={(next) => host?.setMode(next)}
              />
            )}
            <LookControls />
            <IconButton label="Reload the app" icon={RotateCw} onClick={reload} />
          </>
        )}
      </div>
      {/* Hidden rather than removed, so that the app keeps its state. */}
      <div hidden={view !== 'app'} className="flex min-h-0 flex-1 flex-col">
        {stage}
      </div>
      {view === 'policy' && <Policy app={opened?.app} />}
      {hasData && (
        <div className={`flex min-h-0 flex-1 flex-col ${view === 'app' ? 'border-t' : ''}`}>{children}</div>
      )}
    </>
  );
}
