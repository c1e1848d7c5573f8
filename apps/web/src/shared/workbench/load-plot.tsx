import type { LoadInterval, LoadReport } from '@inspector/api/load';
import { formatDuration } from '@inspector/display/format';
import { type ReactNode, useState } from 'react';

interface Line {
  name: string;
  /** Lines differ in their dashes too, for those who cannot tell the colours apart. */
  look: { className: string; strokeDasharray?: string };
  /** `undefined` where no call gave it one. */
  valueOf(interval: LoadInterval): number | undefined;
}

const SOLID = { className: 'stroke-accent' };
const PERCENTILES: Line[] = [
  { name: 'p50', look: SOLID, valueOf: ({ latencyMs }) => latencyMs?.p50 },
  {
    name: 'p99',
    look: { className: 'stroke-warn', strokeDasharray: '4 3' },
    valueOf: ({ latencyMs }) => latencyMs?.p99,
  },
];
const OK: Line = { name: 'ok', look: SOLID, valueOf: ({ okThroughput }) => okThroughput };
const FAILED: Line = {
  name: 'failed',
  look: { className: 'stroke-bad', strokeDasharray: '4 3' },
  valueOf: ({ throughput, okThroughput }) => throughput - okThroughput,
};
/** The drawing is stretched to its box, which must not stretch its lines. */
const STROKE = { fill: 'none', vectorEffect: 'non-scaling-stroke', strokeLinejoin: 'round' } as const;

export const rateText = (rate: number): string =>
  rate.toLocaleString('en', { maximumFractionDigits: rate < 10 ? 2 : 0 });

const perSecond = (rate: number): string => `${rateText(rate)}/s`;

/** With the decimals that quick calls need. */
export const latencyText = (ms: number): string =>
  ms < 10 ? `${Number(ms.toPrecision(2))} ms` : formatDuration(ms);

/** The next round number, so that the scale stays still while the values move. */
function ceilingOf(value: number): number {
  if (value <= 0) return 1;
  const unit = 10 ** Math.floor(Math.log10(value));
  return unit * ([1, 1.5, 2, 3, 4, 6, 8].find((step) => step * unit >= value) ?? 10);
}

interface PlotProps {
  title: string;
  lines: Line[];
  format: (value: number) => string;
  report: LoadReport;
  chosen: LoadInterval | undefined;
  /** Told of a share of the run's time, from 0 to 1. */
  onChoose: (share: number | undefined) => void;
}

function Plot({ title, lines, format, report, chosen, onChoose }: PlotProps): ReactNode {
  const { intervals = [], stages = [], elapsedMs } = report;
  const valuesOf = (line: Line): number[] => intervals.flatMap((each) => line.valueOf(each) ?? []);
  const top = ceilingOf(Math.max(...lines.flatMap(valuesOf)));
  const x = (ms: number): number => (100 * ms) / (elapsedMs || 1);
  const middle = ({ startMs, endMs }: LoadInterval): number => x((startMs + endMs) / 2);
  const pathOf = (line: Line): string => {
    const points = intervals.flatMap((each) => {
      const value = line.valueOf(each);
      return value === undefined
        ? []
        : `${middle(each).toFixed(2)} ${(100 - (100 * value) / top).toFixed(2)}`;
    });
    // A single point needs a length to be seen.
    return points.length === 0 ? '' : `M${points.join('L')}${points.length === 1 ? 'm-2 0h4' : ''}`;
  };
  const ranges = lines.map((line) => {
    const values = valuesOf(line);
    if (values.length === 0) return `no ${line.name}`;
    return `${line.name} from ${format(Math.min(...values))} to ${format(Math.max(...values))}`;
  });
  const read = chosen ?? intervals[0];
  const choose = (interval: LoadInterval | undefined): void => onChoose(interval && middle(interval) / 100);
  const readings = lines.map((line) => {
    const value = read && line.valueOf(read);
    return value === undefined ? `no ${line.name}` : `${line.name} ${format(value)}`;
  });
  const reading = `At ${formatDuration(read?.endMs ?? 0)}: ${readings.join(', ')}`;
  const stageEnds = stages
    .slice(0, -1)
    .map((_, index) => stages.slice(0, index + 1).reduce((sum, stage) => sum + stage.elapsedMs, 0));
  return (
    <figure className="flex min-w-0 flex-col gap-1 text-xs text-muted tabular-nums">
      <figcaption className="flex items-center gap-2.5 whitespace-nowrap">
        <span className="mr-auto text-sm font-medium text-ink">{title}</span>
        {lines.map((line) => {
          const value = chosen && line.valueOf(chosen);
          return (
            <span key={line.name} className="flex items-center gap-1">
              <svg aria-hidden width={11} height={2}>
                <path d="M0 1h11" strokeWidth={2} {...line.look} />
              </svg>
              {line.name} {value !== undefined && <span className="text-ink">{format(value)}</span>}
            </span>
          );
        })}
      </figcaption>
      <div className="grid grid-cols-[3.25rem_minmax(0,1fr)] gap-x-1.5">
        <div aria-hidden className="-my-1.5 flex flex-col justify-between pt-1 text-right whitespace-nowrap">
          <span>{format(top)}</span>
          <span>0</span>
        </div>
        <div className="relative mt-1 has-focus-visible:outline-2 has-focus-visible:outline-accent">
          <svg
            role="img"
            aria-label={`${title} over ${formatDuration(elapsedMs)}: ${ranges.join(', ')}`}
            viewBox="0 0 100 100"
            preserveAspectRatio="none"
            className="h-24 w-full overflow-visible"
          >
            <path
              d={`M0 0h100M0 50h100${stageEnds.map((ms) => `M${x(ms)} 0v100`).join('')}`}
              className="stroke-line"
              {...STROKE}
            />
            <path
              d={`M0 100h100${chosen ? `M${middle(chosen)} 0v100` : ''}`}
              className="stroke-edge"
              {...STROKE}
            />
            {lines.map((line) => (
              <path key={line.name} d={pathOf(line)} strokeWidth={1.5} {...STROKE} {...line.look} />
            ))}
          </svg>
          <input
            type="range"
            aria-label={`${title} at a moment`}
            aria-valuetext={reading}
            data-repeats
            className="absolute inset-0 size-full cursor-crosshair opacity-0"
            max={intervals.length - 1}
            value={read ? intervals.indexOf(read) : 0}
            onChange={({ target }) => choose(intervals[target.valueAsNumber])}
            onFocus={() => choose(read)}
            onBlur={() => onChoose(undefined)}
            onPointerMove={({ clientX, currentTarget }) => {
              const { left, width } = currentTarget.getBoundingClientRect();
              onChoose((clientX - left) / width);
            }}
            onPointerLeave={() => onChoose(undefined)}
          />
        </div>
        <div aria-hidden className="col-start-2 flex justify-between">
          <span>0</span>
          <span className="text-ink">{chosen && `at ${formatDuration(chosen.endMs)}`}</span>
          <span>{formatDuration(elapsedMs)}</span>
        </div>
      </div>
    </figure>
  );
}

/** Latency and throughput over time. The pointer or the arrow keys choose a moment to read in both. */
export function LoadPlots({ report }: { report: LoadReport }): ReactNode {
  const [share, onChoose] = useState<number>();
  const { intervals = [], elapsedMs, requests, ok } = report;
  const chosen = share === undefined ? undefined : intervals.find(({ endMs }) => endMs >= share * elapsedMs);
  const common = { report, chosen, onChoose };
  return (
    <div className="grid grid-cols-2 gap-5">
      <Plot title="Latency" lines={PERCENTILES} format={latencyText} {...common} />
      <Plot title="Throughput" lines={ok < requests ? [OK, FAILED] : [OK]} format={perSecond} {...common} />
    </div>
  );
}
