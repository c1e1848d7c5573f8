// The entries of the ignore file, with what each hides.

import type { IgnoreEntry, IgnoredFinding, Report } from '@inspector/api/checks';
import type { ServerView } from '@inspector/api/views';
import { distinct, placesOf } from '@inspector/display/check-groups';
import { plural } from '@inspector/display/format';
import { ruleHint } from '@inspector/display/ignore-text';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useMemo, useState } from 'react';
import { call } from '../../shared/api/client.ts';
import { useReview } from '../../shared/checks/review.ts';
import { Button } from '../../shared/ui/button.tsx';
import { Dialog } from '../../shared/ui/dialog.tsx';
import { EmptyState } from '../../shared/ui/empty-state.tsx';
import { ErrorNotice, Notice } from '../../shared/ui/finding-list.tsx';
import { Badge } from '../../shared/ui/labels.tsx';
import { visible, visibleLine } from '../../shared/ui/visible.ts';

const PAGE = 100;
const MOST_MESSAGES = 3;

const keyOf = ({ rule, tool, server }: IgnoreEntry): string => JSON.stringify([rule, tool, server]);

function Hidden({ entry, ignored }: { entry: IgnoreEntry; ignored: IgnoredFinding[] }): ReactNode {
  const places = placesOf(
    ignored.filter(({ rule, name }) => rule === entry.rule && (entry.tool ?? name) === name),
  );
  return (
    <ul className="text-sm text-muted">
      {places.slice(0, MOST_MESSAGES).map(({ message }, index) => (
        <li key={index}>{visible(message)}</li>
      ))}
      {places.length > MOST_MESSAGES && <li>… and {plural(places.length - MOST_MESSAGES, 'more place')}.</li>}
    </ul>
  );
}

function IgnoresDialog({
  server,
  report,
  onClose,
}: {
  server: ServerView;
  report: Report;
  onClose: () => void;
}): ReactNode {
  const { ignoreFile, ignored = [], unusedIgnores = [] } = report;
  const [shown, setShown] = useState(PAGE);
  // A removed one keeps its row, so that its reason is not lost and no other row moves under the pointer.
  const [removed, setRemoved] = useState<{ entry: IgnoreEntry; index: number }[]>([]);
  const changing = useMutation({
    mutationFn({ entry, isUndo }: { entry: IgnoreEntry; index: number; isUndo: boolean }) {
      const { rule, tool, reason } = entry;
      if (!isUndo) return call('ignores.remove', { server: server.id, rule, tool, serverName: entry.server });
      const [tools, isForThisServer] = [tool === undefined ? undefined : [tool], entry.server !== undefined];
      return call('ignores.add', { server: server.id, rule, tools, isForThisServer, reason });
    },
    onMutate: ({ entry, index }) =>
      setRemoved((all) => [...all.filter((each) => keyOf(each.entry) !== keyOf(entry)), { entry, index }]),
  });
  const own = ignoreFile?.entries.filter(({ isForOther }) => !isForOther) ?? [];
  const others = (ignoreFile?.entries.length ?? 0) - own.length;
  const present = new Set(own.map(keyOf));
  const moved = new Set(removed.map(({ entry }) => keyOf(entry)));
  const rows: IgnoreEntry[] = own.filter((entry) => !moved.has(keyOf(entry)));
  for (const { entry, index } of removed.toSorted((a, b) => a.index - b.index)) rows.splice(index, 0, entry);
  const unused = new Set(unusedIgnores.map(keyOf));
  return (
    <Dialog
      title="Ignored findings"
      description={visibleLine(ignoreFile?.path ?? '')}
      flush
      onClose={onClose}
    >
      <ErrorNotice error={changing.error} />
      {ignoreFile?.error !== undefined && <Notice severity="error">{visible(ignoreFile.error)}</Notice>}
      {rows.length === 0 && <EmptyState title="Nothing is ignored in this server" />}
      <ul>
        {rows.slice(0, shown).map((entry, index) => {
          const isGone = !present.has(keyOf(entry));
          return (
            <li key={index} className="flex items-start gap-2 border-b px-4 py-2.5 last:border-b-0">
              <div className="flex min-w-0 flex-1 flex-col gap-0.5 wrap-anywhere">
                <p className="flex flex-wrap items-center gap-x-2">
                  <code className="text-sm font-semibold">{visibleLine(entry.rule)}</code>{' '}
                  <span className="text-sm text-muted">
                    {entry.tool === undefined ? 'everywhere' : `in ${visibleLine(entry.tool)}`}
                  </span>{' '}
                  {isGone && <Badge>removed</Badge>}
                  {unused.has(keyOf(entry)) && <Badge tone="warn">matches nothing</Badge>}
                  <span className="text-sm text-muted">{ruleHint(entry.rule)}</span>
                </p>
                <p>{visible(entry.reason)}</p>
                <Hidden entry={entry} ignored={ignored} />
              </div>
              <Button size="sm" onClick={() => changing.mutate({ entry, index, isUndo: isGone })}>
                {isGone ? 'Undo' : 'Remove'}
              </Button>
            </li>
          );
        })}
      </ul>
      {rows.length > shown && (
        <Button size="sm" className="m-3 self-start" onClick={() => setShown(shown + 4 * PAGE)}>
          Show more of {rows.length.toLocaleString('en')}
        </Button>
      )}
      {others > 0 && (
        <p className="border-t px-4 py-2 text-sm text-muted">
          The file also has {plural(others, 'ignore')} for other servers.
        </p>
      )}
    </Dialog>
  );
}

/** Counts the `ignored` findings of a view, and opens the list of ignores. */
export function IgnoredButton({
  server,
  ignored,
}: {
  server: ServerView;
  ignored: readonly IgnoredFinding[];
}): ReactNode {
  const { data: report } = useReview('checks.review', server);
  const [isOpen, setOpen] = useState(false);
  const count = useMemo(() => distinct(ignored).length, [ignored]);
  if (!report) return null;
  const unused = report.unusedIgnores?.length ?? 0;
  const hasAny = report.ignoreFile?.entries.some(({ isForOther }) => !isForOther);
  return (
    <>
      {hasAny && (
        <Button size="sm" variant="ghost" onClick={() => setOpen(true)}>
          {count.toLocaleString('en')} ignored{unused > 0 && `, ${plural(unused, 'unused ignore')}`}
        </Button>
      )}
      {isOpen && <IgnoresDialog server={server} report={report} onClose={() => setOpen(false)} />}
    </>
  );
}
