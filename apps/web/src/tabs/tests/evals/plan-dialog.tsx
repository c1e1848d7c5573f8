import type { EvalPlan } from '@inspector/api/evals';
import type { ServerView } from '@inspector/api/views';
import { isStartedByUs } from '@inspector/config/server';
import { ceilingText } from '@inspector/display/eval-text';
import { search } from '@inspector/display/items';
import { listNames } from '@inspector/display/suggest';
import type { InputOf } from '@inspector/workspace/operations';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { call } from '../../../shared/api/client.ts';
import { consentToTools } from '../../../shared/calls/consent.tsx';
import { memoryKey } from '../../../shared/calls/memory.ts';
import { Button } from '../../../shared/ui/button.tsx';
import { Dialog } from '../../../shared/ui/dialog.tsx';
import { Checkbox, Facts, Remark } from '../../../shared/ui/fields.tsx';
import { TextInput } from '../../../shared/ui/inputs.tsx';
import { isText, useStored, writeStored } from '../../../shared/ui/stored.ts';
import { errorText } from '../../../shared/ui/toast.tsx';
import { visibleLine } from '../../../shared/ui/visible.ts';
import type { Descriptions } from './use-descriptions.ts';

const MAX_SHOWN = 30;

export interface Planned {
  wanted: InputOf<'evals.plan'>;
  plan: EvalPlan;
}

interface PlanDialogProps extends Planned {
  server: ServerView;
  edits: Descriptions['edits'];
  onClose: () => void;
}

const isNames = (value: unknown): value is string[] => Array.isArray(value) && value.every(isText);

export function PlanDialog({ server, wanted, plan, edits, onClose }: PlanDialogProps): ReactNode {
  const { revision, ceiling, models, readOnly, allowedByFile, calledByFile, others } = plan;
  const key = memoryKey('eval-allow', server);
  const allow = (useStored(key, isNames) ?? []).filter((tool) => others.includes(tool));
  const [usesEdits, setUsesEdits] = useState(true);
  const [query, setQuery] = useState('');
  const matches = search(
    others.map((name) => ({ name })),
    query,
  ).slice(0, MAX_SHOWN);
  const { mutate, error, isPending } = useMutation({
    async mutationFn() {
      if (!(await consentToTools(server, [...calledByFile, ...allowedByFile, ...allow]))) return;
      await call('evals.start', { ...wanted, revision, allow, descriptions: usesEdits ? edits : [] });
      onClose();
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
            Start
          </Button>
        </>
      }
    >
      <div className="flex flex-col gap-3">
        <Facts
          facts={[
            ['Asked', models.map(({ label, baseUrl }) => `${label} at ${baseUrl}`).join('\n')],
            ['Read-only tools', listNames(readOnly) || 'none'],
            ['Allowed by the file', allowedByFile.join(', ') || undefined],
          ]}
        />
        {others.length > 0 && (
          <fieldset className="flex min-w-0 flex-col gap-1">
            <legend className="pb-1">
              Those are really called. A call of any other tool is scored and ends its run, unless you allow
              it:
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
                onChange={(isOn) =>
                  writeStored(key, isOn ? [...allow, tool] : allow.filter((each) => each !== tool))
                }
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
