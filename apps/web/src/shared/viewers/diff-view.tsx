import { plural } from '@inspector/display/format';
import { sharedEnds } from '@inspector/display/shared-ends';
import type { Span } from '@inspector/json/text';
import { Copy } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { compare, diffText, type Hunk, MAX_COMPARED_LENGTH } from './diff-lines.ts';
import { FRAME, Scroller } from './json-view.tsx';
import { Marked } from './marked.tsx';
import { SearchBox, useSearch } from './search-box.tsx';
import type { Highlight } from './search.ts';
import { LINE_HEIGHT, MAX_FLOWING_TEXT, Remark, WINDOW_SIZE } from './text-body.tsx';
import { lastAtOrBefore } from './text-rows.ts';
import { IconButton } from '../ui/button.tsx';
import { copyText } from '../ui/copy-button.tsx';
import { Menu } from '../ui/menu.tsx';
import { showError, showSuccess } from '../ui/toast.tsx';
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

interface LineProps extends Highlight {
  kind: Hunk['kind'];
  line: string;
  change?: Span;
  flows: boolean;
}

function Line({ kind, line, change = { start: 0, end: 0 }, flows, pattern, current }: LineProps): ReactNode {
  const look = LOOKS[kind];
  const isCut = !flows && line.length > MAX_LINE_LENGTH;
  const from = isCut ? Math.max(0, (current ?? change).start - LEAD) : 0;
  const to = isCut ? from + MAX_LINE_LENGTH : line.length;
  const piece = (start: number, end: number): string => visible(line.slice(start, Math.min(end, to)));
  const isFound = pattern !== undefined && line.slice(from, to).search(pattern) !== -1;
  const inCut = useMemo(
    () => current && { ...current, start: current.start - from, end: current.end - from },
    [current, from],
  );
  return (
    <div data-change={kind} className={`flex pr-3 ${look.line}`} style={{ minHeight: LINE_HEIGHT }}>
      <span className="w-6 shrink-0 text-center select-none">{look.sign}</span>
      <span className="min-w-0">
        {from > 0 && '…'}
        {isFound ? (
          <Marked text={line.slice(from, to)} pattern={pattern} current={inCut} scrolls={flows} />
        ) : (
          <>
            {piece(from, change.start)}
            <span className={look.change}>{piece(change.start, change.end)}</span>
            {piece(change.end, to)}
          </>
        )}
        {to < line.length && '…'}
      </span>
    </div>
  );
}

/** The row that a match in the joined lines is on, and its place in that row. */
function rowOf(hunks: Hunk[], match: Highlight['current']): (Highlight & { row: number }) | undefined {
  if (!match) return undefined;
  let [row, offset] = [0, 0];
  for (const { length } of hunks.flatMap(({ lines }) => lines)) {
    if (offset + length >= match.end) break;
    [row, offset] = [row + 1, offset + length + 1];
  }
  return { row, current: { ...match, start: match.start - offset, end: match.end - offset } };
}

function Lines({ hunks, pattern, current }: Highlight & { hunks: Hunk[] }): ReactNode {
  const found = useMemo(() => rowOf(hunks, current), [hunks, current]);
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
          pattern={pattern}
          current={found?.row === at ? found.current : undefined}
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
      reveal={current?.stays ? undefined : found}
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
  const search = useSearch(
    useMemo(() => [comparison?.whole.flatMap(({ lines }) => lines).join('\n') ?? ''], [comparison]),
  );
  const { pattern, current } = search;
  // Find also searches the lines that are left out, so with a query they are all shown.
  const shown = (pattern && comparison?.whole) ?? hunks;
  const copy = (text: string): void => void copyText(text).then(() => showSuccess('Copied.'), showError);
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
      <div className="flex min-h-8 shrink-0 flex-wrap items-center gap-x-4 gap-y-1 border-b py-1 pr-1.5 pl-3 text-xs">
        <span className="truncate text-bad">
          − {beforeLabel} {hunks.length > 0 && `· ${tally('removed')}`}
        </span>
        <span className="truncate text-good">
          + {afterLabel} {hunks.length > 0 && `· ${tally('added')}`}
        </span>
        <div className="flex min-w-44 flex-1 items-center justify-end gap-1">
          {hunks.length > 0 && <SearchBox search={search} />}
          <Menu
            trigger={<IconButton label="Copy" icon={Copy} />}
            items={[
              {
                label: 'Copy the differences',
                disabled: hunks.length === 0,
                onSelect: () => copy(diffText(hunks)),
              },
              { label: `Copy ${beforeLabel}`, onSelect: () => copy(before) },
              { label: `Copy ${afterLabel}`, onSelect: () => copy(after) },
            ]}
          />
        </div>
      </div>
      {remark && <Remark>{remark}</Remark>}
      {hunks.length > 0 && <Lines hunks={shown} pattern={pattern} current={current} />}
    </div>
  );
}
