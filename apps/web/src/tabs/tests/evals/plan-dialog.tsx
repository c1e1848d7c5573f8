import type { EvalPlan } from '@inspector/api/evals';
import { isStartedByUs } from '@inspector/config/server';
import { ceilingText } from '@inspector/display/eval-text';
import { search } from '@inspector/display/items';
import { listNames } from '@inspector/display/suggest';
import type { InputOf } from '@inspector/workspace/operations';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { call } from '../../../shared/api/client.ts';
import { consentToTools } from '../../../shared/calls/consent.tsx';
import { Button } from '../../../shared/ui/button.tsx';
import { Dialog } from '../../../shared/ui/dialog.tsx';
import { Checkbox, Facts, Remark } from '../../../shared/ui/fields.tsx';
import { TextInput } from '../../../shared/ui/inputs.tsx';
import { errorText } from '../../../shared/ui/toast.tsx';
import { visibleLine } from '../../../shared/ui/visible.ts';
import type { Editing } from '../editing/file-parts.tsx';
import { useChoices } from './use-choices.ts';
import type { Descriptions } from './use-descriptions.ts';

const MAX_SHOWN = 30;

export interface Planned {
  wanted: Omit<InputOf<'evals.plan'>, 'text'>;
  plan: EvalPlan;
}

interface PlanDialogProps extends Planned {
  editing: Editing;
  edits: Descriptions['edits'];
  onStart: () => void;
  onClose: () => void;
}

export function PlanDialog({ editing, wanted, plan, edits, onStart, onClose }: PlanDialogProps): ReactNode {
  const { server, path, model: file } = editing;
  const { revision, ceiling, models, readOnly, allowedByFile, calledByFile, others } = plan;
  const { allow: ticked, setAllow } = useChoices(server);
  const allow = ticked.filter((tool) => others.includes(tool));
  const [usesEdits, setUsesEdits] = useState(true);
  const [query, setQuery] = useState('');
  const matches = search(
    others.map((name) => ({ name })),
    query,
  ).slice(0, MAX_SHOWN);
  const { mutate, error, isPending } = useMutation({
    async mutationFn() {
      if (!(await consentToTools(server, [...calledByFile, ...allowedByFile, ...allow]))) return;
      await file.save();
      await call('evals.start', { ...wanted, path, revision, allow, descriptions: usesEdits ? edits : [] });
      onStart();
    },
  });
  return (
    <Dialog
      title="Run the prompts"
      description={ceilingText(ceiling)}
      onClose={onClose}
      footer={
        <>
          <Button onClick={onClose}>Cancel</Button>
          <Button data-autofocus variant="primary" disabled={isPending} onClick={() => mutate()}>
            {file.isEdited ? 'Save and start' : 'Start'}
          </Button>
        </>
      }
    >
      <div className="flex flex-col gap-3">
        <Facts
          facts={[
            ['Models', models.map(({ label, baseUrl }) => `${label} at ${baseUrl}`).join('\n')],
            ['Read-only tools', listNames(readOnly) || 'none'],
            ['Allowed by the file', allowedByFile.join(', ') || undefined],
          ]}
        />
        {others.length > 0 && (
          <fieldset className="flex min-w-0 flex-col gap-1">
            <legend className="pb-1">
              Inspector calls the tools above. A call of any other is scored, is not sent, and ends its run.
              Also allow:
            </legend>
            {others.length > MAX_SHOWN && (
              <TextInput
                aria-label="Filter the tools"
                placeholder={`Filter ${others.length} tools`}
                value={query}
                onChange={({ target }) => setQuery(target.value)}
              />
            )}
            {[...new Set([...matches.map(({ name }) => name), ...allow])].map((tool) => (
              <Checkbox
                key={tool}
                checked={allow.includes(tool)}
                onChange={(isOn) => setAllow(isOn ? [...allow, tool] : allow.filter((each) => each !== tool))}
              >
                <code className="text-sm wrap-anywhere">{visibleLine(tool)}</code>
              </Checkbox>
            ))}
          </fieldset>
        )}
        {edits.length > 0 && (
          <Checkbox checked={usesEdits} onChange={setUsesEdits}>
            <span className="wrap-anywhere">
              Use my description of {visibleLine(listNames(edits.map(([tool]) => tool)))}
            </span>
          </Checkbox>
        )}
        <Remark severity="info">
          {isStartedByUs(server.config)
            ? 'The server is restarted first, and after each run that may have changed it.'
            : "Inspector cannot restart this server, so only the file's setup and teardown reset it between runs."}
        </Remark>
        {error && <Remark severity="error">{errorText(error)}</Remark>}
      </div>
    </Dialog>
  );
}
