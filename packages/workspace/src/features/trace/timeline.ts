import type { Ledger } from '@inspector/events/ledger';
import { isFailure, outcomeOf, wholeCall, type Row } from '@inspector/events/row';
import {
  endOf,
  latencyOf,
  overlaps,
  type TimeRange,
  type Timeline,
  type ToolStats,
} from '@inspector/events/timeline';

const PARTS = 240;
const MAX_TOOLS = 200;

function extentOf({ protocol, console }: Ledger['views'], now: number): TimeRange {
  const from = Math.min(protocol[0]?.time ?? now, console[0]?.time ?? now);
  let to = Math.max(from + 1, protocol.at(-1)?.time ?? from, console.at(-1)?.time ?? from);
  for (const row of protocol) {
    // A subscription is open for ever, and would leave all else a sliver.
    if (row.kind === 'request' && row.method !== 'subscriptions/listen')
      to = Math.max(to, Math.min(endOf(row), now));
  }
  return { from, to };
}

const isToolCall = (row: Row): boolean =>
  row.method === 'tools/call' && row.dir === 'out' && row.round === undefined && row.app !== 'view';

const isBad = (row: Row): boolean => isFailure(outcomeOf(row)) || row.severity === 'error';

function toolStats(calls: Row[]): ToolStats[] {
  const tools = new Map<string, Omit<ToolStats, 'name'> & { durations: number[] }>();
  for (const { name = '', outcome, duration, response, late } of calls.map(wholeCall)) {
    const tool = tools.get(name) ?? { calls: 0, errors: 0, durations: [] };
    tools.set(name, tool);
    tool.calls++;
    if (isFailure(outcome)) tool.errors++;
    // After a late response, the duration is only how long we waited.
    if (response !== undefined && duration !== undefined && !late) tool.durations.push(duration);
  }
  return [...tools]
    .toSorted(([, a], [, b]) => b.calls - a.calls)
    .slice(0, MAX_TOOLS)
    .map(([name, { calls: count, errors, durations }]) => ({
      name,
      calls: count,
      errors,
      latency: latencyOf(durations),
    }));
}

/** Its size is the same for any trace. */
export function timelineOf(ledger: Ledger, asked: Partial<TimeRange>): Timeline {
  const { views } = ledger;
  const whole = extentOf(views, Date.now());
  const from = asked.from ?? whole.from;
  const range = { from, to: Math.max(asked.to ?? whole.to, from + 0.001) };
  const empty = (): number[] => Array.from({ length: PARTS }, () => 0);
  const lanes = { requests: empty(), errors: empty(), stderr: empty(), restarts: empty() };
  const count = (lane: number[], time: number): void => {
    if (time < range.from || time > range.to) return;
    const part = Math.min(PARTS - 1, Math.floor((PARTS * (time - range.from)) / (range.to - range.from)));
    lane[part] = (lane[part] ?? 0) + 1;
  };
  const calls: Row[] = [];
  for (const row of views.protocol) {
    if (row.time > range.to) break;
    if (row.kind === 'request') count(lanes.requests, row.time);
    // A call's failure counts once, though its last round or poll has failed too.
    const isCounted = row.parent !== undefined && isBad(ledger.firstOf(row));
    if (isBad(row) && !isCounted) count(lanes.errors, row.time + (wholeCall(row).duration ?? 0));
    if (isToolCall(row) && overlaps(row, range)) calls.push(row);
  }
  // The console's markers are the starts and exits of the process.
  for (const { kind, time } of views.console) count(kind === 'marker' ? lanes.restarts : lanes.stderr, time);
  return { whole, range, lanes, tools: toolStats(calls) };
}
