import type { Ledger } from '@inspector/events/ledger';
import { isFailure, outcomeOf, wholeCall, type Row } from '@inspector/events/row';
import { bisect, type Rows } from '@inspector/events/row-list';
import {
  endOf,
  latencyOf,
  overlaps,
  type TimeRange,
  type Timeline,
  type ToolStats,
} from '@inspector/events/timeline';
import { staysOpen } from '@inspector/protocol/constants';

const PARTS = 240;
const MAX_TOOLS = 200;

function extentOf({ views: { protocol, console }, outline }: Ledger, now: number): TimeRange {
  const from = Math.min(protocol.at(0)?.time ?? now, console.at(0)?.time ?? now);
  let to = Math.max(from + 1, protocol.at(-1)?.time ?? from, console.at(-1)?.time ?? from);
  for (const row of outline) {
    // A subscription is open for ever, and would leave all else a sliver.
    if (row.kind === 'request' && !staysOpen(row.method)) to = Math.max(to, Math.min(endOf(row), now));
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

/** Below 0 before the range, and `PARTS` after it. */
const partOf = (time: number, { from, to }: TimeRange): number =>
  time > to ? PARTS : Math.min(PARTS - 1, Math.floor((PARTS * (time - from)) / (to - from)));

/** How many of the rows are in each part, without reading them all. */
function countsOf(rows: Rows, range: TimeRange): number[] {
  const starts = Array.from({ length: PARTS + 1 }, (_, part) =>
    bisect(rows.length, (index) => partOf(rows.at(index)?.time ?? 0, range) >= part),
  );
  return starts.slice(1).map((end, part) => end - (starts[part] ?? 0));
}

/** Its size is the same for any trace. */
export function timelineOf(ledger: Ledger, asked: Partial<TimeRange>): Timeline {
  const { views } = ledger;
  const whole = extentOf(ledger, Date.now());
  const from = asked.from ?? whole.from;
  const range = { from, to: Math.max(asked.to ?? whole.to, from + 0.001) };
  const empty = (): number[] => Array.from({ length: PARTS }, () => 0);
  const lanes = { requests: empty(), errors: empty(), stderr: empty(), restarts: empty() };
  const count = (lane: number[], time: number): void => {
    const part = partOf(time, range);
    if (part >= 0 && part < PARTS) lane[part] = (lane[part] ?? 0) + 1;
  };
  const calls: Row[] = [];
  for (const row of ledger.outline) {
    if (row.time > range.to) break;
    if (row.kind === 'request') count(lanes.requests, row.time);
    // A call's failure counts once, though its last round or poll has failed too.
    const isCounted = row.parent !== undefined && isBad(ledger.firstOf(row));
    if (isBad(row) && !isCounted) count(lanes.errors, row.time + (wholeCall(row).duration ?? 0));
    if (isToolCall(row) && overlaps(row, range)) calls.push(row);
  }
  for (const { time } of ledger.processes) count(lanes.restarts, time);
  const [invalid, printed] = [countsOf(ledger.invalidOutput, range), countsOf(views.console, range)];
  lanes.errors = lanes.errors.map((others, part) => others + (invalid[part] ?? 0));
  lanes.stderr = printed.map((all, part) => Math.max(0, all - (lanes.restarts[part] ?? 0)));
  return { whole, range, lanes, tools: toolStats(calls) };
}
