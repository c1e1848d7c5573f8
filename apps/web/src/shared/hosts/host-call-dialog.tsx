// "Show as a host sees it": repeats a call through a real host.

import type { HostCall } from '@inspector/api/host-runs';
import type { ServerView } from '@inspector/api/views';
import { hostTitle } from '@inspector/display/host-run-text';
import { hostLabel, type HostId } from '@inspector/hosts/ids';
import { parseJson, textAt } from '@inspector/json/text';
import { Play, Square } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { call, perform } from '../api/client.ts';
import { consentToTools } from '../calls/consent.tsx';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { EmptyState, NotLoaded } from '../ui/empty-state.tsx';
import { Notice } from '../ui/finding-list.tsx';
import { Badge } from '../ui/labels.tsx';
import { TabBar } from '../ui/tabs.tsx';
import { showError } from '../ui/toast.tsx';
import { visibleLine } from '../ui/visible.ts';
import { JsonView } from '../viewers/json-view.tsx';
import { ResultView } from '../viewers/result-view.tsx';
import { ChangeItems, MissingHosts, RunState, Statement, TrafficButton } from './run-parts.tsx';
import { useHostRuns, useRunnableHosts } from './runs.ts';

function Part({ title, children }: { title: ReactNode; children: ReactNode }): ReactNode {
  return (
    <section className="min-w-0">
      <h3 className="mb-1 flex items-center gap-2 font-medium">{title}</h3>
      <div className="rounded border [--window:14rem]">{children}</div>
    </section>
  );
}

function CallResult({
  call: { parts, isError, received, answered, failure, changes },
}: {
  call: HostCall;
}): ReactNode {
  // The viewer of results reads these parts as MCP content.
  const asResponse = useMemo(
    () => JSON.stringify({ jsonrpc: '2.0', id: 0, result: { content: parts } }),
    [parts],
  );
  return (
    <>
      <ul aria-label="Changes">
        {failure !== undefined && <Statement severity="error">{failure}</Statement>}
        <ChangeItems changes={changes} />
        {failure === undefined && changes.length === 0 && (
          <Statement severity="info">The model gets all that the server returned.</Statement>
        )}
      </ul>
      {parts && (
        <Part title={<>The model got {isError && <Badge tone="bad">marked as an error</Badge>}</>}>
          <ResultView method="tools/call" text={asResponse} contentOnly />
        </Part>
      )}
      <div className="grid grid-cols-2 gap-3">
        {received !== undefined && (
          <Part title="The server received">
            <JsonView text={received} />
          </Part>
        )}
        {answered !== undefined && (
          <Part title="The server answered">
            <JsonView text={answered} />
          </Part>
        )}
      </div>
    </>
  );
}

interface HostCallDialogProps {
  server: ServerView;
  row: number;
  /** Of the call, as JSON text. */
  params: string;
  onClose: () => void;
}

export default function HostCallDialog({ server, row, params, onClose }: HostCallDialogProps): ReactNode {
  const { data: hosts, error } = useRunnableHosts();
  const { data: runs = [] } = useHostRuns(server, row);
  const [picked, pick] = useState<HostId>();
  const installed = hosts?.filter(({ isInstalled }) => isInstalled) ?? [];
  const host = picked ?? installed[0]?.host;
  const run = runs.find((each) => each.host === host);
  const tool = String(parseJson(textAt(params, ['name']) ?? '""'));
  const start = async (chosen: HostId): Promise<void> => {
    if (!(await consentToTools(server, [tool]))) return;
    const wanted = { row, tool, arguments: textAt(params, ['arguments']) ?? '{}' };
    await call('hostRuns.start', { server: server.id, hosts: [chosen], call: wanted });
  };

  let body: ReactNode = <NotLoaded error={error} />;
  if (hosts && !host) body = <MissingHosts hosts={hosts} />;
  if (host) {
    body = (
      <TabBar
        label="Host"
        tabs={installed.map((each) => ({ id: each.host, title: hostLabel(each.host) }))}
        value={host}
        onChange={pick}
      >
        <div className="flex h-10 shrink-0 items-center gap-2 border-b px-3">
          {run?.state === 'running' ? (
            <Button icon={Square} onClick={() => perform('hostRuns.stop', { server: server.id, row })}>
              Stop
            </Button>
          ) : (
            <Button variant="primary" icon={Play} onClick={() => void start(host).catch(showError)}>
              Call through {hostLabel(host)}
            </Button>
          )}
          <span className="mr-auto truncate text-sm text-muted">
            {run?.version && visibleLine(hostTitle(run))}
          </span>
          {run && <TrafficButton server={server} run={run} row={row} />}
        </div>
        {run?.isOld && (
          <Notice severity="warning">The server has restarted or changed since this call.</Notice>
        )}
        {run ? (
          <div tabIndex={0} className="flex min-h-48 flex-col gap-3 overflow-y-auto p-3">
            <RunState run={run} />
            {run.call && <CallResult call={run.call} />}
          </div>
        ) : (
          <div className="h-48">
            <EmptyState title={`Not called through ${hostLabel(host)}`} />
          </div>
        )}
      </TabBar>
    );
  }
  return (
    <Dialog
      flush
      size="lg"
      title={`${visibleLine(tool.slice(0, 100))} as a host sees it`}
      description="The host calls the tool again, with the same arguments and on a connection of its own. Its model is a script, so no key is needed."
      onClose={onClose}
    >
      {body}
    </Dialog>
  );
}
