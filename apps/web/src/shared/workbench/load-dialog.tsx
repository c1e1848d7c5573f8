import { DEFAULT_LOAD, type LoadPlan, type LoadReport } from '@inspector/api/load';
import type { ServerView } from '@inspector/api/views';
import { formatDuration } from '@inspector/display/format';
import { OUTCOME_LABELS } from '@inspector/events/row';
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

type Typed = Record<(typeof FIELDS)[number][0], string>;

const FIRST_PLAN: LoadPlan = { requestLimit: 1000, concurrency: DEFAULT_LOAD.concurrency };

const typedOf = ({ requestLimit, durationMs, concurrency, rate }: LoadPlan): Typed => ({
  calls: String(requestLimit ?? ''),
  seconds: durationMs === undefined ? '' : String(durationMs / 1000),
  concurrency: String(concurrency),
  rate: String(rate ?? ''),
});

const grouped = (count: number): string => Math.round(count).toLocaleString('en');

function Report({ report }: { report: LoadReport }): ReactNode {
  const { requests, ok, elapsedMs, throughput, latencyMs, errorsByKind, errorMessages, histogram } = report;
  const { inFlight, cancelled, strayErrors } = report;
  const most = Math.max(...histogram.map(({ count }) => count));
  const errors = [
    ...Object.entries(OUTCOME_LABELS).flatMap(([kind, label]) =>
      errorsByKind[kind] ? `${grouped(errorsByKind[kind])} ${label}` : [],
    ),
    ...errorMessages.map(({ message, count }) => `${grouped(count)} × ${message.slice(0, 200)}`),
  ];
  return (
    // Of a fixed height, so that Stop does not move as the histogram grows.
    <section aria-label="Report" tabIndex={0} className="flex h-72 shrink-0 flex-col gap-3 overflow-y-auto">
      <Facts
        facts={[
          ['Calls', `${grouped(requests)} in ${formatDuration(elapsedMs)}, ${grouped(ok)} ok`],
          cancelled > 0
            ? ['Cancelled', `${grouped(cancelled)}, in no other figure`]
            : ['In flight', grouped(inFlight)],
          ['Throughput', `${throughput < 10 ? throughput : grouped(throughput)} per second`],
          ['Errors', errors.join('\n') || (strayErrors ? 'none in an answer' : 'none')],
          [
            'Between the answers',
            strayErrors && `${grouped(strayErrors.count)} × ${strayErrors.message.slice(0, 200)}`,
          ],
          [
            'Latency',
            histogram.length === 0
              ? 'no call was answered'
              : (['p50', 'p95', 'p99', 'max'] as const)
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
  const load = useCall('load.get', { server: server.id }, server.revisions.load).data;
  const shown = load && (load.tool === tool || load.isRunning) ? load : undefined;
  const [edits, setEdits] = useState<Partial<Typed>>({});
  const typed = { ...typedOf(shown?.report ?? FIRST_PLAN), ...(!load?.isRunning && edits) };
  const numberIn = (name: keyof Typed, unit = 1): number | undefined =>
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
                readOnly={load?.isRunning}
                value={typed[name]}
                onChange={({ target }) => setEdits({ ...edits, [name]: target.value })}
              />
            )}
          </Field>
        ))}
      </form>
      {error && <Remark severity="error">{errorText(error)}</Remark>}
      {load && load.tool !== tool && load.isRunning && (
        <Remark severity="info">{`This report is for ${load.tool}, which is still running.`}</Remark>
      )}
      {shown && <Report report={shown.report} />}
    </Dialog>
  );
}
