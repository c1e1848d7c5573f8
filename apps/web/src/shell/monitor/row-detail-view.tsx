import type { RowDetail, ServerView } from '@inspector/api/views';
import { X } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { useRowDetail } from '../../shared/api/rows.ts';
import { select } from '../../shared/navigation/selection.ts';
import { Button, IconButton } from '../../shared/ui/button.tsx';
import { NotLoaded } from '../../shared/ui/empty-state.tsx';
import { ErrorNotice, FindingList } from '../../shared/ui/finding-list.tsx';
import { visibleLine } from '../../shared/ui/visible.ts';
import { ModeSwitch, Toolbar } from '../../shared/viewers/controls.tsx';
import { JSON_MODES, useChoices } from '../../shared/viewers/modes.ts';
import { PartList } from '../../shared/viewers/part-list.tsx';
import { SearchBox } from '../../shared/viewers/search-box.tsx';
import { useSearch } from '../../shared/viewers/use-search.ts';
import { CallStrip } from './call-strip.tsx';
import { eventParts } from './event-parts.ts';
import { RowActions } from './row-actions.tsx';
import { Direction, Duration, Standing, titleOf } from './row-cells.tsx';
import { useWholeEvents } from './use-whole-events.ts';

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
          <Standing row={row} />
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
