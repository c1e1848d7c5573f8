import type { ServerView } from '@inspector/api/views';
import { formatBytes, formatDuration } from '@inspector/display/format';
import type { Item } from '@inspector/display/items';
import { KINDS } from '@inspector/display/kinds';
import { type Row, wholeCall } from '@inspector/events/row';
import { textAt } from '@inspector/json/text';
import { draftFrom } from '@inspector/schema/draft';
import { ArrowLeftRight, ListRestart, X } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { perform } from '../api/client.ts';
import { type Run, useBody, useRowDetail, useRuns } from '../api/rows.ts';
import { WithApp } from '../apps/with-app.tsx';
import { stillFollowing } from '../calls/follows.ts';
import { memoryKey } from '../calls/memory.ts';
import { outgoingFrom } from '../calls/outgoing.ts';
import { ResultView, RunBody } from '../calls/run-body.tsx';
import { SaveTestButton } from '../calls/save-test.tsx';
import { dismissAttempt, requestOf, useAttempt } from '../calls/send.ts';
import { addSetup, useSetup } from '../calls/setup.ts';
import { useShownDraft } from '../calls/use-follows.ts';
import { HostCallButton } from '../hosts/host-call-button.tsx';
import { select, useSelection } from '../navigation/selection.ts';
import { FailureView } from '../server/failure-view.tsx';
import { Boundary } from '../ui/boundary.tsx';
import { Button, IconButton } from '../ui/button.tsx';
import { EmptyState, Loading } from '../ui/empty-state.tsx';
import { ErrorNotice, FindingList, Notice } from '../ui/finding-list.tsx';
import { Badge, Elapsed, Kbd, OutcomeLabel, ViaBadge } from '../ui/labels.tsx';
import { onDemand } from '../ui/on-demand.tsx';
import { SHORTCUTS } from '../ui/shortcuts.ts';
import { replaceStored, writeStored } from '../ui/stored.ts';
import { visible, visibleLine } from '../ui/visible.ts';
import { useSteadyRun } from './use-steady-run.ts';

const SHOWN_LENGTH = 400;

interface SentArgumentsProps {
  server: ServerView;
  item: Item;
  params: string;
}

/** Says what a result was asked with, where that is not what the form now holds. */
function SentArguments({ server, item, params }: SentArgumentsProps): ReactNode {
  const { draft, follows } = useShownDraft(server, item);
  const isTemplate = item.kind === 'resourceTemplates';
  const member = isTemplate ? 'uri' : 'arguments';
  const sent = useMemo(() => textAt(params, [member]), [params, member]);
  const next = useMemo(() => {
    const request = requestOf(item, draft);
    return 'params' in request ? textAt(request.params, [member]) : undefined;
  }, [item, draft, member]);
  if (sent === undefined || sent === next) return null;
  return (
    <div className="flex h-8 shrink-0 items-center gap-2 border-b bg-panel pr-1.5 pl-3 text-sm">
      <span className="shrink-0 text-muted">Sent with</span>
      <code className="mr-auto truncate">{visibleLine(sent.slice(0, SHOWN_LENGTH))}</code>
      {!isTemplate && (
        <Button
          variant="ghost"
          size="sm"
          title="Put these arguments into the form"
          onClick={() => {
            writeStored(memoryKey('follows', server, item), stillFollowing(follows, draft, draftFrom(sent)));
            replaceStored(memoryKey('draft', server, item), draftFrom(sent));
          }}
        >
          Restore
        </Button>
      )}
    </div>
  );
}

const RunHistory = onDemand(async () => (await import('./run-history.tsx')).RunHistory);
const CopyCallMenu = onDemand(async () => (await import('../calls/copy-call.tsx')).CopyCallMenu);
const Comparison = onDemand(async () => (await import('./comparison.tsx')).default);

/** For when the user turns to an item, so that its first result does not wait for scripts. */
export function preloadResult(): void {
  for (const part of [ResultView, RunHistory, CopyCallMenu]) part.preload();
}

function Measures({ row }: { row: Row }): ReactNode {
  const { duration, responseSize, followUp } = row;
  return (
    <>
      {' · '}
      {duration === undefined ? <Elapsed since={row.time} /> : formatDuration(duration)}
      {followUp && followUp.rounds > 1 && ` · ${followUp.rounds} rounds`}
      {followUp?.task && ' · task'}
      {responseSize !== undefined && ` · ${formatBytes(responseSize)}`} <ViaBadge via={row.via} />{' '}
      {row.late && (
        <Badge
          tone="warn"
          title="The response arrived after the request had ended. A host would not have used it."
        >
          late response
        </Badge>
      )}
    </>
  );
}

function SetupButton({ server, row }: { server: ServerView; row: Row }): ReactNode {
  const isSetup = useSetup(server).some(({ rows }) => rows.includes(row.seq));
  return (
    <IconButton
      label="Set-up: make this call after each restart"
      icon={ListRestart}
      pressed={isSetup}
      onClick={() =>
        isSetup
          ? perform('setup.remove', { server: server.id, row: row.seq })
          : addSetup(server, row.seq, row)
      }
    />
  );
}

export function ResultPane({ server, item }: { server: ServerView; item: Item }): ReactNode {
  const { run: chosen } = useSelection();
  const attempt = useAttempt(server, item);
  const history = useRuns(server, item, chosen);
  const { runs = [], total = 0 } = history.data ?? {};
  // The run that was just sent is shown before the history has caught up with it.
  const latest = Math.max(attempt.seq ?? -1, runs.at(-1)?.seq ?? -1);
  const wanted = runs.find((run) => run.seq === chosen)?.seq ?? latest;
  const asked = attempt.isWaiting || wanted < 0 ? undefined : wanted;
  // It changes when the user runs the item or opens a run, and not when a run comes unasked.
  const action = `${chosen} ${attempt.seq}`;
  const shown = useSteadyRun(server, runs, asked, action);
  const seq = shown?.seq ?? asked;
  const detail = useRowDetail(server, seq);
  const row = detail.data ? wholeCall(detail.data.row) : shown;
  const request = useBody(server, seq).data;
  const params = useMemo(() => request && outgoingFrom(request).params, [request]);

  const [picked, setPicked] = useState<{ action: string; against?: Run }>();
  const last = runs.findLast((run) => run.seq < wanted && run.response !== undefined);
  const usual = attempt.isRerun && attempt.seq === seq ? last : undefined;
  // After many updates, the run that was picked is no longer among those that are listed.
  const older = total > runs.length ? picked?.against : undefined;
  const against =
    picked?.action === action ? (runs.find((run) => run.seq === picked.against?.seq) ?? older) : usual;

  const hasFailed = server.status.state === 'failed';
  const error = detail.error ?? history.error;
  let body: ReactNode = <Loading>{attempt.isWaiting ? 'Waiting for the connection…' : undefined}</Loading>;
  if (row) body = <RunBody server={server} row={row} />;
  else if (error) body = <ErrorNotice error={error} />;
  else if (history.data && seq === undefined && !attempt.isWaiting) {
    body = server.observed ? (
      <EmptyState title="No request was recorded" />
    ) : (
      <EmptyState title="No result yet">
        Press Run or <Kbd keys={SHORTCUTS.run.keys} /> to send{' '}
        <code className="text-sm">{KINDS[item.kind].method}</code>.
      </EmptyState>
    );
  }
  if (shown && against && shown.outcome !== 'pending') {
    body = (
      <Comparison server={server} before={against} after={shown} onClose={() => setPicked({ action })}>
        {body}
      </Comparison>
    );
  }
  const isOnlyFailure = hasFailed && row?.response === undefined;

  return (
    <section aria-label="Result" className="@container flex min-h-0 flex-1 flex-col">
      {/* An earlier result stays readable, and its outcome must not hide a failure that came later. */}
      {hasFailed && !isOnlyFailure && (
        <div className="max-h-3/4 min-h-0 shrink-0 overflow-y-auto border-b">
          <FailureView server={server} />
        </div>
      )}
      <div className="flex h-9 shrink-0 items-center border-b pr-1.5 pl-3">
        <h2 className="mr-2.5 font-medium">Result</h2>
        <p className="mr-auto truncate text-sm text-muted tabular-nums">
          <span aria-live="polite">
            {row?.outcome && <OutcomeLabel outcome={row.outcome} className="font-medium" />}
          </span>
          {row && <Measures row={row} />}
        </p>

        {shown && (
          <RunHistory
            server={server}
            runs={runs}
            total={total}
            shown={shown}
            against={against}
            onCompare={(run) => setPicked({ action, against: run })}
          />
        )}
        {row && (
          <>
            {params && <CopyCallMenu server={server} method={KINDS[item.kind].method} params={params} />}
            {params && item.kind === 'tools' && !server.observed && (
              <HostCallButton server={server} row={row.seq} params={params} />
            )}
            {!server.observed && <SetupButton server={server} row={row} />}
            <SaveTestButton server={server} seq={row.seq} hasShortcut />
            <IconButton
              label="Show the exchange"
              icon={ArrowLeftRight}
              onClick={() => select({ pane: 'protocol', row: row.seq })}
            />
          </>
        )}
      </div>
      {attempt.error !== undefined && (
        <Notice
          severity="error"
          actions={<IconButton label="Dismiss" icon={X} onClick={() => dismissAttempt(server, item)} />}
        >
          <p role="alert">Nothing was sent. {visible(attempt.error)}</p>
        </Notice>
      )}
      {isOnlyFailure && (
        <div className="min-h-0 flex-1 overflow-y-auto">
          <FailureView server={server} />
        </div>
      )}
      {!isOnlyFailure && (
        <>
          {params && !against && !server.observed && (
            <SentArguments server={server} item={item} params={params} />
          )}
          <FindingList findings={detail.data?.findings ?? []} />
          <WithApp server={server} item={item} row={row}>
            <Boundary about={seq}>{body}</Boundary>
          </WithApp>
        </>
      )}
    </section>
  );
}
