import { DEFAULT_LOAD, type LoadPlan } from '@inspector/api/load';
import type { ServerView } from '@inspector/api/views';
import { useMutation } from '@tanstack/react-query';
import { type ComponentProps, type ReactNode, useEffect, useId, useState } from 'react';
import { call, perform } from '../api/client.ts';
import { useCall } from '../api/query.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Checkbox, Field, Remark } from '../ui/fields.tsx';
import { TextInput } from '../ui/inputs.tsx';
import { errorText } from '../ui/toast.tsx';
import { visibleLine } from '../ui/visible.ts';
import { Report } from './load-report.tsx';

type Typed = Record<'calls' | 'seconds' | 'concurrency' | 'rate' | 'warmup' | 'stages', string>;

const FIRST_PLAN: LoadPlan = { requestLimit: 1000, concurrency: DEFAULT_LOAD.concurrency };

const secondsOf = (ms: number | undefined): string => (ms === undefined ? '' : String(ms / 1000));

const typedOf = ({ requestLimit, durationMs, concurrency, rate, warmupMs, staging }: LoadPlan): Typed => ({
  calls: String(requestLimit ?? ''),
  seconds: secondsOf(durationMs),
  concurrency: String(concurrency),
  rate: String(rate ?? ''),
  warmup: secondsOf(warmupMs),
  stages: staging?.levels.join(', ') ?? '',
});

interface LoadDialogProps {
  server: ServerView;
  tool: string;
  params: string;
  onClose: () => void;
}

export function LoadDialog({ server, tool, params, onClose }: LoadDialogProps): ReactNode {
  const formId = useId();
  const load = useCall('load.get', { server: server.id }, server.revisions.load).data;
  const shown = load && (load.tool === tool || load.isRunning) ? load : undefined;
  const [edits, setEdits] = useState<Partial<Typed>>({});
  const [wantsOpenLoop, setWantsOpenLoop] = useState<boolean>();
  const typed = { ...typedOf(shown?.plan ?? FIRST_PLAN), ...(!load?.isRunning && edits) };
  const openLoop =
    typed.rate !== '' && ((load?.isRunning ? undefined : wantsOpenLoop) ?? shown?.plan.openLoop ?? false);
  // A Japanese keyboard types full-width digits and commas.
  const levels = typed.stages
    .normalize('NFKC')
    .split(/[,、\s]+/)
    .filter(Boolean)
    .map(Number);
  const isStaged = levels.length > 0;
  const numberIn = (name: keyof Typed, unit = 1): number | undefined =>
    typed[name] === '' ? undefined : unit * Number(typed[name]);
  const { mutate, error, reset } = useMutation({
    mutationFn: () =>
      call('load.start', {
        server: server.id,
        params,
        concurrency: numberIn('concurrency') ?? DEFAULT_LOAD.concurrency,
        requestLimit: numberIn('calls'),
        durationMs: numberIn('seconds', 1000),
        rate: numberIn('rate'),
        openLoop,
        warmupMs: numberIn('warmup', 1000),
        levels: isStaged ? levels : undefined,
      }),
  });
  // A start that was refused for another tab's run is no longer refused once that has ended.
  const isRunning = load?.isRunning;
  useEffect(() => {
    if (!isRunning) reset();
  }, [isRunning, reset]);
  const field = (name: keyof Typed, label: string, props?: ComponentProps<typeof TextInput>): ReactNode => (
    <Field label={label}>
      {(id) => (
        <TextInput
          id={id}
          type="number"
          min={0}
          step="any"
          placeholder="No limit"
          readOnly={load?.isRunning}
          value={typed[name]}
          onChange={({ target }) => setEdits({ ...edits, [name]: target.value })}
          {...props}
        />
      )}
    </Field>
  );
  const unused = isStaged ? { disabled: true, value: '', placeholder: 'By stage' } : undefined;
  const footer = load?.isRunning ? (
    <Button key="stop" onClick={() => perform('load.stop', { server: server.id })}>
      Stop
    </Button>
  ) : (
    <Button key="start" variant="primary" type="submit" form={formId}>
      Start
    </Button>
  );
  return (
    <Dialog
      title={`Run ${visibleLine(tool)} many times`}
      description="Uses the form's arguments, until the number of calls or the time is reached. It continues if you close this dialog."
      onClose={onClose}
      footer={footer}
    >
      <form
        id={formId}
        className="mb-4 grid grid-cols-4 gap-x-3 gap-y-2"
        onSubmit={(event) => {
          event.preventDefault();
          mutate();
        }}
      >
        {field('calls', 'Calls', unused)}
        {field('seconds', isStaged ? 'Seconds per stage' : 'Seconds', {
          required: isStaged,
          ...(isStaged && { placeholder: '' }),
        })}
        {field('concurrency', 'Concurrency', unused ?? { required: true })}
        {field('rate', 'Calls per second')}
        {field('warmup', 'Warm-up (s)', { placeholder: 'None' })}
        {field('stages', 'Stages', {
          type: 'text',
          placeholder: 'e.g. 1, 10, 50',
          title: 'The concurrency of each stage',
        })}
        <Checkbox
          className="col-span-2 h-7 self-end text-sm"
          checked={openLoop}
          disabled={typed.rate === '' || load?.isRunning}
          onChange={setWantsOpenLoop}
        >
          Open loop: count waiting as latency
        </Checkbox>
      </form>
      {error && <Remark severity="error">{errorText(error)}</Remark>}
      {load && load.tool !== tool && load.isRunning && (
        <Remark severity="info">{`This report is for ${load.tool}, which is still running.`}</Remark>
      )}
      {shown && <Report load={shown} />}
    </Dialog>
  );
}
