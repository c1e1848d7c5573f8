import type { ServerView } from '@inspector/api/views';
import { wholeCall } from '@inspector/events/row';
import { cancellationText, hasEnded, type Task } from '@inspector/protocol/task';
import { ArrowLeftRight, RefreshCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { perform } from '../../shared/api/client.ts';
import { useRowDetail } from '../../shared/api/rows.ts';
import { cancel } from '../../shared/server/actions.ts';
import { RunBody } from '../../shared/calls/run-body.tsx';
import { select } from '../../shared/navigation/selection.ts';
import { limitText } from '../../shared/server/timeout-menu.tsx';
import { Badge, OutcomeLabel, type Tone } from '../../shared/ui/labels.tsx';
import { Boundary } from '../../shared/ui/boundary.tsx';
import { Button, IconButton } from '../../shared/ui/button.tsx';
import { EmptyState, Loading } from '../../shared/ui/empty-state.tsx';
import { Facts } from '../../shared/ui/fields.tsx';
import { FindingList } from '../../shared/ui/finding-list.tsx';
import { visibleLine } from '../../shared/ui/visible.ts';

const TONES = new Map<string, Tone>([
  ['working', 'accent'],
  ['input_required', 'warn'],
  ['completed', 'good'],
  ['failed', 'bad'],
]);

export function StatusBadge({ task: { status } }: { task: Task }): ReactNode {
  return <Badge tone={TONES.get(status)}>{visibleLine(status)}</Badge>;
}

export function TaskView({ server, task }: { server: ServerView; task: Task }): ReactNode {
  const { taskId, ttl, pollInterval } = task;
  const shown = task.resultRow ?? task.call;
  const detail = useRowDetail(server, shown).data;
  const row = detail && wholeCall(detail.row);
  const isFollowed = row?.outcome === 'pending';
  const canAsk = server.status.state === 'connected' && !isFollowed;
  const ask = (method: string): void =>
    perform('calls.send', { server: server.id, method, params: JSON.stringify({ taskId }) });
  const lacksResult = task.resultRow === undefined && task.status !== 'cancelled';

  return (
    <section aria-label="Task" className="flex min-h-0 flex-1 flex-col">
      <div className="flex h-9 shrink-0 items-center gap-1 border-b pr-1.5 pl-3">
        <h2 className="mr-1 truncate font-mono font-semibold">{visibleLine(task.name ?? 'Task')}</h2>
        <StatusBadge task={task} />
        {row?.outcome === 'failed-check' && <OutcomeLabel outcome={row.outcome} className="ml-1 text-sm" />}
        <span className="flex-1" />
        {canAsk && lacksResult && server.handshake?.era === 'legacy' && (
          <Button size="sm" onClick={() => ask('tasks/result')}>
            Get the result
          </Button>
        )}
        {!hasEnded(task) && server.status.state === 'connected' && (
          <Button size="sm" onClick={() => (isFollowed ? cancel(server, row.seq) : ask('tasks/cancel'))}>
            Cancel the task
          </Button>
        )}
        {canAsk && (
          <IconButton label="Refresh the status" icon={RefreshCw} onClick={() => ask('tasks/get')} />
        )}
        <IconButton
          label="Show the exchange"
          icon={ArrowLeftRight}
          onClick={() => select({ pane: 'protocol', row: task.row })}
        />
      </div>
      <div className="shrink-0 border-b px-3 py-2">
        <Facts
          facts={[
            ['Id', taskId],
            ['Message', task.statusMessage],
            ['Cancellation', isFollowed ? undefined : cancellationText(task)],
            ['Created', task.createdAt],
            ['Updated', task.lastUpdatedAt],
            ['Kept for', ttl === undefined ? 'no limit' : limitText(ttl)],
            ['Poll interval', pollInterval === undefined ? undefined : limitText(pollInterval)],
          ]}
        />
      </div>
      <FindingList findings={detail?.findings ?? []} />
      <Boundary about={shown}>
        {row && <RunBody server={server} row={{ ...row, method: 'tools/call' }} />}
        {!row && shown !== undefined && <Loading />}
        {shown === undefined && (
          <EmptyState title="No result here">This task was not started from this trace.</EmptyState>
        )}
      </Boundary>
    </section>
  );
}
