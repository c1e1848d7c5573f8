import type { TestRun } from '@inspector/api/tests';
import { plural } from '@inspector/display/format';
import { type ReactNode, useMemo } from 'react';
import { select } from '../../shared/navigation/selection.ts';
import { isRunning } from '../../shared/server/actions.ts';
import { Button } from '../../shared/ui/button.tsx';
import { RunButton } from '../../shared/ui/run-button.tsx';
import { FindingList, Notice } from '../../shared/ui/finding-list.tsx';
import { SHORTCUTS, useShortcut } from '../../shared/ui/shortcuts.ts';
import { Split } from '../../shared/ui/split.tsx';
import { CallList } from './call-list.tsx';
import { Coverage } from './coverage.tsx';
import { type Editing, FileEditor, FileErrors } from './editing/file-parts.tsx';
import { RunOptions } from './run-options.tsx';
import { useTestRun } from './use-test-run.ts';

const COLOURS = { passed: 'text-good', failed: 'text-bad', skipped: 'text-warn' };

function Summary({ run, count }: { run: TestRun | undefined; count: number }): ReactNode {
  if (!run) return plural(count, 'call');
  if (run.isRunning)
    return `Running ${Math.min(run.results.length + 1, run.planned.length)} of ${run.planned.length}`;
  const counts = Object.entries(COLOURS).map(([status, colour]) => {
    const { length } = run.results.filter((result) => result.status === status);
    return { length, colour, text: `${length} ${status}` };
  });
  const { length: others } = run.findings;
  return [...counts, { length: others, colour: COLOURS.failed, text: plural(others, 'other error') }].map(
    ({ length, colour, text }) =>
      length > 0 && <span key={text} className={`mr-1.5 font-medium ${colour}`}>{`${text} `}</span>,
  );
}

export function CallsView({ editing }: { editing: Editing }): ReactNode {
  const { server, path, model, outline, onReveal, act } = editing;
  const runs = useTestRun(server);
  const run = runs.run?.path === model.file?.path ? runs.run : undefined;
  const isStale = run !== undefined && (model.isEdited || run.revision !== model.file?.revision);
  const hasRun = run?.results.some(({ status }) => status !== 'skipped');
  const isOld = hasRun && (run?.generation !== server.generation || server.status.state !== 'connected');
  const { calls = [], prompts = [], errors = [] } = outline ?? {};
  const marks = useMemo(
    () => [
      ...(outline?.errors ?? []),
      ...(run && !isStale ? run.results.flatMap(({ failures }) => failures) : []),
    ],
    [outline, run, isStale],
  );

  const canConnect = isRunning(server) || (runs.isFresh && !server.observed);
  const canRun = canConnect && !runs.run?.isRunning;
  const start = (only?: string[]): void => act(model.save().then((saved) => runs.start(path, saved, only)));
  useShortcut('run', () => canRun && start());
  useShortcut('cancel', () => act(runs.stop()));

  return (
    <>
      {!canConnect && server.status.state !== 'failed' && (
        <Notice severity="info">The server is not connected, so the tests cannot run.</Notice>
      )}
      <Split
        id="tests"
        label="Resize the list of calls"
        first={{ defaultSize: '40%', minSize: 220 }}
        second={{ minSize: 200 }}
      >
        <section aria-label="Test results" className="flex min-h-0 flex-1 flex-col">
          <div className="flex h-9 shrink-0 items-center gap-1 border-b pr-1.5 pl-3">
            <p aria-live="polite" className="mr-auto truncate text-sm text-muted tabular-nums">
              {outline && <Summary run={run} count={calls.length} />}
              {run && !run.isRunning && (isStale ? 'before the last edit' : isOld && 'on an earlier start')}
            </p>
            <RunButton
              isRunning={runs.run?.isRunning ?? false}
              canRun={canRun}
              title={SHORTCUTS.run.keys.join(' ')}
              onRun={() => start()}
              onStop={() => act(runs.stop())}
            >
              Run all
            </RunButton>
          </div>
          {!server.observed && (
            <RunOptions
              server={server}
              path={model.file?.path}
              runs={runs}
              onRerun={(isOn) =>
                act(isOn ? model.save().then((saved) => runs.startRerun(path, saved)) : runs.stopRerun())
              }
            />
          )}
          <div className="min-h-0 flex-1 overflow-y-auto">
            <FileErrors editing={editing} />
            <FindingList findings={run?.findings ?? []} />
            <CallList
              calls={calls}
              run={run}
              onReveal={onReveal}
              onRun={canRun ? (name) => start([name]) : undefined}
            />
            {prompts.length > 0 && (
              <Notice
                severity="info"
                actions={
                  <Button size="sm" onClick={() => select({ view: 'evals' })}>
                    Open Evals
                  </Button>
                }
              >
                {plural(prompts.length, 'prompt')} for a model, not run here.
              </Notice>
            )}
          </div>
          {errors.length === 0 && (
            <Coverage server={server} text={model.file?.text ?? ''} isRunning={run?.isRunning ?? false} />
          )}
        </section>
        <FileEditor editing={editing} marks={marks} />
      </Split>
    </>
  );
}
