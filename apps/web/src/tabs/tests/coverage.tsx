import type { ServerView } from '@inspector/api/views';
import { coverageText } from '@inspector/display/coverage-text';
import { KINDS } from '@inspector/display/kinds';
import { LIST_KINDS } from '@inspector/protocol/constants';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { call } from '../../shared/api/client.ts';
import { select } from '../../shared/navigation/selection.ts';
import { visibleLine } from '../../shared/ui/visible.ts';

const MAX_NAMES = 100;

/** What the server lists and no test calls. */
export function Coverage({
  server,
  text,
  isRunning,
}: {
  server: ServerView;
  text: string;
  isRunning: boolean;
}): ReactNode {
  const [isOpen, setOpen] = useState(true);
  const { id, lists } = server;
  const { data = [] } = useQuery({
    queryKey: ['coverage', id, text, isRunning, LIST_KINDS.map((kind) => lists[kind]?.revision)],
    queryFn: () => call('tests.coverage', { server: id, text }),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  if (data.length === 0) return null;
  const isPartial = data.some(({ kind }) => lists[kind]?.hasMore || lists[kind]?.error);
  return (
    <details
      open={isOpen}
      className="max-h-1/3 shrink-0 overflow-y-auto border-t px-3 py-1.5 text-sm"
      onToggle={(event) => setOpen(event.currentTarget.open)}
    >
      <summary className="cursor-pointer text-muted">
        Coverage: {data.map(coverageText).join(', ')}
        {isPartial && ', of those listed so far'}
      </summary>
      <ul aria-label="Not tested" className="flex flex-wrap gap-1 not-empty:mt-1">
        {data.some(({ untested }) => untested.length > 0) && (
          <li className="self-center text-muted">Not tested:</li>
        )}
        {data.flatMap(({ kind, untested }) => [
          ...untested.slice(0, MAX_NAMES).map((name) => (
            <li key={`${kind} ${name}`} className="min-w-0">
              <button
                type="button"
                title={`No test calls this ${KINDS[kind].noun}`}
                className="block h-6 max-w-full cursor-pointer truncate rounded border border-dashed px-1.5 font-mono hover:bg-hover"
                onClick={() => select({ tab: KINDS[kind].tab, item: name })}
              >
                {visibleLine(name)}
              </button>
            </li>
          )),
          untested.length > MAX_NAMES && (
            <li key={kind} className="self-center text-muted">
              and {untested.length - MAX_NAMES} more
            </li>
          ),
        ])}
      </ul>
    </details>
  );
}
