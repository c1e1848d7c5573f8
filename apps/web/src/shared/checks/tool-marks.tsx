// What the Tools tab shows of the checks.

import { plural } from '@inspector/display/format';
import type { Item } from '@inspector/display/items';
import type { ServerView } from '@inspector/api/views';
import type { Finding } from '@inspector/protocol/finding';
import { createContext, type ReactNode, use } from 'react';
import { select } from '../navigation/selection.ts';
import { Badge } from '../ui/badge.tsx';
import { SeverityIcon } from '../ui/finding-list.tsx';
import type { Reviewer } from './reviewer.ts';
import { useReviewer } from './use-reviewer.ts';

const ReviewerContext = createContext<Reviewer | undefined>(undefined);

export function ToolReviews({
  server,
  items,
  children,
}: {
  server: ServerView;
  items: Item[];
  children: ReactNode;
}): ReactNode {
  return (
    <ReviewerContext value={useReviewer(server, items[0]?.kind === 'tools' ? items : undefined)}>
      {children}
    </ReviewerContext>
  );
}

function useReviewed(item: Item): { tokens?: number; count: number; worst: 'error' | 'warning' } {
  const reviewer = use(ReviewerContext);
  const reviewed = item.text === undefined ? undefined : reviewer?.of(item);
  const findings: Finding[] = reviewed?.findings ?? item.findings;
  return {
    tokens: reviewed?.tokens,
    count: findings.filter(({ severity }) => severity !== 'info').length,
    worst: findings.some(({ severity }) => severity === 'error') ? 'error' : 'warning',
  };
}

/** For a row of a list. */
export function FindingCount({ item }: { item: Item }): ReactNode {
  const { count, worst } = useReviewed(item);
  if (count === 0) return null;
  return (
    <span className="flex items-center gap-0.5 text-xs text-muted">
      <SeverityIcon severity={worst} />
      {count}
    </span>
  );
}

export function CheckBadges({ item }: { item: Item }): ReactNode {
  const { tokens, count, worst } = useReviewed(item);
  if (tokens === undefined) return null;
  return (
    <>
      <Badge title="An estimate of the context that this definition takes">~{plural(tokens, 'token')}</Badge>
      {count > 0 && (
        <button
          type="button"
          className="flex cursor-pointer rounded"
          onClick={() => select({ tab: 'checks', item: item.id })}
        >
          <Badge tone={worst === 'error' ? 'bad' : 'warn'} className="hover:underline">
            {plural(count, 'finding')}
          </Badge>
        </button>
      )}
    </>
  );
}
