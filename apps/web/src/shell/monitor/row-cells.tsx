import { formatBytes, formatDuration } from '@inspector/display/format';
import { outcomeOf, type Row, type View, wholeCall } from '@inspector/events/row';
import { staysOpen } from '@inspector/protocol/constants';
import { ArrowLeft, ArrowRight, CornerDownRight, Pin } from 'lucide-react';
import type { ReactNode } from 'react';
import { SeverityIcon } from '../../shared/ui/finding-list.tsx';
import { Elapsed, OutcomeLabel, ViaBadge } from '../../shared/ui/labels.tsx';
import { visibleLine } from '../../shared/ui/visible.ts';
import { AnsiText } from '../../shared/viewers/ansi-text.tsx';
import { Marked } from '../../shared/viewers/marked.tsx';
import type { ListedRow } from './use-row-window.ts';

const FORMAT = new Intl.DateTimeFormat('en-GB', {
  hour: '2-digit',
  minute: '2-digit',
  second: '2-digit',
  fractionalSecondDigits: 3,
});

/** The local time of day, to the millisecond. */
export function clockTime(time: number): string {
  return FORMAT.format(time);
}

interface CellsProps {
  row: ListedRow;
  /** The free text of the filter. */
  pattern?: RegExp;
}

function Cell({ className, children }: { className: string; children?: ReactNode }): ReactNode {
  // The space separates the cells for whoever reads the row as text.
  return (
    <span role="gridcell" className={className}>
      {children}{' '}
    </span>
  );
}

function Time({ row }: CellsProps): ReactNode {
  return (
    <Cell className="hidden shrink-0 text-xs text-muted select-none @xl:block">{clockTime(row.time)}</Cell>
  );
}

function Marks({ row }: CellsProps): ReactNode {
  if (!row.pinned && !row.severity) return null;
  return (
    <Cell className="flex shrink-0 items-center gap-1">
      {row.pinned && <Pin role="img" aria-label="pinned" size={12} className="fill-current text-accent" />}
      {row.severity && <SeverityIcon severity={row.severity} />}
    </Cell>
  );
}

export function Direction({ row: { dir } }: CellsProps): ReactNode {
  if (dir === 'out')
    return <ArrowRight role="img" aria-label="sent" size={12} className="shrink-0 text-muted" />;
  return <ArrowLeft role="img" aria-label="received" size={12} className="shrink-0 text-accent" />;
}

/** What a row is called where it has no method. */
export function titleOf({ method, kind, dir }: Row): string {
  if (method !== undefined) return visibleLine(method);
  if (kind === 'invalid') return dir === 'out' ? 'raw text' : 'invalid message';
  return kind === 'response' ? 'unpaired response' : kind;
}

export function RowStatus({ row }: CellsProps): ReactNode {
  const { late, progress, status, kind, method, interim, followUp } = row;
  const outcome = outcomeOf(row);
  if (status !== undefined) {
    const colour =
      status >= 400 || outcome === 'lost' ? 'text-bad' : status >= 300 ? 'text-warn' : 'text-good';
    const state = outcome === 'pending' ? ' open' : outcome === 'lost' ? ' lost' : '';
    return <span className={colour}>{status + state}</span>;
  }
  if (outcome === undefined) return null;
  if (outcome === 'pending' && staysOpen(method)) return <span className="text-muted">open</span>;
  if (interim && (!followUp || outcome === 'pending'))
    return <span className="text-muted">{interim === 'task' ? 'task' : 'input required'}</span>;
  if (kind === 'http' && outcome === 'lost') return <span className="text-bad">failed</span>;
  const done = progress && `${progress.progress}${progress.total === undefined ? '' : `/${progress.total}`} `;
  return (
    <>
      {outcome === 'pending' && <span className="text-muted tabular-nums">{done}</span>}
      <OutcomeLabel outcome={outcome} />
      {late && <span className="text-warn"> · late response</span>}
    </>
  );
}

export function Duration({ row }: CellsProps): ReactNode {
  // That of the whole call, like the outcome next to it.
  const { outcome, duration, time, method } = wholeCall(row);
  if (outcome === 'pending') return !staysOpen(method) && <Elapsed since={time} />;
  return duration === undefined ? null : formatDuration(duration);
}

function ProgressBar({ row: { outcome, progress } }: CellsProps): ReactNode {
  if (outcome !== 'pending' || !progress?.total) return null;
  const share = Math.max(0, Math.min(1, progress.progress / progress.total));
  return (
    <span aria-hidden className="h-1 w-10 shrink-0 overflow-hidden rounded-full bg-line">
      <span className="block h-full bg-accent transition-[width]" style={{ width: `${100 * share}%` }} />
    </span>
  );
}

function pathOf(url: string): string {
  return url.replace(/^https?:\/\/[^/?]+/, '') || '/';
}

const APP_TAGS = {
  view: { text: 'app', look: 'bg-selected text-accent' },
  relay: { text: 'for app', look: 'bg-hover text-muted' },
};

function ExchangeCells({ row, pattern }: CellsProps): ReactNode {
  const { kind, outcome, name = '', responseSize } = row;
  const aside = (outcome === 'pending' && row.progress?.message) || row.preview;
  return (
    <>
      <Time row={row} />
      {kind !== 'http' && (
        <Cell className="flex shrink-0 gap-1">
          {row.parent !== undefined && (
            <CornerDownRight
              role="img"
              aria-label="part of an earlier call"
              size={12}
              className="ml-1 shrink-0 text-edge"
            />
          )}
          <Direction row={row} />
        </Cell>
      )}
      {row.via !== undefined && (
        <Cell className="flex shrink-0 select-none">
          <ViaBadge via={row.via} />
        </Cell>
      )}
      {row.app && (
        <Cell className={`shrink-0 rounded-sm px-1 font-sans text-xs select-none ${APP_TAGS[row.app].look}`}>
          {APP_TAGS[row.app].text}
        </Cell>
      )}
      <Cell className="min-w-0 flex-1 truncate text-muted">
        <span
          className={`${row.method === undefined ? 'text-warn' : 'text-ink'} ${kind === 'http' ? 'inline-block w-[6ch]' : ''}`}
        >
          <Marked text={titleOf(row)} pattern={pattern} />
        </span>{' '}
        <span className={kind === 'http' ? '' : 'font-semibold text-ink'}>
          <Marked text={visibleLine(kind === 'http' ? pathOf(name) : name)} pattern={pattern} />
        </span>{' '}
        {row.round !== undefined && <span className="font-sans text-ink">round {row.round} </span>}
        <span className={kind === 'http' ? 'text-ink' : ''}>
          {aside && <Marked text={visibleLine(aside)} pattern={pattern} />}
        </span>
      </Cell>
      <ProgressBar row={row} />
      <Marks row={row} />
      {outcome && (
        <>
          <Cell className="shrink-0 font-sans">
            <RowStatus row={row} />
          </Cell>
          <Cell className="hidden w-14 shrink-0 text-right font-sans text-muted tabular-nums @2xl:block">
            {responseSize !== undefined && formatBytes(responseSize)}
          </Cell>
          <Cell className="min-w-12 shrink-0 text-right font-sans text-muted tabular-nums">
            <Duration row={row} />
          </Cell>
        </>
      )}
    </>
  );
}

function OutputCells({ row, pattern, view }: CellsProps & { view: View }): ReactNode {
  const isConsole = view === 'console';
  const { preview = '' } = row;
  const isCut = new TextEncoder().encode(preview).length < row.size;
  return (
    <>
      <Time row={row} />
      {row.kind === 'stdout' && (
        <Cell className="shrink-0 rounded-sm bg-warn/10 px-1 font-sans text-xs text-warn select-none">
          stdout
        </Cell>
      )}
      {isConsole && row.kind !== 'stdout' && <Marks row={row} />}
      <Cell className={isConsole ? 'whitespace-pre' : 'min-w-0 flex-1 truncate'}>
        <AnsiText text={preview.replace(/\r?\n$/, '').replaceAll(/\r?\n/g, '↵')} pattern={pattern} />
        {isCut && '…'}
      </Cell>
      {!isConsole && <Marks row={row} />}
    </>
  );
}

const LEVEL_COLOURS = new Map([
  ['debug', 'text-muted'],
  ['warning', 'text-warn'],
  ...['error', 'critical', 'alert', 'emergency'].map((level) => [level, 'text-bad'] as const),
]);

function LogCells({ row, pattern }: CellsProps): ReactNode {
  const { name: level = '', logger, preview = '' } = row;
  return (
    <>
      <Time row={row} />
      <Cell className={`w-[9ch] shrink-0 truncate ${LEVEL_COLOURS.get(level) ?? ''}`}>
        {visibleLine(level)}
      </Cell>
      {logger !== undefined && (
        <Cell className="max-w-1/4 shrink-0 truncate text-muted">
          <Marked text={visibleLine(logger)} pattern={pattern} />
        </Cell>
      )}
      <Cell className="min-w-0 flex-1 truncate">
        <Marked text={visibleLine(preview)} pattern={pattern} />
      </Cell>
      <Marks row={row} />
    </>
  );
}

function MarkerCells({ row }: CellsProps): ReactNode {
  return (
    <>
      <Time row={row} />
      <span className="w-3 shrink-0 border-t border-edge" />
      <Cell className="min-w-0 truncate font-sans text-muted">{visibleLine(row.name ?? '')}</Cell>
      <span className="min-w-3 flex-1 border-t" />
      <Marks row={row} />
    </>
  );
}

export function RowCells({ view, ...props }: CellsProps & { view: View }): ReactNode {
  const { kind } = props.row;
  if (view === 'logs') return <LogCells {...props} />;
  if (kind === 'marker') return <MarkerCells {...props} />;
  return kind === 'stdout' || kind === 'stderr' ? (
    <OutputCells view={view} {...props} />
  ) : (
    <ExchangeCells {...props} />
  );
}
