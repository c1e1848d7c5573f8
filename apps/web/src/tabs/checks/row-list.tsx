import type { ReactNode } from 'react';
import { Listbox, type ListboxState } from '../../shared/ui/listbox.tsx';
import { visibleLine } from '../../shared/ui/visible.ts';
import { NAME_COLUMN } from './matrix.tsx';
import type { Row } from './survey.ts';

interface RowListProps {
  label: string;
  list: ListboxState<Row>;
  /** What is to the right of a row's name. */
  children: (row: Row) => ReactNode;
}

export function RowList({ label, list, children }: RowListProps): ReactNode {
  return (
    <Listbox
      list={list}
      label={label}
      rowHeight={26}
      query={list.items}
      className="mt-1 flex-1 [scrollbar-gutter:stable]"
    >
      {(row) => {
        const name = visibleLine(row.name.slice(0, 300));
        const font = row.id === undefined ? 'font-medium' : 'font-mono';
        return (
          <>
            <span title={name} className={`${NAME_COLUMN} truncate text-sm ${font}`}>
              {name}
            </span>{' '}
            {children(row)}
          </>
        );
      }}
    </Listbox>
  );
}
