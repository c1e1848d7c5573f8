import { type ComponentProps, type KeyboardEvent, type ReactNode, useId, useMemo, useState } from 'react';
import { isComposing } from './keys.ts';
import { rowAfterKey, type RowRange } from './window-geometry.ts';
import { WindowedList } from './windowed-list.tsx';

interface ListboxOptions<T> {
  items: readonly T[];
  /** The index of the highlighted item, or -1. */
  active: number;
  /** A key has moved the highlight. */
  onMove: (item: T, index: number) => void;
  /** A click on an item, or Enter on the highlighted one. */
  onChoose: (item: T) => void;
  /** The arrow keys go from one end to the other. */
  wraps?: boolean;
}

export interface ListboxState<T> extends ListboxOptions<T> {
  id: string;
  /** For the list, or for a text box that drives it. */
  onKeyDown: (event: KeyboardEvent) => void;
  /** Its `aria-activedescendant`. Absent while the highlighted item is scrolled out of the page. */
  activeId: string | undefined;
  onRange: (range: RowRange) => void;
}

export function useListbox<T>(options: ListboxOptions<T>): ListboxState<T> {
  const { items, active, onMove, onChoose, wraps } = options;
  const id = useId();
  const [range, onRange] = useState<RowRange>({ first: 0, end: 0 });
  const onKeyDown = (event: KeyboardEvent): void => {
    const { key, target } = event;
    if (isComposing(event) || event.ctrlKey || event.metaKey) return;
    const isCaretKey = (key === 'Home' || key === 'End') && !(target instanceof HTMLDivElement);
    let index = key === 'Enter' ? Math.max(0, active) : rowAfterKey(key, active, items.length);
    if (wraps && key === 'ArrowDown' && active === items.length - 1) index = 0;
    if (wraps && key === 'ArrowUp' && active <= 0) index = items.length - 1;
    const item = items[index ?? -1];
    if (isCaretKey || index === undefined || item === undefined) return;
    event.preventDefault();
    if (key === 'Enter') onChoose(item);
    else onMove(item, index);
  };
  const isInPage = active >= range.first && active < Math.min(range.end, items.length);
  return { ...options, id, onKeyDown, activeId: isInPage ? `${id}-${active}` : undefined, onRange };
}

interface ListboxProps<T> extends Pick<ComponentProps<'div'>, 'className' | 'style' | 'tabIndex'> {
  list: ListboxState<T>;
  label: string;
  rowHeight: number;
  /** When this changes, the highlighted item is scrolled into view again. */
  query?: unknown;
  /** The content of an option, which is a flex row. */
  children: (item: T) => ReactNode;
}

/** Any number of options of one height, at a constant cost. */
export function Listbox<T>({
  list,
  label,
  rowHeight,
  query,
  className = '',
  children,
  ...rest
}: ListboxProps<T>): ReactNode {
  const { id, items, active } = list;
  const reveal = useMemo(() => ({ row: Math.max(0, active), query }), [active, query]);
  const renderRow = (index: number): ReactNode => {
    const item = items[index];
    if (item === undefined) return null;
    return (
      <div
        key={index}
        id={`${id}-${index}`}
        role="option"
        aria-selected={index === active}
        aria-setsize={items.length}
        aria-posinset={index + 1}
        onClick={() => list.onChoose(item)}
        style={{ height: rowHeight }}
        className="mx-1.5 flex cursor-pointer items-center rounded-md px-2 -outline-offset-1 outline-accent select-none hover:bg-hover aria-selected:bg-selected group-focus-visible/list:aria-selected:outline-2"
      >
        {children(item)}
      </div>
    );
  };
  return (
    <WindowedList
      {...rest}
      id={id}
      role="listbox"
      aria-label={label}
      aria-activedescendant={list.activeId}
      count={items.length}
      rowHeight={rowHeight}
      renderRow={renderRow}
      reveal={reveal}
      onRange={list.onRange}
      onKeyDown={list.onKeyDown}
      className={`group/list ${active === -1 ? '' : 'outline-none'} ${className}`}
    />
  );
}
