import type { TestRun } from '@inspector/api/tests';
import type { ServerView } from '@inspector/api/views';
import { plural } from '@inspector/display/format';
import { FlaskConical, Play, Square, Undo2, Variable, X } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { useTestsPath } from '../../shared/calls/memory.ts';
import { isRunning } from '../../shared/server/actions.ts';
import { FailureView } from '../../shared/server/failure-view.tsx';
import { FileBar } from '../../shared/ui/bars.tsx';
import { Button, IconButton } from '../../shared/ui/button.tsx';
import { EmptyState, Loading } from '../../shared/ui/empty-state.tsx';
import { ErrorNotice, FindingList, Notice } from '../../shared/ui/finding-list.tsx';
import { OmittedNotice } from '../../shared/ui/omitted-notice.tsx';
import { SHORTCUTS, useShortcut } from '../../shared/ui/shortcuts.ts';
import { Split } from '../../shared/ui/split.tsx';
import { errorText } from '../../shared/ui/toast.tsx';
import { visible } from '../../shared/ui/visible.ts';
import { CallList, LineLink } from './call-list.tsx';
import { Coverage } from './coverage.tsx';
import { ConflictNotice, VariablesDialog } from './notices.tsx';
import { RunOptions } from './run-options.tsx';
import { useTestRun } from './use-test-run.ts';
import { type TestsFileModel, useOutline, useTestsFile } from './use-tests-file.ts';
import { YamlEditor } from './yaml-editor.tsx';

const MAX_ERRORS = 50;
const STARTER = `version: 1
calls:
  - name: lists its tools
    method: tools/list
    expect:
      - { path: "$.tools", schema: { minItems: 1 } }
      - { maxMs: 1000 }
`;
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

interface TestsPanesProps {
  server: ServerView;
  path: string;
  text: string;
  model: TestsFileModel;
}

function TestsPanes({ server, path, text, model }: TestsPanesProps): ReactNode {
  const { outline, refresh } = useOutline(server, text);
  const runs = useTestRun(server);
  const [reveal, setReveal] = useState<{ line: number }>();
  const [actionError, setActionError] = useState<string>();
  const [isAsking, setAsking] = useState(false);
  const [replacements, setReplacements] = useState(model.replacements);
  if (replacements !== model.replacements) {
    // Both were about the text that has been replaced.
    setReplacements(model.replacements);
    setActionError(undefined);
    setReveal(undefined);
  }
  const onReveal = (line: number): void => setReveal({ line });

  const run = runs.run?.path === model.file?.path ? runs.run : undefined;
  const isStale = run !== undefined && (model.isEdited || run.revision !== model.file?.revision);
  const hasRun = run?.results.some(({ status }) => status !== 'skipped');
  const isOld = hasRun && (run?.generation !== server.generation || server.status.state !== 'connected');
  const { calls = [], errors = [], variables = [] } = outline ?? {};
  const unset = variables.filter(({ isSet }) => !isSet).map(({ name }) => name);
  const marks = useMemo(
    () => [
      ...(outline?.errors ?? []),
      ...(run && !isStale ? run.results.flatMap(({ failures }) => failures) : []),
    ],
    [outline, run, isStale],
  );

  const act = (work: Promise<unknown>): void => {
    setActionError(undefined);
    work.catch((error: unknown) => setActionError(errorText(error)));
  };
  const canConnect = isRunning(server) || (runs.isFresh && !server.observed);
  const canRun = canConnect && !runs.run?.isRunning;
  const start = (only?: string[]): void => act(model.save().then((saved) => runs.start(path, saved, only)));
  useShortcut('run', () => canRun && start());
  useShortcut('cancel', () => act(runs.stop()));
  useShortcut('saveFile', () => act(model.save()));

  return (
    <>
      {model.conflict && <ConflictNotice model={model} conflict={model.conflict} />}
      <OmittedNotice storedKey={model.key} />
      <div className="max-h-1/2 shrink-0 overflow-y-auto border-b empty:hidden">
        <FailureView server={server} />
      </div>
      {!canConnect && server.status.state !== 'failed' && (
        <Notice severity="info">The server is not connected, so the tests cannot run.</Notice>
      )}
      {unset.length > 0 && (
        <Notice
          severity="warning"
          actions={
            <Button size="sm" onClick={() => setAsking(true)}>
              Enter values
            </Button>
          }
        >
          Not set: <code className="text-sm">{unset.join(', ')}</code>
        </Notice>
      )}
      {actionError !== undefined && (
        <Notice
          severity="error"
          actions={<IconButton label="Dismiss" icon={X} onClick={() => setActionError(undefined)} />}
        >
          <p role="alert">{visible(actionError)}</p>
        </Notice>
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
            {runs.run?.isRunning ? (
              <Button size="sm" icon={Square} onClick={() => act(runs.stop())}>
                Stop
              </Button>
            ) : (
              <Button
                size="sm"
                variant="primary"
                icon={Play}
                disabled={!canRun}
                title={SHORTCUTS.run.keys.join(' ')}
                onClick={() => start()}
              >
                Run all
              </Button>
            )}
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
            {errors.slice(0, MAX_ERRORS).map(({ line, message }, index) => (
              <Notice key={index} severity="error">
                <LineLink line={line} onReveal={onReveal} /> {visible(message)}
              </Notice>
            ))}
            <FindingList findings={run?.findings ?? []} />
            <CallList
              calls={calls}
              run={run}
              onReveal={onReveal}
              onRun={canRun ? (name) => start([name]) : undefined}
            />
          </div>
          {errors.length === 0 && (
            <Coverage server={server} text={model.file?.text ?? ''} isRunning={run?.isRunning ?? false} />
          )}
        </section>
        <>
          <div className="flex h-9 shrink-0 items-center gap-1 border-b pr-1.5 pl-3">
            <p className="mr-auto truncate text-sm text-muted">{model.isEdited ? 'Not saved' : 'Saved'}</p>
            {variables.length > 0 && (
              <IconButton label="Variables" icon={Variable} onClick={() => setAsking(true)} />
            )}
            {model.undo && (
              <Button size="sm" variant="ghost" icon={Undo2} onClick={model.undo}>
                Undo
              </Button>
            )}
            <Button size="sm" variant="ghost" disabled={!model.isEdited} onClick={model.discard}>
              Revert
            </Button>
            <Button size="sm" disabled={!model.isEdited} onClick={() => act(model.save())}>
              Save
            </Button>
          </div>
          <YamlEditor
            key={model.replacements}
            value={text}
            onChange={model.edit}
            marks={marks}
            reveal={reveal}
          />
        </>
      </Split>
      {isAsking && (
        <VariablesDialog
          server={server}
          names={variables.map(({ name }) => name)}
          onClose={() => {
            setAsking(false);
            refresh();
          }}
        />
      )}
    </>
  );
}

export default function TestsTab({ server }: { server: ServerView }): ReactNode {
  const [path, choosePath] = useTestsPath(server);
  const model = useTestsFile(server, path);
  const { file, error, text } = model;
  let body = error ? (
    <EmptyState title="The file cannot be opened">{errorText(error)}</EmptyState>
  ) : (
    <Loading />
  );
  if (file && text !== undefined)
    body = <TestsPanes key={file.path} server={server} path={path} text={text} model={model} />;
  else if (file) {
    body = (
      <EmptyState
        icon={FlaskConical}
        title="No tests yet"
        action={
          <div className="flex gap-2">
            <Button onClick={() => model.edit(STARTER)}>Start from an example</Button>
            {model.undo && (
              <Button icon={Undo2} onClick={model.undo}>
                Undo
              </Button>
            )}
          </div>
        }
      >
        Run a tool and choose “Save as a test” above its result, or enter the path of an existing file above.
      </EmptyState>
    );
  }
  return (
    <>
      <FileBar
        path={path}
        onChoose={choosePath}
        fullPath={file?.path}
        command={file?.text === undefined ? undefined : file.command}
      />
      {file && error && <ErrorNotice error={error} />}
      {body}
    </>
  );
}
