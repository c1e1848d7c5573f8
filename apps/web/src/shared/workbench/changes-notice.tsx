import type { ListChange, ServerView } from '@inspector/api/views';
import { KINDS } from '@inspector/display/kinds';
import { X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { perform } from '../api/client.ts';
import { useChanges } from '../api/lists.ts';
import { Badge } from '../ui/labels.tsx';
import { Boundary } from '../ui/boundary.tsx';
import { Button, IconButton } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Notice } from '../ui/finding-list.tsx';
import { onDemand } from '../ui/on-demand.tsx';
import { visibleLine } from '../ui/visible.ts';

const DiffView = onDemand(async () => (await import('../viewers/diff-view.tsx')).DiffView);

function verbOf({ before, after }: ListChange): 'added' | 'removed' | 'changed' {
  if (before === undefined) return 'added';
  return after === undefined ? 'removed' : 'changed';
}

const PAGE_LENGTH = 20;
const TONES = { added: 'good', removed: 'bad', changed: 'accent' } as const;

function ChangeDiffs({ changes }: { changes: ListChange[] }): ReactNode {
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

const MAX_NAMED = 4;

/** Names what the latest restart or refresh changed in the server's lists. */
export function ChangesNotice({ server }: { server: ServerView }): ReactNode {
  const changes = useChanges(server);
  const [isOpen, setOpen] = useState(false);
  if (changes.length === 0) return null;
  const dismiss = (): void => perform('lists.dismissChanges', { server: server.id });
  const actions = (
    <>
      <Button size="sm" onClick={() => setOpen(true)}>
        Show changes
      </Button>
      <IconButton label="Dismiss changes" icon={X} onClick={dismiss} />
    </>
  );
  return (
    <>
      <Notice severity="info" actions={actions}>
        <p role="status" className="truncate first-letter:uppercase">
          {changes.slice(0, MAX_NAMED).map((change, index) => (
            <span key={index}>
              {index > 0 && ', '}
              {KINDS[change.kind].noun}{' '}
              <code className="text-sm font-semibold">{visibleLine(change.key)}</code> {verbOf(change)}
            </span>
          ))}
          {changes.length > MAX_NAMED && ` and ${(changes.length - MAX_NAMED).toLocaleString('en')} more`}
        </p>
      </Notice>
      {isOpen && (
        <Dialog
          title="What changed"
          description="The server’s definitions, compared with its previous list."
          size="lg"
          flush
          onClose={() => setOpen(false)}
        >
          <Boundary>
            <ChangeDiffs changes={changes} />
          </Boundary>
        </Dialog>
      )}
    </>
  );
}
