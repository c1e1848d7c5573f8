import { type MadeCall, MAX_SAVED_CALLS } from '@inspector/api/tests';
import type { ServerView } from '@inspector/api/views';
import { plural } from '@inspector/display/format';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { call } from '../api/client.ts';
import { Button } from '../ui/button.tsx';
import { EmptyState, NotLoaded } from '../ui/empty-state.tsx';
import { OutcomeLabel } from '../ui/labels.tsx';
import { visibleLine } from '../ui/visible.ts';
import { FileField, SaveFrame } from './save-frame.tsx';
import { useSaving } from './use-saving.ts';

const isUsual = ({ isRecent, outcome = 'pending' }: MadeCall): boolean =>
  isRecent && ['ok', 'failed-check', 'tool-error', 'protocol-error'].includes(outcome);

const reveal = (element: HTMLElement | null): void => element?.scrollIntoView({ block: 'start' });

export default function SaveCallsDialog({
  server,
  onClose,
}: {
  server: ServerView;
  onClose: () => void;
}): ReactNode {
  // Fetched once, so that the list does not move while the user chooses.
  const { data: calls, error } = useQuery({
    queryKey: ['made-calls', server.id],
    queryFn: () => call('tests.madeCalls', { server: server.id }),
    gcTime: 0,
  });
  const [picked, setPicked] = useState<number[]>();
  const rowsOf = (some: MadeCall[] = []): number[] => some.map(({ row }) => row);
  const rows = picked ?? rowsOf(calls?.filter(isUsual));
  const saving = useSaving(server, rows.length > 0 ? { rows, expect: [] } : undefined, { onClose });
  const firstRecent = calls?.findIndex(({ isRecent }) => isRecent);

  const source = (
    <div className="flex min-h-0 min-w-0 flex-col border-r">
      <div className="flex h-9 shrink-0 items-center gap-1 border-b pr-1.5 pl-4 text-sm text-muted">
        <span className="mr-auto">
          {rows.length} of {calls?.length === MAX_SAVED_CALLS && 'the latest '}
          {plural(calls?.length ?? 0, 'call')}
        </span>
        <Button size="sm" variant="ghost" onClick={() => setPicked(rowsOf(calls))}>
          All
        </Button>
        <Button size="sm" variant="ghost" onClick={() => setPicked([])}>
          None
        </Button>
      </div>
      {!calls && <NotLoaded error={error} />}
      {calls?.length === 0 && <EmptyState title="No tool, resource or prompt has been called" />}
      <ul aria-label="Calls to save" className="min-h-0 overflow-y-auto">
        {calls?.map(({ row, name, request, outcome }, index) => (
          <li key={row} ref={index === firstRecent ? reveal : undefined}>
            {index > 0 && index === firstRecent && (
              <p className="border-y bg-panel px-4 text-xs text-muted">Since the latest start</p>
            )}
            <label className="flex h-8 cursor-pointer items-center gap-2 px-4 text-sm hover:bg-hover">
              <input
                type="checkbox"
                checked={rows.includes(row)}
                onChange={({ target }) =>
                  setPicked(target.checked ? [...rows, row] : rows.filter((each) => each !== row))
                }
              />
              <span className="min-w-0 flex-1 truncate font-mono">
                {visibleLine(name)} <span className="text-muted">{visibleLine(request)}</span>
              </span>
              {outcome && <OutcomeLabel outcome={outcome} />}
            </label>
          </li>
        ))}
      </ul>
    </div>
  );
  return (
    <SaveFrame
      title="Save these calls as tests"
      description="Each must end as it did here. A value that came from an earlier result is captured."
      action="Save"
      saving={saving}
      source={source}
      onClose={onClose}
    >
      <div className="grid grid-cols-[auto_1fr] items-center gap-x-3">
        <FileField saving={saving} />
      </div>
    </SaveFrame>
  );
}
