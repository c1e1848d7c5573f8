import type { ServerView } from '@inspector/api/views';
import { FlaskConical, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { call } from '../../shared/api/client.ts';
import { useTestsPath } from '../../shared/calls/memory.ts';
import { select, useSelection } from '../../shared/navigation/selection.ts';
import { FileBar } from '../../shared/ui/bars.tsx';
import { Button } from '../../shared/ui/button.tsx';
import { EmptyState, Loading } from '../../shared/ui/empty-state.tsx';
import { ErrorNotice } from '../../shared/ui/finding-list.tsx';
import { Segmented } from '../../shared/ui/inputs.tsx';
import { errorText } from '../../shared/ui/toast.tsx';
import { CallsView } from './calls-view.tsx';
import { FileNotices, useEditing } from './editing/file-parts.tsx';
import { type TestsFileModel, useTestsFile } from './editing/use-tests-file.ts';
import { EvalsView } from './evals/evals-view.tsx';
import { useChoices } from './evals/use-choices.ts';

const STARTER = `version: 1
calls:
  - name: lists its tools
    method: tools/list
    expect:
      - { path: "$.tools", schema: { minItems: 1 } }
      - { maxMs: 1000 }
`;
const VIEWS = [
  { value: 'calls', label: 'Calls' },
  { value: 'evals', label: 'Evals' },
];

interface TestsPanesProps {
  server: ServerView;
  path: string;
  model: TestsFileModel;
  isEvals: boolean;
}

function TestsPanes({ server, path, model, isEvals }: TestsPanesProps): ReactNode {
  const editing = useEditing(server, path, model);
  return (
    <>
      <FileNotices editing={editing} />
      {isEvals ? <EvalsView editing={editing} /> : <CallsView editing={editing} />}
    </>
  );
}

export default function TestsTab({ server }: { server: ServerView }): ReactNode {
  const [path, choosePath] = useTestsPath(server);
  const model = useTestsFile(server, path);
  const { file, error, text } = model;
  const isEvals = useSelection().view === 'evals';
  const { models, runs, allow } = useChoices(server);
  const evalCommand = (): Promise<string> =>
    call('evals.command', { server: server.id, path, models, runs, allow });
  let body = error ? (
    <EmptyState title="The file cannot be opened">{errorText(error)}</EmptyState>
  ) : (
    <Loading />
  );
  if (file && (text !== undefined || isEvals))
    body = <TestsPanes key={file.path} server={server} path={path} model={model} isEvals={isEvals} />;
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
        leading={
          <Segmented
            label="Kind of test"
            options={VIEWS}
            value={isEvals ? 'evals' : 'calls'}
            onChange={(view) => select({ view: view === 'evals' ? view : undefined })}
          />
        }
        fullPath={file?.path}
        command={file?.text === undefined ? undefined : isEvals ? evalCommand : file.command}
      />
      {file && error && <ErrorNotice error={error} />}
      {body}
    </>
  );
}
