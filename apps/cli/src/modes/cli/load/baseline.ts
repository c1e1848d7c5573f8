// A saved report, ours or the official Inspector's, to compare a run with.

import { boundsOf, type LoadReport } from '@inspector/api/load';
import { InspectorError } from '@inspector/errors/error';
import { isRecord } from '@inspector/json/text';
import * as z from 'zod';
import type { Flags } from '../../../arguments/flags.ts';
import { jsonIn, readLoadFile } from './files.ts';
import { type LoadTest, REPORT_VERSION } from './load-test.ts';

const amount = z.number().nonnegative();

const SAVED = z.object({
  tool: z.string().optional(),
  concurrency: amount,
  requestLimit: amount.optional(),
  durationMs: amount.optional(),
  rate: amount.optional(),
  openLoop: z.boolean().optional(),
  connections: z.object({ requested: amount }).optional(),
  churn: z.object({ callsPerSession: amount }).optional(),
  stages: z.array(z.object({ stepBy: z.string(), level: amount })).optional(),
  steps: z.array(z.object({ method: z.string(), target: z.string(), weight: amount })).optional(),
  stoppedEarly: z.unknown().optional(),
  errorRate: amount,
  throughput: amount,
  okThroughput: amount.optional(),
  latencyMs: z.object({ p50: amount, p99: amount }).nullable(),
});

type Saved = z.output<typeof SAVED>;
type Measured = Pick<Saved, 'errorRate' | 'throughput' | 'okThroughput' | 'latencyMs'>;
type Shape = Omit<Saved, keyof Measured>;

/** Says how a run compares, and whether that fails it. */
export type Baseline = (report: LoadReport) => { text: string; error: InspectorError | undefined };

function parse(text: string): Saved {
  const value = jsonIn(text);
  const report = isRecord(value) && 'result' in value ? value.result : value;
  if (isRecord(report) && Number(report.version) > REPORT_VERSION)
    throw new InspectorError('a newer Inspector wrote this report.', { hint: 'Upgrade Inspector.' });
  const { data, error } = SAVED.safeParse(report);
  const hint = 'Save the output of a whole run of --load, as with --output FILE.';
  if (error) {
    const member = error.issues[0]?.path.join('.');
    const cause = member ? `: its "${member}" is missing or wrong` : '';
    throw new InspectorError(`not the report of a load test${cause}.`, { hint });
  }
  if (data.stoppedEarly) throw new InspectorError('that run stopped early.', { hint });
  return data;
}

/** What two runs must have in common, for their figures to be comparable. */
const traitsOf = (shape: Shape): Record<string, unknown> => ({
  tool: shape.tool,
  scenario: shape.steps?.map(({ weight, method, target }) => `${weight} × ${method} ${target}`).join(', '),
  concurrency: shape.concurrency,
  requestLimit: shape.requestLimit,
  durationMs: shape.durationMs && Math.round(shape.durationMs),
  rate: shape.rate,
  openLoop: shape.openLoop ?? false,
  connections: shape.connections?.requested ?? 1,
  churn: shape.churn?.callsPerSession,
  stages: shape.stages?.map(({ stepBy, level }) => `${stepBy} ${Number(level.toFixed(2))}`).join(', '),
});

function checkAlike(path: string, saved: Saved, test: LoadTest): void {
  const { staging } = test.plan;
  const theirs = traitsOf(saved);
  const ours = traitsOf({
    ...boundsOf(test.plan),
    tool: test.request.tool?.name,
    steps: test.scenario,
    connections: { requested: test.connections },
    churn: test.churnCalls === undefined ? undefined : { callsPerSession: test.churnCalls },
    stages: staging?.levels.map((level) => ({ stepBy: staging.stepBy, level })),
  });
  const shown = (value: unknown): string => JSON.stringify(value) ?? 'not set';
  const differences = Object.keys(ours)
    .filter((key) => ours[key] !== theirs[key])
    .map((key) => `${key} is ${shown(theirs[key])} there and ${shown(ours[key])} here`);
  if (differences.length > 0)
    throw new InspectorError(`${path} is the report of a different test: ${differences.join('; ')}.`, {
      code: 'load_baseline_mismatch',
      hint: 'Use the same options, or save a new baseline.',
    });
}

interface Change {
  text: string;
  /** In percent, or for the error rate in percentage points. Negative if it is better. */
  worseBy: number;
}

const short = (value: number): number => Number(value.toFixed(2));
const signed = (value: number): string => `${value < 0 ? '' : '+'}${short(value)}`;

function relative(name: string, unit: string, from: number, to: number, worse: 1 | -1): Change {
  const percent = from === to ? 0 : (100 * (to - from)) / from;
  const by = Number.isFinite(percent) ? ` (${signed(percent)}%)` : '';
  return { text: `${name} ${from} → ${to} ${unit}${by}`, worseBy: worse * percent };
}

/** A report without `okThroughput` still says what it was. */
const okRateOf = ({ okThroughput, throughput, errorRate }: Measured): number =>
  okThroughput ?? short(throughput * (1 - errorRate));

function changes(before: Measured, now: Measured): Change[] {
  // Where every call failed, a report may have zeros, or the latency of the failures.
  const [from, to] = [before.errorRate < 1 && before.latencyMs, now.latencyMs];
  const points = 100 * (now.errorRate - before.errorRate);
  const rates = `${short(100 * before.errorRate)}% → ${short(100 * now.errorRate)}%`;
  return [
    ...(from && to
      ? (['p50', 'p99'] as const).map((name) => relative(name, 'ms', from[name], to[name], 1))
      : []),
    ...(from && !to ? [{ text: 'no call succeeded', worseBy: Infinity }] : []),
    { text: `error rate ${rates} (${signed(points)} points)`, worseBy: points },
    relative('throughput', 'ok a second', okRateOf(before), okRateOf(now), -1),
  ];
}

function readAllowance(flags: Flags): number {
  const text = flags.get('--load-max-regression');
  if (text === undefined) return Infinity;
  if (/^\d*\.?\d+%?$/.test(text)) return Number.parseFloat(text);
  throw new InspectorError(`--load-max-regression must be a percentage, such as 10 or 10%, not '${text}'.`);
}

/** Throws if the two runs cannot be compared, so that no time is spent on this one. */
export async function readBaseline(path: string, flags: Flags, test: LoadTest): Promise<Baseline> {
  const allowance = readAllowance(flags);
  const saved = await readLoadFile(path, 'load_baseline_invalid', parse);
  checkAlike(path, saved, test);
  const listed = (some: Change[]): string => some.map(({ text }) => text).join('; ');
  return (report) => {
    const all = changes(saved, report);
    const worse = all.filter(({ worseBy }) => short(worseBy) > allowance);
    const message = `The run is more than ${allowance}% worse than ${path}: ${listed(worse)}.`;
    return {
      text: `Compared with ${path}: ${listed(all)}.`,
      error: worse.length > 0 ? new InspectorError(message, { code: 'load_regression' }) : undefined,
    };
  };
}
