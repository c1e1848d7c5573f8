import { KINDS } from '@inspector/display/kinds';
import type { ListChange } from '@inspector/api/views';
import { type ReactNode, useState } from 'react';
import { Badge } from '../ui/badge.tsx';
import { Button } from '../ui/button.tsx';
import { DiffView } from '../viewers/diff-view.tsx';
import { visibleLine } from '../ui/visible.ts';
import { verbOf } from './change-verb.ts';

const PAGE_LENGTH = 20;
const TONES = { added: 'good', removed: 'bad', changed: 'accent' } as const;

export default function ChangeDiffs({ changes }: { changes: ListChange[] }): ReactNode {
  const [limit, setLimit] = useState(PAGE_LENGTH);
  return (
    <>
      {changes.slice(0, limit).map((change, index) => (
        <div key={index} className="shrink-0 border-b last:border-0">
          <h3 className="flex h-9 items-center gap-2 border-b bg-panel px-4">
            <span className="text-muted">{KINDS[change.kind].noun}</span>
            <code className="truncate text-sm font-semibold">{visibleLine(change.key)}</code>
            <Badge tone={TONES[verbOf(change)]}>{verbOf(change)}</Badge>
          </h3>
          <div>
            <DiffView before={change.before ?? ''} after={change.after ?? ''} />
          </div>
        </div>
      ))}
      {changes.length > limit && (
        <Button className="m-3 self-center" onClick={() => setLimit(limit + PAGE_LENGTH)}>
          Show more ({(changes.length - limit).toLocaleString('en')} left)
        </Button>
      )}
    </>
  );
}
