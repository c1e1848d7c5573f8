// The `--load-*` options, checked against each other before any server starts.

import { DEFAULT_LOAD, type LoadPlan, MAX_CONCURRENCY, MAX_STAGES, type Staging } from '@inspector/api/load';
import { InspectorError } from '@inspector/errors/error';
import type { Flag, Flags } from '../../../arguments/flags.ts';
import { THRESHOLD_FLAGS } from './thresholds.ts';

const DEFAULT_STAGE_MS = 10_000;
const DECIMAL = /^\d*\.?\d+$/;
const STAGED: Flag[] = ['--load-steps', '--load-ramp'];

/** Each option, and those of which it needs one. */
const NEEDS: [Flag, Flag[]][] = [
  ['--load-step-by', STAGED],
  ['--load-step-duration', STAGED],
  ['--load-stop-on-breach', STAGED],
  ['--load-stop-on-breach', THRESHOLD_FLAGS],
  ['--load-args-random', ['--load-args-file']],
  ['--load-max-regression', ['--load-baseline']],
  ['--load-churn-calls', ['--load-churn']],
];

/** Each option, and those that it cannot be combined with. */
const EXCLUDES: [Flag, Flag[]][] = [
  ['--load', ['--app-info']],
  ['--load-steps', ['--load-ramp', '--load-duration', '--load-requests']],
  ['--load-ramp', ['--load-duration', '--load-requests']],
  ['--load-churn', ['--load-connections']],
  [
    '--load-scenario',
    ['--tool-name', '--tool-arg', '--tool-args-json', '--tool-metadata', '--params', '--load-args-file'],
  ],
];

export const conflict = (message: string, hint?: string): InspectorError =>
  new InspectorError(message, { code: 'load_flag_conflict', hint });

function checkCombination(flags: Flags, method: string): void {
  const given = flags.names.find((flag) => flag.startsWith('--load-'));
  if (!flags.has('--load')) throw conflict(`${given} requires --load.`);
  if (method !== 'tools/call' || !(flags.has('--tool-name') || flags.has('--load-scenario')))
    throw conflict('--load requires --method tools/call, with --tool-name or --load-scenario.');
  for (const [flag, needed] of NEEDS)
    if (flags.has(flag) && !needed.some((other) => flags.has(other)))
      throw conflict(`${flag} requires ${needed.join(' or ')}.`);
  for (const [flag, excluded] of EXCLUDES) {
    const other = flags.has(flag) && excluded.find((each) => flags.has(each));
    if (other) throw conflict(`${flag} cannot be combined with ${other}.`);
  }
}

/** Of an option that is given in seconds. */
export function millisecondsOf(flags: Flags, flag: Flag): number | undefined {
  const seconds = flags.positive(flag, { isWhole: false });
  return seconds && Math.max(1, Math.round(seconds * 1000));
}

/** `undefined` unless all are positive. */
function numbersIn(text: string, separator: string): number[] | undefined {
  const parts = text.split(separator).map((part) => part.trim());
  return parts.every((part) => DECIMAL.test(part) && Number(part) > 0) ? parts.map(Number) : undefined;
}

function checkStageCount(count: number): void {
  if (count > MAX_STAGES)
    throw new InspectorError(`A load test has at most ${MAX_STAGES} stages, not ${count}.`);
}

function readRamp(text: string, { stepBy, durationMs }: Omit<Staging, 'levels'>): Staging {
  const [from, to, seconds, ...more] = numbersIn(text, ':') ?? [];
  if (!from || !to || !seconds || more.length > 0)
    throw new InspectorError(`--load-ramp takes FROM:TO:SECONDS, such as 10:100:60, not '${text}'.`);
  const count = Math.max(1, Math.round((seconds * 1000) / durationMs));
  checkStageCount(count);
  const levels = Array.from({ length: count }, (_, index) => {
    const level = count === 1 ? to : from + ((to - from) * index) / (count - 1);
    return stepBy === 'rate' ? Number(level.toPrecision(6)) : Math.max(1, Math.round(level));
  });
  return { stepBy, levels, durationMs: (seconds * 1000) / count };
}

function readStaging(flags: Flags): Staging | undefined {
  const [steps, ramp] = [flags.get('--load-steps'), flags.get('--load-ramp')];
  if (steps === undefined && ramp === undefined) return undefined;
  const stepBy = flags.get('--load-step-by') ?? 'concurrency';
  if (flags.has(`--load-${stepBy}`))
    throw conflict(`Each stage sets the ${stepBy}, so leave out --load-${stepBy} or change --load-step-by.`);
  const durationMs = millisecondsOf(flags, '--load-step-duration') ?? DEFAULT_STAGE_MS;
  if (steps === undefined) return readRamp(ramp ?? '', { stepBy, durationMs });
  const levels = numbersIn(steps, ',');
  if (!levels || (stepBy === 'concurrency' && !levels.every(Number.isInteger)))
    throw new InspectorError(
      `--load-steps takes comma-separated positive ${stepBy === 'rate' ? '' : 'whole '}numbers, such as 10,25,50, not '${steps}'.`,
    );
  checkStageCount(levels.length);
  return { stepBy, levels, durationMs };
}

export function readPlan(flags: Flags, method: string): LoadPlan {
  checkCombination(flags, method);
  const staging = readStaging(flags);
  const concurrency =
    staging?.stepBy === 'concurrency'
      ? Math.max(...staging.levels)
      : (flags.positive('--load-concurrency') ?? DEFAULT_LOAD.concurrency);
  if (concurrency > MAX_CONCURRENCY)
    throw new InspectorError(`The concurrency of a load test is at most ${MAX_CONCURRENCY}.`);
  const rate = flags.positive('--load-rate', { isWhole: false });
  const openLoop = flags.has('--load-open-loop') || undefined;
  if (openLoop && rate === undefined && staging?.stepBy !== 'rate')
    throw conflict('--load-open-loop requires --load-rate or --load-step-by rate.');
  const requestLimit = flags.positive('--load-requests');
  const defaultMs = requestLimit === undefined && !staging ? DEFAULT_LOAD.durationMs : undefined;
  return {
    concurrency,
    requestLimit,
    durationMs: millisecondsOf(flags, '--load-duration') ?? defaultMs,
    rate,
    openLoop,
    warmupMs: millisecondsOf(flags, '--load-warmup'),
    staging,
  };
}
