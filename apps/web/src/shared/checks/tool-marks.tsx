// What the Tools tab shows of the checks. It comes after the list, which never waits for it.

import type { ServerView } from '@inspector/api/views';
import { plural } from '@inspector/display/format';
import type { Item } from '@inspector/display/items';
import { createContext, type ReactNode, use, useMemo } from 'react';
import { select } from '../navigation/selection.ts';
import { Badge } from '../ui/labels.tsx';
import { SeverityIcon } from '../ui/finding-list.tsx';
import { useReview } from './review.ts';

interface Mark {
  tokens?: number;
  count: number;
  hasError: boolean;
}

const Marks = createContext<ReadonlyMap<string, Mark>>(new Map());

export function ToolReviews({
  server,
  items,
  children,
}: {
  server: ServerView;
  items: Item[];
  children: ReactNode;
}): ReactNode {
  const { data } = useReview('checks.toolMarks', server, items[0]?.kind === 'tools');
  const marks = useMemo(() => new Map(data?.map((mark) => [mark.id, mark])), [data]);
  return <Marks value={marks}>{children}</Marks>;
}

function useMark({ kind, id, text, findings }: Item): Mark {
  const marks = use(Marks);
  return (
    (kind === 'tools' && text !== undefined && marks.get(id)) || {
      count: findings.filter(({ severity }) => severity !== 'info').length,
      hasError: findings.some(({ severity }) => severity === 'error'),
    }
  );
}

/** For a row of a list. */
export function FindingCount({ item }: { item: Item }): ReactNode {
  const { count, hasError } = useMark(item);
  if (count === 0) return null;
  return (
    <span className="flex items-center gap-0.5 text-xs text-muted">
      <SeverityIcon severity={hasError ? 'error' : 'warning'} />
      {count}
    </span>
  );
}

export function CheckBadges({ item }: { item: Item }): ReactNode {
  const { tokens, count, hasError } = useMark(item);
  if (tokens === undefined) return null;
  const open = (): void => select({ tab: 'checks', item: item.id });
  return (
    <>
      <Badge title="An estimate of the context that this definition takes">~{plural(tokens, 'token')}</Badge>
      {count > 0 && (
        <button type="button" className="flex cursor-pointer rounded" onClick={open}>
          <Badge tone={hasError ? 'bad' : 'warn'} className="hover:underline">
            {plural(count, 'finding')}
          </Badge>
        </button>
      )}
    </>
  );
}
