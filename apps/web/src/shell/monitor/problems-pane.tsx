import type { ServerView } from '@inspector/api/views';
import type { Problem } from '@inspector/protocol/finding';
import { CircleCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { useCall } from '../../shared/api/query.ts';
import { showRow } from '../../shared/calls/show-row.ts';
import { Badge } from '../../shared/ui/labels.tsx';
import { EmptyState, NotLoaded } from '../../shared/ui/empty-state.tsx';
import { SeverityIcon } from '../../shared/ui/finding-list.tsx';
import { visible } from '../../shared/ui/visible.ts';

const MAX_LINKS = 8;

function ProblemItem({ server, problem }: { server: ServerView; problem: Problem }): ReactNode {
  const { severity, message, where, fix, rule, count, rows } = problem;
  return (
    <li className="flex items-start gap-2 border-b px-3 py-2">
      <SeverityIcon severity={severity} className="mt-[3.5px]" />
      <div className="flex max-w-200 min-w-0 flex-1 flex-col gap-0.5 wrap-anywhere">
        <p>{visible(message)}</p>
        <p className="text-sm text-muted">{visible(fix)}</p>
        <p className="flex flex-wrap items-baseline gap-x-2 text-xs text-muted">
          <code className="text-ink">{visible(where)}</code>
          <span>{rule}</span>
          {rows.slice(0, MAX_LINKS).map((seq, index) => (
            <button
              key={seq}
              type="button"
              aria-label={index === 0 ? undefined : `Show repeat ${index + 1}`}
              className="min-w-4 cursor-pointer text-accent hover:underline"
              onClick={() => showRow(server, seq)}
            >
              {index === 0 ? 'Show' : index + 1}
            </button>
          ))}
        </p>
      </div>
      {count > 1 && <Badge className="ml-auto tabular-nums">{count.toLocaleString('en')} times</Badge>}
    </li>
  );
}

export function ProblemsPane({ server }: { server: ServerView }): ReactNode {
  const { data, error } = useCall('trace.problems', { server: server.id }, server.trace.revision);
  if (!data) return <NotLoaded error={error} />;
  if (data.length === 0) {
    return (
      <EmptyState icon={CircleCheck} title="No problems in the traffic">
        Every message is checked against the specification. Any problem appears here, with its fix.
      </EmptyState>
    );
  }
  return (
    <ul aria-label="Problems found" className="min-h-0 flex-1 overflow-y-auto">
      {data.map((problem) => (
        <ProblemItem key={`${problem.rule} ${problem.where}`} server={server} problem={problem} />
      ))}
    </ul>
  );
}
