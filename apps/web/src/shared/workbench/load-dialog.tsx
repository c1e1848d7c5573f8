import { DEFAULT_LOAD, type LoadReport } from '@inspector/api/load';
import type { ServerView } from '@inspector/api/views';
import { formatDuration } from '@inspector/display/format';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useId, useState } from 'react';
import { call, perform } from '../api/client.ts';
import { useCall } from '../api/query.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Facts, Field, Remark } from '../ui/fields.tsx';
import { TextInput } from '../ui/inputs.tsx';
import { errorText } from '../ui/toast.tsx';
import { visibleLine } from '../ui/visible.ts';

const FIELDS = [
  ['calls', 'Calls'],
  ['seconds', 'Seconds'],
  ['concurrency', 'Concurrency'],
  ['rate', 'Calls per second'],
] as const;

const grouped = (count: number): string => Math.round(count).toLocaleString('en');

function Report({ report }: { report: LoadReport }): ReactNode {
  const { requests, ok, elapsedMs, throughput, latencyMs, errorsByKind, errorMessages, histogram } = report;
  const most = Math.max(...histogram.map(({ count }) => count));
  const errors = [
    ...Object.entries(errorsByKind).map(([kind, count]) => `${grouped(count)} ${kind.replace('-', ' ')}`),
    ...errorMessages.map(({ message, count }) => `${grouped(count)} × ${message.slice(0, 200)}`),
  ];
  return (
    // Of a fixed height, so that Stop does not move as the histogram grows.
    <section aria-label="Report" tabIndex={0} className="flex h-72 shrink-0 flex-col gap-3 overflow-y-auto">
      <Facts
        facts={[
          ['Calls', `${grouped(requests)} in ${formatDuration(elapsedMs)}, ${grouped(ok)} ok`],
          ['Throughput', `${throughput < 10 ? throughput : grouped(throughput)} per second`],
          ['Errors', errors.join('\n') || 'none'],
          [
            'Latency',
            (['p50', 'p95', 'p99', 'max'] as const)
              .map((name) => `${name} ${formatDuration(latencyMs[name])}`)
              .join('   '),
          ],
        ]}
      />
      <ul aria-label="Latency histogram" className="text-sm tabular-nums">
        {histogram.map(({ upToMs, count }) => (
          <li key={upToMs} className="flex h-5 items-center gap-3">
            <span className="w-34 text-muted">up to {formatDuration(upToMs)}</span>
            <span className="flex flex-1 items-center gap-2">
              <span className="h-3 rounded-xs bg-accent" style={{ width: `${(80 * count) / most}%` }} />{' '}
              {grouped(count)}
            </span>
          </li>
        ))}
      </ul>
    </section>
  );
}

interface LoadDialogProps {
  server: ServerView;
  tool: string;
  params: string;
  onClose: () => void;
}

export function LoadDialog({ server, tool, params, onClose }: LoadDialogProps): ReactNode {
  const formId = useId();
  const [typed, setTyped] = useState({
    calls: '1000',
    seconds: '',
    concurrency: String(DEFAULT_LOAD.concurrency),
    rate: '',
  });
  const load = useCall('load.get', { server: server.id }, server.trace.revision).data;
  const numberIn = (name: keyof typeof typed, unit = 1): number | undefined =>
    typed[name] === '' ? undefined : unit * Number(typed[name]);
  const { mutate, error } = useMutation({
    mutationFn: () =>
      call('load.start', {
        server: server.id,
        params,
        concurrency: Number(typed.concurrency),
        requestLimit: numberIn('calls'),
        durationMs: numberIn('seconds', 1000),
        rate: numberIn('rate'),
      }),
  });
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
        className="mb-3 grid grid-cols-4 gap-3"
        onSubmit={(event) => {
          event.preventDefault();
          mutate();
        }}
      >
        {FIELDS.map(([name, label]) => (
          <Field key={name} label={label}>
            {(id) => (
              <TextInput
                id={id}
                type="number"
                min={0}
                step="any"
                placeholder="No limit"
                required={name === 'concurrency'}
                value={typed[name]}
                onChange={({ target }) => setTyped({ ...typed, [name]: target.value })}
              />
            )}
          </Field>
        ))}
      </form>
      {error && <Remark severity="error">{errorText(error)}</Remark>}
      {load && load.tool !== tool && load.isRunning && (
        <Remark severity="info">{`This report is for ${load.tool}, which is still running.`}</Remark>
      )}
      {load && (load.tool === tool || load.isRunning) && <Report report={load.report} />}
    </Dialog>
  );
}
