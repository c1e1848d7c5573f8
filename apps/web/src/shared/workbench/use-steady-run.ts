import type { ServerView } from '@inspector/api/views';
import { useState } from 'react';
import { type Run, useBody, useRowDetail } from '../api/rows.ts';

/**
 * The run to show while newer ones come unasked, as the reads of a subscription do. Each takes the place of the last
 * only when all of it has loaded, so the viewer is never emptied, and keeps the reader's place.
 * `wanted` is the run that the pane would show, and it is shown at once when the user's `action` changes.
 */
export function useSteadyRun(
  server: ServerView,
  runs: readonly Run[],
  wanted: number | undefined,
  action: string,
): Run | undefined {
  const target = runs.find(({ seq }) => seq === wanted);
  const [held, setHeld] = useState<{ action: string; shown?: Run; next?: Run }>({ action });
  const { shown, next } = held;
  const loads = [
    useBody(server, next?.seq),
    useBody(server, next?.response),
    useRowDetail(server, next?.seq),
  ];

  const isHeld = held.action === action && shown?.method === 'resources/read' && shown.response !== undefined;
  if (!isHeld || !target || target.seq <= shown.seq) {
    if (held.action !== action || shown !== target || next) setHeld({ action, shown: target });
    return target;
  }
  // One at a time, or updates that come faster than they load would never be shown.
  if (!next) {
    const ended = runs.findLast(
      ({ seq, outcome }) => seq > shown.seq && seq <= target.seq && outcome !== 'pending',
    );
    if (ended) setHeld({ ...held, next: ended });
  } else if (next.response === undefined || loads.every(({ data, error }) => data !== undefined || error)) {
    setHeld({ action, shown: next });
  }
  return shown;
}
