import type { ServerView } from '@inspector/api/views';
import { KINDS } from '@inspector/display/kinds';
import { X } from 'lucide-react';
import { lazy, type ReactNode, useState } from 'react';
import { perform } from '../api/client.ts';
import { useChanges } from '../api/lists.ts';
import { Boundary } from '../ui/boundary.tsx';
import { Button, IconButton } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Notice } from '../ui/finding-list.tsx';
import { visibleLine } from '../ui/visible.ts';
import { verbOf } from './change-verb.ts';

const ChangeDiffs = lazy(() => import('./change-diffs.tsx'));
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
          description="The server’s definitions, against those that it listed before."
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
