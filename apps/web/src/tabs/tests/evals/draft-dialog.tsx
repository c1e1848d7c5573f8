import type { NewPrompt } from '@inspector/api/evals';
import { plural } from '@inspector/display/format';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { call } from '../../../shared/api/client.ts';
import { Button } from '../../../shared/ui/button.tsx';
import { Dialog } from '../../../shared/ui/dialog.tsx';
import { Spinner } from '../../../shared/ui/empty-state.tsx';
import { Checkbox, Remark } from '../../../shared/ui/fields.tsx';
import { errorText } from '../../../shared/ui/toast.tsx';
import { visible, visibleLine } from '../../../shared/ui/visible.ts';
import type { Editing } from '../editing/file-parts.tsx';

const MAX_TOOLS = 20;

interface DraftDialogProps {
  editing: Editing;
  model: string;
  /** Those that no prompt expects. */
  untested: string[];
  onClose: () => void;
}

export function DraftDialog({
  editing: { server, path, model: file },
  model,
  untested,
  onClose,
}: DraftDialogProps): ReactNode {
  const [tools] = useState(untested.slice(0, MAX_TOOLS));
  const [omitted, setOmitted] = useState<string[]>([]);
  const [drafts, setDrafts] = useState<ReadonlyMap<string, NewPrompt>>(new Map());
  const closing = useRef<AbortController>(undefined);
  useEffect(() => {
    const controller = (closing.current = new AbortController());
    return () => controller.abort();
  }, []);
  const chosen = tools.filter((tool) => !omitted.includes(tool));
  const lacking = chosen.filter((tool) => !drafts.has(tool));
  const ready = chosen.flatMap((tool) => drafts.get(tool)?.json ?? []);
  const drafting = useMutation({
    async mutationFn() {
      for (const tool of lacking) {
        const input = { server: server.id, path, tool, model };
        const draft = await call('evals.draft', input, { signal: closing.current?.signal });
        setDrafts((known) => new Map(known).set(tool, draft));
      }
    },
  });
  const adding = useMutation({
    mutationFn: () =>
      file.save().then(() => call('tests.addPrompts', { server: server.id, path, prompts: ready })),
    onSuccess: onClose,
  });
  const error = adding.error ?? drafting.error;
  return (
    <Dialog
      title="Draft prompts"
      description={`These tools have no prompt. The model ${visibleLine(model)} writes one for each, from its description. Real users ask in harder ways, so edit the drafts.`}
      onClose={onClose}
      footer={
        <>
          <div className="mr-auto min-w-0">
            {error && <Remark severity="error">{errorText(error)}</Remark>}
          </div>
          {lacking.length > 0 && (
            <Button
              variant={ready.length > 0 ? 'secondary' : 'primary'}
              disabled={drafting.isPending}
              onClick={() => drafting.mutate()}
            >
              {drafting.isPending && <Spinner />}
              Draft {plural(lacking.length, 'prompt')}
            </Button>
          )}
          {/* Always there, so that it never takes the place of the other under the pointer. */}
          <Button
            variant={ready.length > 0 ? 'primary' : 'secondary'}
            disabled={ready.length === 0 || drafting.isPending || adding.isPending}
            onClick={() => adding.mutate()}
          >
            Add to the file
          </Button>
        </>
      }
    >
      <ul aria-label="Tools without a prompt" className="flex flex-col gap-1.5">
        {tools.map((tool) => (
          <li key={tool}>
            <Checkbox
              checked={!omitted.includes(tool)}
              onChange={(isOn) =>
                setOmitted(isOn ? omitted.filter((each) => each !== tool) : [...omitted, tool])
              }
            >
              <code className="text-sm wrap-anywhere">{visibleLine(tool)}</code>
            </Checkbox>
            <pre className="mt-1 ml-5 rounded-md bg-panel px-2.5 py-1.5 font-mono text-sm wrap-anywhere whitespace-pre-wrap empty:hidden">
              {visible(drafts.get(tool)?.yaml ?? '')}
            </pre>
          </li>
        ))}
      </ul>
      {untested.length > MAX_TOOLS && (
        <p className="mt-2 text-sm text-muted">{`These are the first ${MAX_TOOLS} of ${untested.length}.`}</p>
      )}
    </Dialog>
  );
}
