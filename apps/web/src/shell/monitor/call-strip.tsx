import type { ServerView } from '@inspector/api/views';
import type { Row } from '@inspector/events/row';
import type { ReactNode } from 'react';
import { call } from '../../shared/api/client.ts';
import { useLiveQuery } from '../../shared/api/query.ts';
import { select } from '../../shared/navigation/selection.ts';
import { visibleLine } from '../../shared/ui/visible.ts';

const MAX_STEPS = 60;

function stepName({ round, interim, parent, method = '' }: Row): string {
  if (round !== undefined) return `round ${round}`;
  return parent === undefined && interim === 'input_required' ? 'round 1' : visibleLine(method);
}

/** The exchanges of a call that took several, which other traffic may stand between in the list. */
export function CallStrip({ server, row }: { server: ServerView; row: Row }): ReactNode {
  const first = row.parent ?? (row.followUp && row.seq);
  const query = { server: server.id, filter: `call:${first}`, limit: MAX_STEPS, around: row.seq };
  const { data } = useLiveQuery(
    ['call', server.id, first],
    `${server.trace.revision} ${row.seq}`,
    first === undefined ? undefined : () => call('trace.rows', query),
  );
  if (first === undefined) return null;
  return (
    <nav
      aria-label="Exchanges of this call"
      className="flex min-h-7 shrink-0 items-center gap-0.5 overflow-x-auto border-b px-1.5"
    >
      {data?.rows.map((step) => (
        <button
          key={step.seq}
          type="button"
          aria-current={step.seq === row.seq}
          onClick={() => select({ row: step.seq })}
          className="h-5 shrink-0 cursor-pointer rounded px-1.5 font-mono text-xs text-muted hover:bg-hover aria-[current=true]:bg-selected aria-[current=true]:text-accent"
        >
          {stepName(step)}
        </button>
      ))}
    </nav>
  );
}
