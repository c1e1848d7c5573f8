// What a load test says on stderr.

import type { LoadFigures, LoadReport } from '@inspector/api/load';
import type { LoadRun } from '@inspector/client/load/load-run';
import { table } from '@inspector/display/table';
import type { Reporter } from '../../../one-shot/reporter.ts';

const REDRAW_MS = 250;
const LINE_MS = 5000;
const BAR_CELLS = 40;
/** A rate counts as kept if no larger share of its calls was dropped. */
const TOLERATED_DROPS = 0.05;

function statusOf(run: LoadRun): { count: number; text: string; seconds: string } {
  const { requests, ok, inFlight, throughput, latencyMs, elapsedMs } = run.totals();
  const p99 = latencyMs ? `, p99 ${latencyMs.p99} ms` : '';
  const figures = `calls, ${requests - ok} failed, ${inFlight} in flight, ${Math.round(throughput)}/s${p99}`;
  return {
    count: requests,
    text: run.isWarmingUp ? 'calls measured, warming up' : figures,
    seconds: (elapsedMs / 1000).toFixed(1),
  };
}

/** One line that is redrawn on a terminal, unless `everyMs` is given, and else a line each time. Returns what ends it. */
export function showProgress(run: LoadRun, reporter: Reporter, everyMs: number | undefined): () => void {
  const redraws = everyMs === undefined && process.stderr.isTTY;
  const show = (): void => {
    const { count, text, seconds } = statusOf(run);
    if (redraws) reporter.progress({ progress: count, total: run.plan.requestLimit, message: text });
    else reporter.note(`[load ${seconds} s] ${count} ${text}`);
  };
  const timer = setInterval(show, redraws ? REDRAW_MS : Math.min(everyMs ?? LINE_MS, 2 ** 31 - 1));
  return () => clearInterval(timer);
}

function tableOf(title: string, parts: [name: string, figures: LoadFigures][]): string[] {
  if (parts.length === 0) return [];
  const rows = parts.map(([name, { requests, ok, okThroughput, latencyMs }]) =>
    [name, requests, requests - ok, okThroughput, latencyMs?.p50 ?? '-', latencyMs?.p99 ?? '-'].map(String),
  );
  return table([[title, 'Calls', 'Failed', 'Ok a second', 'p50 ms', 'p99 ms'], ...rows]);
}

/** The histogram, and a row for each stage and step. */
export function summaryText({ histogram, stages = [], steps = [] }: LoadReport): string {
  const most = Math.max(...histogram.map(({ count }) => count));
  const bars = histogram.map(
    ({ upToMs, count }) =>
      `${`≤ ${upToMs} ms`.padStart(12)} ${'█'.repeat(Math.ceil((BAR_CELLS * count) / most))} ${count}`,
  );
  return [
    ...bars,
    ...tableOf(
      'Stage',
      stages.map((stage) => [`${stage.stepBy} ${stage.level}`, stage]),
    ),
    ...tableOf(
      'Step',
      steps.map((step) => [step.name, step]),
    ),
  ].join('\n');
}

export function rateWarning({
  plannedStarts = 0,
  droppedSlots = 0,
  openLoop,
}: LoadReport): string | undefined {
  if (droppedSlots <= Math.max(1, TOLERATED_DROPS * plannedStarts)) return undefined;
  const missing = openLoop
    ? 'They were still waiting at the end, so the true latency is higher.'
    : 'The latency leaves out their wait, which --load-open-loop would count.';
  return `The rate was not reached: ${droppedSlots} of ${plannedStarts} calls found no free worker. ${missing} Raise --load-concurrency, or lower the rate.`;
}
