import type { RowDetail, ServerView } from '@inspector/api/views';
import type { Row } from '@inspector/events/row';
import { useQueries, type UseQueryResult } from '@tanstack/react-query';
import { X } from 'lucide-react';
import { type ReactNode, useCallback, useMemo, useState } from 'react';
import { call, fetchBody } from '../../shared/api/client.ts';
import { useLiveQuery } from '../../shared/api/query.ts';
import { useRowDetail } from '../../shared/api/rows.ts';
import { select } from '../../shared/navigation/selection.ts';
import { Button, IconButton } from '../../shared/ui/button.tsx';
import { NotLoaded } from '../../shared/ui/empty-state.tsx';
import { ErrorNotice, FindingList } from '../../shared/ui/finding-list.tsx';
import { visibleLine } from '../../shared/ui/visible.ts';
import { JSON_MODES, ModeSwitch, useChoices } from '../../shared/viewers/controls.tsx';
import { Toolbar } from '../../shared/viewers/toolbar.tsx';
import { PartList } from '../../shared/viewers/part-list.tsx';
import { SearchBox, useSearch } from '../../shared/viewers/search-box.tsx';
import { eventParts, postedBy, type WholeBody } from './event-parts.ts';
import { RowActions } from './row-actions.tsx';
import { Direction, Duration, RowStatus, titleOf } from './row-cells.tsx';

const MAX_STEPS = 60;

function stepName({ round, interim, parent, method = '' }: Row): string {
  if (round !== undefined) return `round ${round}`;
  return parent === undefined && interim === 'input_required' ? 'round 1' : visibleLine(method);
}

/** The exchanges of a call that took several, which other traffic may separate in the list. */
function CallStrip({ server, row }: { server: ServerView; row: Row }): ReactNode {
  const first = row.parent ?? (row.followUp && row.seq);
  const query = { server: server.id, filter: `call:${first}`, limit: MAX_STEPS, around: row.seq };
  const { data } = useLiveQuery(
    ['call', server.id, first],
    `${server.trace.revision} ${row.seq}`,
    first === undefined ? undefined : () => call('trace.rows', query),
  );
  if (first === undefined) return null;
  return (
    <nav
      aria-label="Exchanges of this call"
      className="flex min-h-7 shrink-0 items-center gap-0.5 overflow-x-auto border-b px-1.5"
    >
      {data?.rows.map((step) => (
        <button
          key={step.seq}
          type="button"
          aria-current={step.seq === row.seq}
          onClick={() => select({ row: step.seq })}
          className="h-5 shrink-0 cursor-pointer rounded px-1.5 font-mono text-xs text-muted hover:bg-hover aria-[current=true]:bg-selected aria-[current=true]:text-accent"
        >
          {stepName(step)}
        </button>
      ))}
    </nav>
  );
}

interface WholeEvents {
  bodies: ReadonlyMap<number, WholeBody>;
  error?: Error;
  load: (seq: number) => void;
}

async function fetchWhole(server: string, seq: number): Promise<[number, WholeBody]> {
  const bytes = await (await fetchBody(server, seq)).blob();
  return [seq, { bytes, text: await bytes.text() }];
}

const combine = (
  results: UseQueryResult<[number, WholeBody]>[],
): { loaded: [number, WholeBody][]; error?: Error } => ({
  loaded: results.flatMap(({ data }) => (data ? [data] : [])),
  error: results.find(({ error }) => error)?.error ?? undefined,
});

/** The bodies that a detail lacks: of its request and response at once, of other events on request. */
function useWholeEvents(server: string, { row, events }: RowDetail): WholeEvents {
  const [asked, setAsked] = useState<number[]>([]);
  const wanted = new Set([row.seq, row.response, ...asked]);
  const missing = events.flatMap(({ seq, clipped }) => (clipped && wanted.has(seq) ? [seq] : []));
  const posted = postedBy(events);
  const { loaded, error } = useQueries({
    queries: [...missing, ...(posted === undefined ? [] : [posted])].map((seq) => ({
      queryKey: ['whole-event', server, seq],
      queryFn: () => fetchWhole(server, seq),
      gcTime: 0,
    })),
    combine,
  });
  const bodies = useMemo(() => new Map(loaded), [loaded]);
  const load = useCallback((seq: number) => setAsked((earlier) => [...earlier, seq]), []);
  return { bodies, error, load };
}

const close = (): void => select({ row: undefined });

function Detail({ server, detail }: { server: ServerView; detail: RowDetail }): ReactNode {
  const { row, findings } = detail;
  const { bodies, error, load } = useWholeEvents(server.id, detail);
  const parts = useMemo(() => eventParts(detail, bodies, load), [detail, bodies, load]);
  const choices = useChoices();
  const search = useSearch(useMemo(() => parts.map(({ text }) => text), [parts]));
  const [first] = parts;
  const isOurs = row.dir === 'out' && row.kind !== 'http' && row.app !== 'view' && !first?.loadAll;
  const name = visibleLine(row.name ?? '');
  return (
    <>
      <div className="flex h-8 shrink-0 items-center gap-0.5 border-b bg-panel pr-2 pl-3 text-sm">
        {row.dir && <Direction row={row} />}
        <p className={`min-w-0 flex-1 truncate font-mono ${row.dir ? 'ml-1.5' : ''}`} title={name}>
          {row.kind !== 'marker' && titleOf(row)} <span className="font-semibold">{name}</span>
        </p>
        <RowActions server={server} detail={detail} sent={isOurs ? first?.text : undefined} />
        <IconButton label="Close the detail" icon={X} onClick={close} />
      </div>
      <CallStrip server={server} row={row} />
      <FindingList findings={findings} />
      <ErrorNotice error={error} />
      <Toolbar>
        {parts.some(({ kind }) => kind === 'json') && <ModeSwitch modes={JSON_MODES} choices={choices} />}
        <span className="ml-1 truncate text-sm">
          <RowStatus row={row} />
          <span className="ml-2 text-muted">
            <Duration row={row} />
          </span>
        </span>
        <SearchBox search={search} />
      </Toolbar>
      <PartList parts={parts} search={search} choices={choices} sharedModes={JSON_MODES} />
    </>
  );
}

export function RowDetailView({ server, seq }: { server: ServerView; seq: number }): ReactNode {
  const { data, error } = useRowDetail(server, seq);
  // The last row stays until the next has come, so that stepping through rows does not flicker.
  const [last, setLast] = useState(data);
  if (data && data !== last) setLast(data);

  return (
    <div role="group" aria-label="Detail" className="flex min-h-0 flex-1 flex-col overflow-y-auto">
      {last && (data || !error) ? (
        <Detail key={last.row.seq} server={server} detail={last} />
      ) : (
        <NotLoaded error={error} action={<Button onClick={close}>Close</Button>} />
      )}
    </div>
  );
}
