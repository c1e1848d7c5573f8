import { type EvalCell, MAX_RUNS } from '@inspector/api/evals';
import { plural } from '@inspector/display/format';
import { Settings2, Sparkles } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useEndpoint } from '../../../shared/api/chat-endpoint.ts';
import { call } from '../../../shared/api/client.ts';
import { useItems } from '../../../shared/api/lists.ts';
import { useCall } from '../../../shared/api/query.ts';
import { EndpointForm } from '../../../shared/chat/endpoint-form.tsx';
import { Button, IconButton } from '../../../shared/ui/button.tsx';
import { RunButton } from '../../../shared/ui/run-button.tsx';
import { Dialog } from '../../../shared/ui/dialog.tsx';
import { EmptyState } from '../../../shared/ui/empty-state.tsx';
import { Notice } from '../../../shared/ui/finding-list.tsx';
import { TextInput } from '../../../shared/ui/inputs.tsx';
import { SHORTCUTS, useShortcut } from '../../../shared/ui/shortcuts.ts';
import { Split } from '../../../shared/ui/split.tsx';
import { visible } from '../../../shared/ui/visible.ts';
import { type Editing, FileErrors } from '../editing/file-parts.tsx';
import { Details, type Pane } from './details.tsx';
import { DraftDialog } from './draft-dialog.tsx';
import { PlanDialog, type Planned } from './plan-dialog.tsx';
import { ResultGrid } from './result-grid.tsx';
import { useChoices } from './use-choices.ts';
import { useDescriptions } from './use-descriptions.ts';

const exampleFor = (tool: string | undefined): string =>
  JSON.stringify({
    name: 'my first prompt',
    prompt: 'Write here what a user would ask',
    runs: 10,
    passRate: 0.8,
    expect: [tool === undefined ? { noTools: true } : { calls: tool }],
  });

export function EvalsView({ editing: given }: { editing: Editing }): ReactNode {
  const { server, path, model: file, outline, act } = given;
  const { data: state } = useCall('evals.get', { server: server.id, path }, server.revisions.evals);
  const { data: saved } = useEndpoint();
  const tools = useItems(server, 'tools').items.filter(({ key }) => key !== undefined);
  const descriptions = useDescriptions(server, tools);
  const { typed, type, models: named, runs } = useChoices(server);
  const [pickedPane, setPane] = useState<Pane>();
  const [picked, pick] = useState<Pick<EvalCell, 'name' | 'model'>>();
  const [dialog, setDialog] = useState<'model' | 'draft' | Planned>();
  const close = (): void => setDialog(undefined);
  const editing: Editing = {
    ...given,
    onReveal(line) {
      setPane('file');
      given.onReveal(line);
    },
  };

  const { prompts = [], errors: fileErrors = [] } = outline ?? {};
  const { progress, errors = [], wasStopped } = state ?? {};
  const digests = new Map(prompts.map(({ name, digest }) => [name, digest]));
  const models = named.length > 0 ? named : [saved?.endpoint?.model ?? []].flat();
  const known = (state?.cells ?? []).filter(({ name }) => digests.has(name));
  const latestId = Math.max(...known.map(({ id }) => id));
  const latest = known.filter(({ id }) => id === latestId);
  // The results of other models come back when they are named again.
  const columns = [...new Set([...models, ...latest.map(({ model }) => model)])];
  const cells = known.filter(({ model }) => columns.includes(model));
  const chosen =
    cells.find(({ name, model }) => name === picked?.name && model === picked.model) ??
    latest.find(({ status }) => status === 'failed') ??
    latest.find(({ unscored }) => unscored > 0) ??
    latest[0];
  const expected = new Set(prompts.flatMap((prompt) => prompt.tools));
  const untested = [...new Set(tools.map(({ name }) => name))].filter((name) => !expected.has(name));

  const canRun = progress === undefined && prompts.length > 0;
  async function plan(only?: string[]): Promise<void> {
    if (models.length === 0) return setDialog('model');
    const wanted = { server: server.id, models, only, runs };
    setDialog({ wanted, plan: await call('evals.plan', { ...wanted, text: file.text ?? '' }) });
  }
  const stop = (): void => act(call('evals.stop', { server: server.id }));
  useShortcut('run', () => canRun && act(plan()));
  useShortcut('cancel', stop);
  async function addExample(): Promise<void> {
    await file.save();
    await call('tests.addPrompts', { server: server.id, path, prompts: [exampleFor(tools[0]?.name)] });
    setPane('file');
  }

  return (
    <>
      <div className="flex shrink-0 flex-wrap items-center gap-x-2 gap-y-1 border-b py-1 pr-1.5 pl-3">
        <label htmlFor="eval-models" className="flex min-w-40 flex-1 items-center gap-2">
          Models
          <TextInput
            id="eval-models"
            mono
            title="Comma-separated. For a model at another endpoint, write NAME@PROVIDER or NAME@URL."
            placeholder={saved?.endpoint?.model ?? 'Such as qwen3@ollama'}
            value={typed.models}
            onChange={({ target }) => type('models', target.value)}
            className="flex-1"
          />
        </label>
        <IconButton label="Choose the endpoint" icon={Settings2} onClick={() => setDialog('model')} />
        <label htmlFor="eval-runs" className="flex items-center gap-2">
          Runs
          <TextInput
            id="eval-runs"
            type="number"
            min={1}
            max={MAX_RUNS}
            placeholder={
              prompts.every((each) => each.runs === prompts[0]?.runs) ? prompts[0]?.runs.toString() : 'varies'
            }
            title="For every prompt, in place of the file's number"
            value={typed.runs}
            onChange={({ target }) => type('runs', target.value)}
            className="w-18"
          />
        </label>
        <Button
          size="sm"
          icon={Sparkles}
          disabled={untested.length === 0}
          title={`Let the model write prompts for the ${plural(untested.length, 'tool')} that no prompt expects`}
          onClick={() => setDialog(models.length > 0 ? 'draft' : 'model')}
        >
          Draft prompts
        </Button>
        <RunButton
          isRunning={progress !== undefined}
          canRun={canRun}
          className="w-19"
          title={SHORTCUTS.run.keys.join(' ')}
          onRun={() => act(plan())}
          onStop={stop}
        >
          Run all
        </RunButton>
      </div>
      <Split
        id="evals"
        label="Resize the list of prompts"
        orientation="vertical"
        first={{ defaultSize: '35%', minSize: 80 }}
        second={{ minSize: 120 }}
      >
        <section aria-label="Eval results" className="flex min-h-0 flex-1 flex-col">
          <div className="min-h-0 flex-1 overflow-auto">
            <FileErrors editing={editing} />
            {errors.map((error) => (
              <Notice key={error} severity="error">
                {visible(error)}
              </Notice>
            ))}
            {wasStopped && (
              <Notice severity="info">
                Stopped. Prompts that were not reached still show their earlier results.
              </Notice>
            )}
            {prompts.length > 0 && (
              <ResultGrid
                prompts={prompts}
                models={columns}
                cells={cells}
                runningId={progress?.id}
                chosen={chosen}
                onChoose={(cell) => {
                  pick(cell);
                  setPane('runs');
                }}
                onReveal={editing.onReveal}
                onRun={canRun ? (name) => act(plan([name])) : undefined}
              />
            )}
            {prompts.length + fileErrors.length === 0 && (outline || file.text === undefined) && (
              <EmptyState
                title="No prompts yet"
                action={<Button onClick={() => act(addExample())}>Start from an example</Button>}
              >
                See how often a model chooses the right tool. Save a chat as an eval, or let the model draft
                prompts.
              </EmptyState>
            )}
          </div>
          {progress && (
            <p
              role="status"
              className="flex h-7 shrink-0 items-center gap-2 border-t px-3 text-sm text-muted tabular-nums"
            >
              <progress
                aria-label="Runs that have ended"
                value={progress.done}
                max={progress.total}
                className="h-1.5 w-32 overflow-hidden rounded-full bg-line [&::-moz-progress-bar]:bg-accent [&::-webkit-progress-bar]:bg-line [&::-webkit-progress-value]:bg-accent"
              />
              {`${progress.done} of ${plural(progress.total, 'run')}, ${progress.requests} of at most ${plural(progress.ceiling, 'request')}`}
            </p>
          )}
        </section>
        <Details
          editing={editing}
          pane={pickedPane ?? (chosen || progress ? 'runs' : 'file')}
          onPane={setPane}
          cells={cells.filter(({ name, digest }) => digests.get(name) === digest)}
          chosen={chosen}
          tools={tools}
          descriptions={descriptions}
          onRun={canRun ? () => act(plan()) : undefined}
        />
      </Split>
      {typeof dialog === 'object' && (
        <PlanDialog
          {...dialog}
          editing={editing}
          edits={descriptions.edits}
          onStart={() => {
            pick(undefined);
            close();
          }}
          onClose={close}
        />
      )}
      {dialog === 'draft' && (
        <DraftDialog editing={editing} model={models[0] ?? ''} untested={untested} onClose={close} />
      )}
      {dialog === 'model' && (
        <Dialog title="The model" description="Chat uses it too." onClose={close}>
          <EndpointForm {...saved} onDone={close} />
        </Dialog>
      )}
    </>
  );
}
