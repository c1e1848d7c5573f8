import type { View } from '@inspector/events/row';
import { ArrowDownToLine } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useEffect, useId, useState } from 'react';
import { select } from '../../shared/navigation/selection.ts';
import { Button } from '../../shared/ui/button.tsx';
import { rowAfterKey } from '../../shared/ui/window-geometry.ts';
import { WindowedList } from '../../shared/ui/windowed-list.tsx';
import { RowCells } from './row-cells.tsx';
import type { ListedRow, Rows } from './use-row-window.ts';

const ROW_HEIGHTS: Record<View, number> = { protocol: 22, network: 22, console: 18, logs: 22 };
const LABELS: Record<View, string> = {
  protocol: 'Messages',
  network: 'HTTP exchanges',
  console: 'Lines of output',
  logs: 'Log messages',
};

interface RowListProps {
  view: View;
  rows: Rows;
  selected: number | undefined;
  pattern?: RegExp;
  /** In place of the view's own. */
  label?: string;
  cellsOf?: (row: ListedRow) => ReactNode;
}

export function RowList({
  view,
  rows,
  selected,
  pattern,
  label = LABELS[view],
  cellsOf,
}: RowListProps): ReactNode {
  const id = useId();
  const { window: held, atTail, reveal } = rows;
  const count = held?.total ?? 0;
  const height = ROW_HEIGHTS[view];

  // A key can go to a row that has yet to be fetched.
  const [wanted, setWanted] = useState<number>();
  const arrived = wanted === undefined ? undefined : rows.rowAt(wanted)?.seq;
  if (arrived !== undefined && arrived === selected) setWanted(undefined);
  useEffect(() => {
    if (arrived !== undefined) select({ row: arrived });
  }, [arrived]);

  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key === 'Escape') select({ row: undefined });
    const next = rowAfterKey(event.key, wanted ?? reveal?.row ?? (atTail ? count : rows.firstShown), count);
    if (next === undefined) return;
    event.preventDefault();
    rows.goTo(next);
    setWanted(next);
    if (event.key === 'End') rows.setAtTail(true);
  };

  const renderRow = (index: number): ReactNode => {
    const row = rows.rowAt(index);
    if (!row) return <div key={index} style={{ height }} />;
    return (
      <div
        key={index}
        id={`${id}-${row.seq}`}
        role="row"
        aria-rowindex={index + 1}
        aria-selected={row.seq === selected}
        className="flex cursor-default items-center gap-2 px-3 whitespace-nowrap hover:bg-panel aria-selected:bg-selected"
        style={{ height }}
        onClick={() => {
          const isSelectingText = view === 'console' && getSelection()?.type === 'Range';
          if (!isSelectingText) select({ row: row.seq });
        }}
      >
        {cellsOf ? cellsOf(row) : <RowCells view={view} row={row} pattern={pattern} />}
      </div>
    );
  };

  return (
    <div className="@container relative flex min-h-0 flex-1 flex-col">
      <WindowedList
        role="grid"
        aria-label={label}
        aria-rowcount={count}
        aria-activedescendant={
          held?.rows.some(({ seq }) => seq === selected) ? `${id}-${selected}` : undefined
        }
        className="flex-1 font-mono text-sm"
        wide={view === 'console'}
        count={count}
        rowHeight={height}
        renderRow={renderRow}
        reveal={reveal}
        atTail={atTail}
        onMove={rows.setAtTail}
        onRange={rows.setRange}
        onKeyDown={onKeyDown}
      />
      {!atTail && (
        <Button
          size="sm"
          icon={ArrowDownToLine}
          className="absolute right-4 bottom-2 shadow-md"
          onClick={() => rows.setAtTail(true)}
        >
          Follow
        </Button>
      )}
    </div>
  );
}
