import type { ServerView } from '@inspector/api/views';
import { formatBytes } from '@inspector/display/format';
import { OUTCOME_LABELS, type Row } from '@inspector/events/row';
import { cancellationText } from '@inspector/protocol/task';
import { Ban, type LucideIcon, TimerOff, Unplug } from 'lucide-react';
import { memo, type ReactNode, useCallback, useEffect, useState } from 'react';
import { fetchBody } from '../api/client.ts';
import { useBody } from '../api/rows.ts';
import { cancel } from '../server/actions.ts';
import { useInputsOf } from '../input/waiting.ts';
import { limitText, timeoutOf } from '../server/timeout-menu.tsx';
import { Button } from '../ui/button.tsx';
import { EmptyState, Loading } from '../ui/empty-state.tsx';
import { ErrorNotice, Notice } from '../ui/finding-list.tsx';
import { onDemand } from '../ui/on-demand.tsx';
import { useShortcut } from '../ui/shortcuts.ts';
import { visible } from '../ui/visible.ts';
import { ExpectableResult } from './save-test.tsx';

export const ResultView = onDemand(async () => (await import('../viewers/result-view.tsx')).ResultView);
const InputPanel = onDemand(async () => (await import('../input/input-panel.tsx')).default);
const Result = memo(ResultView);
const RequiredPages = onDemand(async () => (await import('../input/page-address.tsx')).RequiredPages);

const ENDINGS: Record<string, { icon: LucideIcon; title: string }> = {
  cancelled: { icon: Ban, title: 'The request was cancelled' },
  'timed-out': { icon: TimerOff, title: 'The request timed out' },
  lost: { icon: Unplug, title: 'No response arrived' },
};

function Pending({ server, row }: { server: ServerView; row: Row }): ReactNode {
  // A change of the setting does not reach a request that has left.
  const [timeout] = useState(timeoutOf(server));
  useShortcut('cancel', () => cancel(server, row.seq));
  const inputs = useInputsOf(server, row.seq);
  if (inputs.length > 0) return <InputPanel server={server} inputs={inputs} />;
  const task = row.followUp?.task;
  const cancellation = task && cancellationText(task);
  const { progress, total, message = task?.statusMessage } = row.progress ?? {};
  const share = progress !== undefined && total ? Math.max(0, Math.min(1, progress / total)) : undefined;
  return (
    <div className="flex flex-1 animate-appear flex-col items-center justify-center gap-2 p-4 text-center">
      <p className="line-clamp-3 font-medium wrap-anywhere">
        {message ? visible(message) : 'Waiting for the server'}
      </p>
      <div className="flex w-64 max-w-full items-center gap-2 text-sm text-muted tabular-nums">
        <div
          role="progressbar"
          aria-label="Progress"
          aria-valuenow={share === undefined ? undefined : Math.round(100 * share)}
          className="h-1 flex-1 overflow-hidden rounded-full bg-line"
        >
          <div
            className={`h-full rounded-full bg-accent ${share === undefined ? 'w-1/3 motion-safe:animate-sweep' : 'motion-safe:transition-[width]'}`}
            style={share === undefined ? undefined : { width: `${100 * share}%` }}
          />
        </div>
        {progress !== undefined && (total === undefined ? progress : `${progress} / ${total}`)}
      </div>
      <p hidden={server.observed !== undefined} className="text-sm text-muted">
        {task
          ? `It runs as a task, whose status is ${visible(task.status)}.`
          : timeout === 0 || server.isDebugged
            ? 'The request timeout is off.'
            : `Times out after ${limitText(timeout)} without a response or progress.`}
      </p>
      {cancellation && <p className="text-sm text-warn wrap-anywhere">{visible(cancellation)}</p>}
      {!server.observed && <Button onClick={() => cancel(server, row.seq)}>Cancel</Button>}
    </div>
  );
}

/** A run's response, or why there is none. */
export function RunBody({ server, row }: { server: ServerView; row: Row }): ReactNode {
  const { data, error } = useBody(server, row.response);
  const loadBytes = useCallback(
    async () => (await fetchBody(server.id, row.response ?? 0)).blob(),
    [server.id, row.response],
  );
  useEffect(() => ResultView.preload(), []);
  const { outcome = 'pending' } = row;
  if (outcome === 'pending') return <Pending key={row.seq} server={server} row={row} />;
  if (row.response === undefined) {
    return (
      <EmptyState title={OUTCOME_LABELS[outcome]} {...ENDINGS[outcome]}>
        {visible(row.reason ?? '')}
      </EmptyState>
    );
  }
  if (error) return <ErrorNotice error={error} />;
  if (data === undefined) return <Loading>Loading {formatBytes(row.responseSize ?? 0)}…</Loading>;
  const cancellation = row.followUp?.task && cancellationText(row.followUp.task);
  const result = <Result method={row.method ?? ''} text={data} loadBytes={loadBytes} />;
  return (
    <div className="flex min-h-0 flex-1 flex-col">
      {cancellation && <Notice severity="warning">{visible(cancellation)}</Notice>}
      {outcome === 'protocol-error' && data.includes('-32042') && <RequiredPages response={data} />}
      {server.observed ? (
        result
      ) : (
        <ExpectableResult server={server} seq={row.seq}>
          {result}
        </ExpectableResult>
      )}
    </div>
  );
}
