import type { Latency, LoadStage, LoadState } from '@inspector/api/load';
import { formatDuration } from '@inspector/display/format';
import { OUTCOME_LABELS } from '@inspector/events/row';
import type { ReactNode } from 'react';
import { Facts } from '../ui/fields.tsx';
import { latencyText, LoadPlots, rateText } from './load-plot.tsx';

const grouped = (count: number): string => Math.round(count).toLocaleString('en');

function Stages({ stages }: { stages: LoadStage[] }): ReactNode {
  return (
    <table aria-label="Stages" className="text-right text-sm tabular-nums">
      <thead className="text-muted">
        <tr>
          {['Concurrency', 'Calls', 'Failed', 'Ok per second', 'p50', 'p99'].map((name) => (
            <th key={name} className="border-b font-normal first:text-left">
              {name}
            </th>
          ))}
        </tr>
      </thead>
      <tbody className="font-mono">
        {stages.map(({ stage, level, requests, ok, okThroughput, latencyMs }) => (
          <tr key={stage}>
            <td className="text-left">{level}</td>
            <td>{grouped(requests)}</td>
            <td>{grouped(requests - ok)}</td>
            <td>{rateText(okThroughput)}</td>
            <td>{latencyMs ? latencyText(latencyMs.p50) : '–'}</td>
            <td>{latencyMs ? latencyText(latencyMs.p99) : '–'}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

const percentilesOf = (latency: Latency): string =>
  (['p50', 'p95', 'p99', 'max'] as const).map((name) => `${name} ${latencyText(latency[name])}`).join('   ');

export function Report({ load: { report, isWarmingUp } }: { load: LoadState }): ReactNode {
  const { requests, ok, elapsedMs, throughput, latencyMs, errorsByKind, errorMessages, histogram } = report;
  const {
    inFlight,
    cancelled,
    strayErrors,
    errorLatencyMs,
    toolErrorMessages,
    warmup,
    stages,
    droppedSlots,
  } = report;
  const most = Math.max(...histogram.map(({ count }) => count));
  const errors = [
    ...Object.entries(OUTCOME_LABELS).flatMap(([kind, label]) =>
      errorsByKind[kind] ? `${grouped(errorsByKind[kind])} ${label}` : [],
    ),
    ...[...toolErrorMessages, ...errorMessages].map(
      ({ message, count }) => `${grouped(count)} × ${message.slice(0, 200)}`,
    ),
  ];
  return (
    // Of a fixed height, so that Stop does not move as the histogram grows.
    <section
      aria-label="Report"
      tabIndex={0}
      className="flex h-96 min-h-40 flex-col gap-3 overflow-y-auto px-0.5"
    >
      <LoadPlots report={report} />
      <Facts
        facts={[
          ['Calls', `${grouped(requests)} in ${formatDuration(elapsedMs)}, ${grouped(ok)} ok`],
          cancelled > 0
            ? ['Cancelled', `${grouped(cancelled)}, in no other figure`]
            : ['In flight', grouped(inFlight)],
          ['Throughput', `${rateText(throughput)} per second`],
          ['Errors', errors.join('\n') || (strayErrors ? 'none in an answer' : 'none')],
          [
            'Between the answers',
            strayErrors && `${grouped(strayErrors.count)} × ${strayErrors.message.slice(0, 200)}`,
          ],
          [
            'Latency',
            latencyMs ? percentilesOf(latencyMs) : `no call ${errorLatencyMs ? 'succeeded' : 'was answered'}`,
          ],
          ['Latency of errors', errorLatencyMs ? percentilesOf(errorLatencyMs) : undefined],
          [
            'Not started',
            droppedSlots ? `${grouped(droppedSlots)}, since they could not begin in time` : undefined,
          ],
          [
            'Warm-up',
            warmup && `${grouped(warmup.requests)} calls${isWarmingUp ? ' so far' : ''}, in no other figure`,
          ],
          ['Ended early', report.stoppedEarly?.reason === 'connection_lost' && 'the connection was lost'],
        ]}
      />
      {stages && <Stages stages={stages} />}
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
