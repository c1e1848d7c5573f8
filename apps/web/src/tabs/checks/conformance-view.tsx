import type { ConformanceState } from '@inspector/api/checks';
import type { ConformanceResult } from '@inspector/api/conformance';
import type { ServerView } from '@inspector/api/views';
import { groupBy } from '@inspector/display/check-groups';
import { countsText, extentOf, withStatus } from '@inspector/display/conformance-text';
import { ArrowLeftRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { call, perform } from '../../shared/api/client.ts';
import { useCall } from '../../shared/api/query.ts';
import { showRow } from '../../shared/calls/show-row.ts';
import { select } from '../../shared/navigation/selection.ts';
import { showWhenKnown } from '../../shared/server/actions.ts';
import { Button } from '../../shared/ui/button.tsx';
import { CopyButton } from '../../shared/ui/copy-button.tsx';
import { EmptyState, NotLoaded, Spinner } from '../../shared/ui/empty-state.tsx';
import { Notice } from '../../shared/ui/finding-list.tsx';
import { RunButton } from '../../shared/ui/run-button.tsx';
import { showError, showSuccess } from '../../shared/ui/toast.tsx';
import { visible } from '../../shared/ui/visible.ts';
import { FindingCards } from './finding-card.tsx';
import { IgnoredButton } from './ignores-dialog.tsx';

async function showTraffic({ id }: ServerView, row?: number): Promise<void> {
  const traffic = await call('conformance.openTraffic', { server: id });
  await showWhenKnown((server) => server.id === traffic.id, 'tools');
  if (row === undefined) select({ pane: 'protocol' });
  else showRow(traffic, row);
  showSuccess("This is the traffic of the checks. Your browser's Back button returns to the results.");
}

/** A check that came out the same in two versions is one row. */
function Results({
  title,
  results,
  isOpen,
}: {
  title: string;
  results: ConformanceResult[];
  isOpen: boolean;
}): ReactNode {
  return (
    results.length > 0 && (
      <details open={isOpen} className="border-b">
        <summary className="cursor-pointer px-3.5 py-2 font-medium">
          {title} <span className="font-normal text-muted tabular-nums">{results.length}</span>
        </summary>
        <ul aria-label={title} className="pb-2">
          {groupBy(results, ({ check, message }) => `${check} ${message}`).map((same) => {
            const [{ check, expects, spec, message }] = same;
            return (
              <li key={`${check} ${message}`} className="flex flex-wrap gap-x-3 px-3.5 py-0.5 text-sm">
                <a
                  href={spec}
                  target="_blank"
                  rel="noreferrer"
                  className="w-40 shrink-0 font-mono text-accent hover:underline"
                >
                  {check}
                </a>
                <span className="min-w-48 flex-1 wrap-anywhere" title={message && expects}>
                  {visible(message ?? expects)}
                </span>
                <span className="shrink-0 text-muted tabular-nums">
                  {same.flatMap(({ protocolVersion }) => protocolVersion ?? []).join(', ')}
                </span>
              </li>
            );
          })}
        </ul>
      </details>
    )
  );
}

function Run({ server, state }: { server: ServerView; state: ConformanceState }): ReactNode {
  const { run, findings, error, isOld, isRunning } = state;
  return (
    <>
      {error !== undefined && <Notice severity="error">The checks broke off. {visible(error)}</Notice>}
      {run?.unchecked !== undefined && (
        <Notice severity="warning">Not everything was checked. {visible(run.unchecked)}</Notice>
      )}
      {isOld && <Notice severity="warning">The server has restarted since these checks ran.</Notice>}
      <div tabIndex={0} role="group" aria-label="Results" className="min-h-0 flex-1 overflow-y-auto">
        <FindingCards findings={findings} server={server}>
          {({ row, command }) => (
            <>
              <Button
                size="sm"
                variant="ghost"
                onClick={() => void showTraffic(server, row).catch(showError)}
              >
                Show exchange
              </Button>
              {command && <CopyButton label="Copy the command that repeats this check" text={command} />}
            </>
          )}
        </FindingCards>
        {run && <Results title="Passed" results={withStatus(run, 'passed')} isOpen={!isRunning} />}
        {run && <Results title="Skipped" results={withStatus(run, 'skipped')} isOpen={false} />}
      </div>
    </>
  );
}

export function ConformanceView({ server }: { server: ServerView }): ReactNode {
  const { id, revisions, generation } = server;
  const revision = `${revisions.conformance} ${revisions.ignores} ${generation}`;
  const { data: state, error } = useCall('conformance.latest', { server: id }, revision);
  if (state === undefined) return <NotLoaded error={error} />;
  const { run, isRunning = false } = state ?? {};
  return (
    <>
      <div className="flex min-h-10 shrink-0 flex-wrap items-center gap-x-2 border-b px-3 py-1.5">
        <RunButton
          isRunning={isRunning}
          canRun
          onRun={() => perform('conformance.start', { server: id })}
          onStop={() => perform('conformance.stop', { server: id })}
        >
          Run checks
        </RunButton>
        {isRunning && <Spinner />}
        <p role="status" className="min-w-44 flex-1 truncate text-sm text-muted tabular-nums">
          {run && `${countsText(run)} · ${state?.current ?? extentOf(run)}`}
        </p>
        {state && state.ignored.length > 0 && <IgnoredButton server={server} ignored={state.ignored} />}
        {state && (
          <>
            <Button
              size="sm"
              variant="ghost"
              icon={ArrowLeftRight}
              onClick={() => void showTraffic(server).catch(showError)}
            >
              Show traffic
            </Button>
            <CopyButton label="Copy the command that runs these checks" text={state.command} />
          </>
        )}
      </div>
      {state ? (
        <Run server={server} state={state} />
      ) : (
        <EmptyState title="Does the server follow the protocol?">
          The checks send odd and invalid requests on connections of their own, in each version that the
          server speaks. They call none of its tools, and take a few seconds.
        </EmptyState>
      )}
    </>
  );
}
