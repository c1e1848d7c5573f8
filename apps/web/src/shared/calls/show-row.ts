import type { RowDetail, ServerView } from '@inspector/api/views';
import { api, serverPath } from '../api/client.ts';
import { select } from '../navigation/selection.ts';
import { showError } from '../ui/toast.tsx';

/** Selects the row that an event belongs to, in the tab that lists it. */
export function showRow(server: ServerView, seq: number): void {
  api<RowDetail>('GET', serverPath(server.id, `rows/${seq}`)).then(({ row }) => {
    const pane = row.kind === 'stderr' ? 'console' : row.kind === 'http' ? 'network' : 'protocol';
    select({ pane, row: row.seq });
  }, showError);
}
