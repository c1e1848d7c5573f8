import type { ServerView } from '@inspector/api/views';
import { distinct } from '@inspector/display/check-groups';
import { plural } from '@inspector/display/format';
import { hintsOf, isReadOnly } from '@inspector/display/items';
import type { OutputOf } from '@inspector/workspace/operations';
import { call, perform } from '../../shared/api/client.ts';
import { useCall } from '../../shared/api/query.ts';
import { useItems } from '../../shared/api/lists.ts';
import { consentTo } from '../../shared/calls/consent.tsx';
import { showRow } from '../../shared/calls/show-row.ts';
import { Button } from '../../shared/ui/button.tsx';
import { CopyButton } from '../../shared/ui/copy-button.tsx';
import { EmptyState, Spinner } from '../../shared/ui/empty-state.tsx';
import { Notice } from '../../shared/ui/finding-list.tsx';
import { Select } from '../../shared/ui/inputs.tsx';
import { showError } from '../../shared/ui/toast.tsx';
import { visibleLine } from '../../shared/ui/visible.ts';
import { FindingCards } from './finding-card.tsx';
import { IgnoredButton } from './ignores-dialog.tsx';
import { CircleCheck, Play, Square } from 'lucide-react';
import { type ReactNode, useState } from 'react';

function Results({
  server,
  run,
}: {
  server: ServerView;
  run: OutputOf<'probes.latest'> | undefined;
}): ReactNode {
  if (!run) {
    return (
      <EmptyState title="No probes have run">
        A probe calls a tool with missing, wrong or extreme arguments. The calls are real, and appear in
        Protocol. After a crash or a hang, the server is restarted.
      </EmptyState>
    );
  }
  if (run.findings.length === 0) {
    return run.isRunning || run.calls === 0 || run.generation !== server.generation ? null : (
      <EmptyState icon={CircleCheck} title="No findings">
        No tool crashed, hung or accepted arguments that its schema forbids
        {run.ignored.length > 0 && ', apart from what is ignored'}.
      </EmptyState>
    );
  }
  return (
    <div tabIndex={0} className="min-h-0 flex-1 overflow-y-auto">
      <FindingCards findings={run.findings} server={server}>
        {({ row, command }) => (
          <>
            {row !== undefined && (
              <Button size="sm" variant="ghost" onClick={() => showRow(server, row)}>
                Show call
              </Button>
            )}
            {command && <CopyButton label="Copy the command that repeats this call" text={command} />}
          </>
        )}
      </FindingCards>
    </div>
  );
}

export function ProbesView({ server }: { server: ServerView }): ReactNode {
  const { id, revisions } = server;
  const { data: run } = useCall('probes.latest', { server: id }, `${revisions.probes} ${revisions.ignores}`);
  const tools = useItems(server, 'tools').items.filter(({ key }) => key !== undefined);
  const [chosen, choose] = useState('');
  const tool = tools.find((item) => item.id === chosen);
  const readOnly = tools.filter(({ value }) => isReadOnly(value)).length;
  const isOld = run?.isRunning === false && run.generation !== server.generation;
  const start = async (): Promise<void> => {
    if (!tool || (await consentTo(server, tool))) await call('probes.start', { server: id, tool: tool?.key });
  };
  return (
    <>
      <div className="flex h-10 shrink-0 items-center gap-2 border-b px-3">
        <Select
          aria-label="Tools to probe"
          className="w-64"
          value={tool?.id ?? ''}
          onChange={({ target }) => choose(target.value)}
        >
          <option value="">All read-only tools ({readOnly.toLocaleString('en')})</option>
          {tools.map((item) => (
            <option key={item.id} value={item.id}>
              {visibleLine(item.name.slice(0, 100))}
            </option>
          ))}
        </Select>
        {run?.isRunning ? (
          <Button icon={Square} onClick={() => perform('probes.stop', { server: id })}>
            Stop
          </Button>
        ) : (
          <Button
            variant="primary"
            icon={Play}
            disabled={!tool && readOnly === 0}
            onClick={() => void start().catch(showError)}
          >
            Run probes
          </Button>
        )}
        <p role="status" className="flex min-w-0 items-center gap-2 text-sm text-muted tabular-nums">
          {run?.isRunning && <Spinner />}
          {run &&
            `${plural(run.calls, 'call')} to ${plural(run.tools, 'tool')}, ${plural(distinct(run.findings).length, 'finding')}`}
        </p>
        {run && run.ignored.length > 0 && <IgnoredButton server={server} ignored={run.ignored} />}
      </div>
      {tool && !isReadOnly(tool.value) && (
        <Notice severity="warning">
          {hintsOf(tool).readOnlyHint === true
            ? 'This tool is marked read-only, but its name or description says otherwise.'
            : 'This tool is not marked read-only.'}{' '}
          Its probes may change real data.
        </Notice>
      )}
      {!tool && readOnly === 0 && (
        <Notice severity="info">No tool is known to be read-only. Choose one tool to probe it anyway.</Notice>
      )}
      {isOld && <Notice severity="warning">The server has restarted since these probes ran.</Notice>}
      <Results server={server} run={run} />
    </>
  );
}
