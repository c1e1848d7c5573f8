import { plural } from '@inspector/display/format';
import type { Span } from '@inspector/json/text';
import { type ReactNode, useMemo } from 'react';
import { compare, type Hunk, MAX_COMPARED_LENGTH, sharedEnds } from './diff-lines.ts';
import { FRAME, Scroller } from './json-view.tsx';
import { LINE_HEIGHT, MAX_FLOWING_TEXT, Remark, WINDOW_SIZE } from './text-body.tsx';
import { lastAtOrBefore } from './text-rows.ts';
import { visible } from '../ui/visible.ts';
import { WindowedList } from '../ui/windowed-list.tsx';

const MAX_FLOWING_LINES = 500;
/** In a long comparison, a longer line is shown only around its change. */
const MAX_LINE_LENGTH = 2000;
const LEAD = 40;

const LOOKS: Record<Hunk['kind'], { sign: string; line: string; change?: string }> = {
  same: { sign: '', line: '' },
  gap: { sign: '', line: 'bg-panel text-muted' },
  removed: { sign: '−', line: 'bg-bad/10', change: 'bg-bad/25' },
  added: { sign: '+', line: 'bg-good/10', change: 'bg-good/25' },
};

/** The part of a line that differs from the line that it replaced, or that replaced it. */
function changeIn(hunks: Hunk[], index: number, row: number): Span | undefined {
  const hunk = hunks[index];
  const other = hunks[hunk?.kind === 'removed' ? index + 1 : index - 1];
  if (!hunk || !other || !LOOKS[hunk.kind].change || !LOOKS[other.kind].change) return undefined;
  if (hunk.lines.length !== other.lines.length) return undefined;
  const line = hunk.lines[row] ?? '';
  const { head, tail } = sharedEnds(line, other.lines[row] ?? '');
  const whole = (at: number, step: number): number =>
    (line.codePointAt(at - 1) ?? 0) > 0xff_ff ? at + step : at;
  return { start: whole(head, -1), end: whole(line.length - tail, 1) };
}

interface LineProps {
  kind: Hunk['kind'];
  line: string;
  change?: Span;
  flows: boolean;
}

function Line({ kind, line, change = { start: 0, end: 0 }, flows }: LineProps): ReactNode {
  const look = LOOKS[kind];
  const isCut = !flows && line.length > MAX_LINE_LENGTH;
  const from = isCut ? Math.max(0, change.start - LEAD) : 0;
  const to = isCut ? from + MAX_LINE_LENGTH : line.length;
  const piece = (start: number, end: number): string => visible(line.slice(start, Math.min(end, to)));
  return (
    <div data-change={kind} className={`flex pr-3 ${look.line}`} style={{ minHeight: LINE_HEIGHT }}>
      <span className="w-6 shrink-0 text-center select-none">{look.sign}</span>
      <span className="min-w-0">
        {from > 0 && '…'}
        {piece(from, change.start)}
        <span className={look.change}>{piece(change.start, change.end)}</span>
        {piece(change.end, to)}
        {to < line.length && '…'}
      </span>
    </div>
  );
}

function Lines({ hunks }: { hunks: Hunk[] }): ReactNode {
  let count = 0;
  const starts: number[] = [];
  for (const { lines } of hunks) {
    starts.push(count);
    count += lines.length;
  }
  const flows =
    count <= MAX_FLOWING_LINES && hunks.flatMap(({ lines }) => lines).join('').length <= MAX_FLOWING_TEXT;
  const renderRow = (at: number): ReactNode => {
    const index = lastAtOrBefore(starts, at);
    const row = at - (starts[index] ?? 0);
    const hunk = hunks[index];
    return (
      hunk && (
        <Line
          key={at}
          kind={hunk.kind}
          line={hunk.lines[row] ?? ''}
          change={changeIn(hunks, index, row)}
          flows={flows}
        />
      )
    );
  };
  return flows ? (
    <Scroller>
      <div className="py-1.5 font-mono text-sm wrap-anywhere whitespace-pre-wrap">
        {Array.from({ length: count }, (_, at) => renderRow(at))}
      </div>
    </Scroller>
  ) : (
    <WindowedList
      wide
      className={`font-mono text-sm whitespace-pre ${WINDOW_SIZE}`}
      count={count}
      rowHeight={LINE_HEIGHT}
      renderRow={renderRow}
    />
  );
}

interface DiffViewProps {
  before: string;
  after: string;
  beforeLabel?: string;
  afterLabel?: string;
}

export function DiffView({
  before,
  after,
  beforeLabel = 'Before',
  afterLabel = 'After',
}: DiffViewProps): ReactNode {
  const isTooLong = before !== after && Math.max(before.length, after.length) > MAX_COMPARED_LENGTH;
  const comparison = useMemo(
    () => (isTooLong || before === after ? undefined : compare(before, after)),
    [before, after, isTooLong],
  );
  const hunks = comparison?.hunks ?? [];
  const tally = (kind: Hunk['kind']): string =>
    plural(
      hunks.reduce((sum, hunk) => sum + (hunk.kind === kind ? hunk.lines.length : 0), 0),
      'line',
    );

  let remark: string | undefined;
  if (isTooLong) {
    remark = `They differ, but texts of more than ${MAX_COMPARED_LENGTH.toLocaleString('en')} characters are not compared line by line. Download both to compare them.`;
  } else if (!comparison) remark = 'No differences.';
  else if (hunks.length === 0) remark = 'They differ only in white space or in the spelling of escapes.';
  else if (comparison.coarse)
    remark = 'Too much has changed to match the lines, so the changed stretch is shown whole.';

  return (
    <div role="group" aria-label="Differences" className={FRAME}>
      <div className="flex h-7 shrink-0 items-center gap-4 border-b px-3 text-xs">
        <span className="truncate text-bad">
          − {beforeLabel} {hunks.length > 0 && `· ${tally('removed')}`}
        </span>
        <span className="truncate text-good">
          + {afterLabel} {hunks.length > 0 && `· ${tally('added')}`}
        </span>
      </div>
      {remark && <Remark>{remark}</Remark>}
      {hunks.length > 0 && <Lines hunks={hunks} />}
    </div>
  );
}
