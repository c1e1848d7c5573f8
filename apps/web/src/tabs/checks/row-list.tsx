import { type KeyboardEvent, type ReactNode, useId, useMemo, useState } from 'react';
import { select } from '../../shared/navigation/selection.ts';
import { isComposing } from '../../shared/ui/keys.ts';
import { visibleLine } from '../../shared/ui/visible.ts';
import { WindowedList } from '../../shared/ui/windowed-list.tsx';
import { NAME_COLUMN } from './matrix.tsx';
import type { Row } from './use-survey.ts';

const ROW_HEIGHT = 26;
const PAGE_ROWS = 10;

/** Moves the selection. In a text box, Home and End are the box's. */
export function stepThrough(rows: readonly Row[], chosen: Row, event: KeyboardEvent): void {
  if (isComposing(event) || event.ctrlKey || event.metaKey) return;
  const at = rows.indexOf(chosen);
  const targets: Record<string, number> = {
    ArrowDown: at + 1,
    ArrowUp: at - 1,
    PageDown: at + PAGE_ROWS,
    PageUp: at - PAGE_ROWS,
    Enter: at,
    ...(!(event.target instanceof HTMLInputElement) && { Home: 0, End: Infinity }),
  };
  const target = targets[event.key];
  const row = target === undefined ? undefined : rows[Math.max(0, Math.min(target, rows.length - 1))];
  if (!row) return;
  event.preventDefault();
  select({ item: row.id });
}

interface RowListProps {
  label: string;
  rows: readonly Row[];
  chosen: Row;
  /** What stands to the right of a row's name. */
  children: (row: Row) => ReactNode;
}

export function RowList({ label, rows, chosen, children }: RowListProps): ReactNode {
  const listId = useId();
  const at = useMemo(() => rows.indexOf(chosen), [rows, chosen]);
  const reveal = useMemo(() => ({ row: Math.max(0, at), rows }), [at, rows]);
  const [range, setRange] = useState({ first: 0, end: 0 });
  const renderRow = (index: number): ReactNode => {
    const row = rows[index];
    if (!row) return null;
    const name = visibleLine(row.name.slice(0, 300));
    return (
      <div
        key={row.id ?? ''}
        id={`${listId}-${index}`}
        role="option"
        aria-selected={index === at}
        aria-setsize={rows.length}
        aria-posinset={index + 1}
        onClick={() => select({ item: row.id })}
        style={{ height: ROW_HEIGHT }}
        className="mx-1.5 flex cursor-pointer items-center rounded-md px-2 -outline-offset-1 outline-accent hover:bg-hover aria-selected:bg-selected group-focus-visible:aria-selected:outline-2"
      >
        <span
          title={name}
          className={`${NAME_COLUMN} truncate text-sm ${row.id === undefined ? 'font-medium' : 'font-mono'}`}
        >
          {name}
        </span>{' '}
        {children(row)}
      </div>
    );
  };
  return (
    <WindowedList
      role="listbox"
      aria-label={label}
      aria-activedescendant={at >= range.first && at < range.end ? `${listId}-${at}` : undefined}
      count={rows.length}
      rowHeight={ROW_HEIGHT}
      renderRow={renderRow}
      reveal={reveal}
      onRange={setRange}
      onKeyDown={(event) => stepThrough(rows, chosen, event)}
      className={`group mt-1 flex-1 [scrollbar-gutter:stable] ${at === -1 ? '' : 'outline-none'}`}
    />
  );
}
