import type { LoadFigures, LoadReport, LoadStage } from '@inspector/api/load';
import { type ErrorCode, InspectorError } from '@inspector/errors/error';
import type { Flag, Flags } from '../../../arguments/flags.ts';

interface Kind {
  flag: Flag;
  code: ErrorCode;
  /** What is wrong, up to the name of the option, if the limit is missed. */
  missed(figures: LoadFigures, limit: number): string | false;
}

export type Threshold = Kind & { limit: number };

const percentile = (name: 'p50' | 'p95' | 'p99'): Kind => ({
  flag: `--load-max-${name}`,
  code: `load_${name}_exceeded`,
  missed: ({ latencyMs }, limit) =>
    latencyMs
      ? latencyMs[name] > limit && `${name} is ${latencyMs[name]} ms, above`
      : 'no call succeeded, which misses',
});

/** The first that is missed gives the error its code. */
const KINDS: Kind[] = [
  {
    flag: '--load-max-error-rate',
    code: 'load_error_rate_exceeded',
    missed: ({ errorRate, requests, ok }, limit) =>
      errorRate > limit && `${requests - ok} of ${requests} calls failed, above`,
  },
  percentile('p50'),
  percentile('p95'),
  percentile('p99'),
  {
    flag: '--load-min-throughput',
    code: 'load_throughput_below',
    missed: ({ okThroughput }, limit) =>
      okThroughput < limit && `${okThroughput} calls a second succeeded, below`,
  },
];

export const THRESHOLD_FLAGS = KINDS.map(({ flag }) => flag);

function limitOf(flags: Flags, flag: Flag): number | undefined {
  if (flag !== '--load-max-error-rate') return flags.positive(flag, { isWhole: false });
  const text = flags.get(flag);
  if (text === undefined) return undefined;
  if (/^\d*\.?\d+$/.test(text) && Number(text) <= 1) return Number(text);
  throw new InspectorError(`${flag} must be a fraction from 0 to 1, such as 0.01 for 1%, not '${text}'.`);
}

export const readThresholds = (flags: Flags): Threshold[] =>
  KINDS.flatMap((kind) => {
    const limit = limitOf(flags, kind.flag);
    return limit === undefined ? [] : { ...kind, limit };
  });

export function breachOf(thresholds: Threshold[], part: LoadReport | LoadStage): InspectorError | undefined {
  const breaches = thresholds.flatMap((threshold) => {
    const { flag, code, limit } = threshold;
    const text = threshold.missed(part, limit);
    return text ? { code, text: `${text} ${flag} ${limit}` } : [];
  });
  if (!breaches[0]) return undefined;
  const subject = 'stage' in part ? `Stage ${part.stage} (${part.stepBy} ${part.level})` : 'The load test';
  const texts = breaches.map(({ text }) => text).join('; ');
  return new InspectorError(`${subject} failed: ${texts}.`, { code: breaches[0].code });
}

/** Each stage is judged by itself, since the easy ones would hide a hard one. */
export const firstBreach = (thresholds: Threshold[], report: LoadReport): InspectorError | undefined =>
  (report.stages ?? [report]).map((part) => breachOf(thresholds, part)).find(Boolean);
