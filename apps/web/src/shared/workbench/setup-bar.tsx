import type { ServerView } from '@inspector/api/views';
import { ListRestart, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { perform } from '../api/client.ts';
import { useSetup } from '../calls/setup.ts';
import { select } from '../navigation/selection.ts';
import { IconButton } from '../ui/button.tsx';
import { Notice } from '../ui/finding-list.tsx';
import { OutcomeLabel } from '../ui/labels.tsx';
import { visible, visibleLine } from '../ui/visible.ts';

/** The calls that are made after each restart, and how each went the last time. */
export default function SetupBar({ server }: { server: ServerView }): ReactNode {
  const calls = useSetup(server);
  const stopped = calls.find(({ error }) => error !== undefined);
  if (calls.length === 0) return null;
  return (
    <>
      <section
        aria-label="Set-up"
        className="flex shrink-0 items-center gap-2 overflow-x-auto border-b bg-panel px-3 py-1 text-sm"
      >
        <ListRestart aria-hidden size={14} className="shrink-0 text-muted" />
        <span className="shrink-0 text-muted">After each restart</span>
        <ol className="flex gap-1.5">
          {calls.map(({ name, rows: [first, latest], outcome, error }) => (
            <li key={first} className="flex shrink-0 items-center gap-1.5 rounded-md border bg-canvas pl-2">
              <button
                type="button"
                title="Show the exchange"
                className="max-w-60 cursor-pointer truncate font-mono"
                onClick={() => select({ pane: 'protocol', row: latest })}
              >
                {visibleLine(name)}
              </button>
              {error === undefined ? (
                outcome && <OutcomeLabel outcome={outcome} />
              ) : (
                <span className="text-warn">not made</span>
              )}
              <IconButton
                label={`Remove ${visibleLine(name)} from the set-up`}
                icon={X}
                onClick={() => perform('setup.remove', { server: server.id, row: first })}
              />
            </li>
          ))}
        </ol>
      </section>
      {stopped && <Notice severity="warning">{visible(`${stopped.name}: ${stopped.error}`)}</Notice>}
    </>
  );
}
