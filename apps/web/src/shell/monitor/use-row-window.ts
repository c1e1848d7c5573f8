import type { RowWindow, ServerView } from '@inspector/api/views';
import type { View } from '@inspector/events/row';
import type { InputOf } from '@inspector/workspace/operations';
import { useState } from 'react';
import { call } from '../../shared/api/client.ts';
import { useLiveQuery } from '../../shared/api/query.ts';
import type { RowRange } from '../../shared/ui/window-geometry.ts';
import type { Reveal } from '../../shared/ui/windowed-list.tsx';

/** Windows begin at multiples of this, and reach as far again beyond both ends of the screen. */
const STEP = 50;
const MAX_LIMIT = 500;

export type ListedRow = RowWindow['rows'][number];

export interface Rows {
  window?: RowWindow;
  error: Error | null;
  rowAt: (index: number) => ListedRow | undefined;
  firstShown: number;
  atTail: boolean;
  setAtTail: (atTail: boolean) => void;
  setRange: (range: RowRange) => void;
  /** The selected row, or the one that a key went to. */
  reveal?: Reveal;
  goTo: (index: number) => void;
}

/** While another window loads, the last one stays, and one from the cache never replaces a newer one. */
function useLatestWindow(
  { trace: { revision } }: ServerView,
  query: InputOf<'trace.rows'>,
): { body?: RowWindow; isCurrent: boolean; error: Error | null } {
  const { data, error } = useLiveQuery(['rows', query], revision, async () => ({
    revision,
    body: await call('trace.rows', query),
  }));
  const [held, setHeld] = useState(data);
  const isOutdated = data && held && data.revision < held.revision && held.revision <= revision;
  if (data && data !== held && !isOutdated) setHeld(data);
  return { body: held?.body, isCurrent: data === held, error };
}

/** The rows near the screen. The page holds no others, however long the trace. */
export function useRowWindow(
  server: ServerView,
  view: View,
  filter: string,
  selected: number | undefined,
): Rows {
  const [atTail, setAtTail] = useState(true);
  const [range, setRange] = useState<RowRange>({ first: 0, end: 0 });
  const [reveal, setReveal] = useState<Reveal>();
  const [placed, setPlaced] = useState<{ selected?: number; filter: string }>({ filter });
  const [around, setAround] = useState<number>();

  const offset = Math.max(0, STEP * (Math.floor(range.first / STEP) - 1));
  const limit = Math.min(MAX_LIMIT, STEP * (Math.ceil((range.end - range.first) / STEP) + 3));
  const place = around === undefined ? { offset: atTail ? undefined : offset } : { around };
  const { body, isCurrent, error } = useLatestWindow(server, {
    server: server.id,
    view,
    filter,
    limit,
    ...place,
  });

  const revealIfHeld = (seq: number): boolean => {
    const index = body?.rows.findIndex((row) => row.seq === seq) ?? -1;
    setReveal(body && index !== -1 ? { row: body.offset + index } : undefined);
    return index !== -1;
  };
  if (placed.filter !== filter) {
    setPlaced({ selected, filter });
    setAtTail(true);
    setReveal(undefined);
    setAround(selected);
  } else if (placed.selected !== selected) {
    setPlaced({ selected, filter });
    if (selected === undefined) setReveal(undefined);
    setAround(selected === undefined || revealIfHeld(selected) ? undefined : selected);
  } else if (around !== undefined && body && isCurrent) {
    revealIfHeld(around);
    setAround(undefined);
  }

  return {
    window: body,
    error,
    rowAt: (index) => body?.rows[index - body.offset],
    firstShown: range.first,
    atTail,
    setAtTail,
    setRange,
    reveal,
    goTo: (row) => setReveal({ row }),
  };
}
