import { CALL_USES, type ChatStep } from '@inspector/api/evals';
import type { ServerView } from '@inspector/api/views';
import { keepPreviousData, useMutation, useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { call } from '../../shared/api/client.ts';
import { useTestsPath } from '../../shared/calls/memory.ts';
import { Button } from '../../shared/ui/button.tsx';
import { Dialog } from '../../shared/ui/dialog.tsx';
import { Checkbox, Field, Remark } from '../../shared/ui/fields.tsx';
import { Segmented, TextInput } from '../../shared/ui/inputs.tsx';
import { errorText, showSuccess } from '../../shared/ui/toast.tsx';
import { visible, visibleLine } from '../../shared/ui/visible.ts';

const USE_LABELS = { calls: 'Expect', never: 'Forbid', ignore: 'Ignore' };

interface StepProps {
  step: ChatStep;
  onUse: (use: ChatStep['use']) => void;
  onKeep: (key: string, isKept: boolean) => void;
}

function Step({ step, onUse, onKeep }: StepProps): ReactNode {
  const tool = visibleLine(step.tool);
  return (
    <li className="flex flex-col gap-1">
      <div className="flex items-center justify-between gap-2">
        <code className="truncate text-sm font-semibold">{tool}</code>
        <Segmented
          label={`The call of ${tool}`}
          options={CALL_USES.map((value) => ({ value, label: USE_LABELS[value] }))}
          value={step.use}
          onChange={onUse}
        />
      </div>
      {step.use !== 'ignore' &&
        step.arguments.map(({ key, value, isKept }) => (
          <Checkbox key={key} checked={isKept} onChange={(isOn) => onKeep(key, isOn)} className="pl-3">
            <code className="text-sm wrap-anywhere">{visibleLine(`${key}: ${value}`)}</code>
          </Checkbox>
        ))}
    </li>
  );
}

export function SavePromptDialog({
  server,
  onClose,
}: {
  server: ServerView;
  onClose: () => void;
}): ReactNode {
  const [usualPath, choosePath] = useTestsPath(server);
  const [choices, setChoices] = useState({
    path: usualPath,
    name: '',
    allows: false,
    uses: {} as Record<string, ChatStep['use']>,
    kept: {} as Record<string, boolean>,
  });
  const choose = (change: Partial<typeof choices>): void => setChoices({ ...choices, ...change });
  const { path, uses, kept } = choices;
  const preview = useQuery({
    queryKey: ['chat-prompt', server.id, choices],
    queryFn: () => call('evals.fromChat', { server: server.id, ...choices }),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  const saving = useMutation({
    mutationFn: (json: string) => call('tests.addPrompts', { server: server.id, path, prompts: [json] }),
    onSuccess(written) {
      choosePath(path);
      showSuccess(`Saved in ${written}. Run it under Tests → Evals.`);
      onClose();
    },
  });
  const { data: shown } = preview;
  const error = preview.error ?? saving.error;
  return (
    <Dialog
      title="Save this chat as an eval"
      description="Your messages become a prompt, which models are given again and again."
      size="lg"
      onClose={onClose}
      footer={
        <>
          <Button onClick={onClose}>Cancel</Button>
          <Button
            variant="primary"
            disabled={!shown || preview.isPlaceholderData || saving.isPending}
            onClick={() => shown && saving.mutate(shown.json)}
          >
            Save
          </Button>
        </>
      }
    >
      <div className="grid grid-cols-2 gap-4">
        <div className="flex min-w-0 flex-col gap-3">
          <Field label="Name">
            {(id) => (
              <TextInput
                id={id}
                placeholder="The first message"
                value={choices.name}
                onChange={({ target }) => choose({ name: target.value })}
              />
            )}
          </Field>
          <Field label="File">
            {(id) => (
              <TextInput
                mono
                id={id}
                value={path}
                onChange={({ target }) => choose({ path: target.value })}
              />
            )}
          </Field>
          <ul aria-label="The model's calls" className="flex flex-col gap-2 empty:hidden">
            {shown?.steps.map((step) => (
              <Step
                key={step.id}
                step={{
                  ...step,
                  // The preview follows a moment later.
                  use: uses[step.id] ?? step.use,
                  arguments: step.arguments.map((each) => ({
                    ...each,
                    isKept: kept[`${step.id} ${each.key}`] ?? each.isKept,
                  })),
                }}
                onUse={(use) => choose({ uses: { ...uses, [step.id]: use } })}
                onKeep={(key, isKept) => choose({ kept: { ...kept, [`${step.id} ${key}`]: isKept } })}
              />
            ))}
          </ul>
          {shown?.steps.some(({ use }) => use === 'calls') && (
            <Checkbox checked={choices.allows} onChange={(allows) => choose({ allows })}>
              Let runs really call the expected tools, even if they change data
            </Checkbox>
          )}
          {error && <Remark severity="error">{errorText(error)}</Remark>}
        </div>
        <pre
          aria-label="Added to the file"
          className="rounded-md bg-panel px-2.5 py-2 font-mono text-sm wrap-anywhere whitespace-pre-wrap"
        >
          {visible(shown?.yaml ?? '')}
        </pre>
      </div>
    </Dialog>
  );
}
