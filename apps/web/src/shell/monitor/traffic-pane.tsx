import type { ServerView } from '@inspector/api/views';
import { itemsOf } from '@inspector/display/items';
import type { Vocabulary } from '@inspector/events/filter/completion';
import { parseFilter } from '@inspector/events/filter/filter';
import type { View } from '@inspector/events/row';
import {
  ArrowLeftRight,
  Download,
  Globe,
  type LucideIcon,
  Pin,
  ScrollText,
  SearchX,
  SquarePen,
  Terminal,
} from 'lucide-react';
import { type ReactNode, useMemo, useRef, useState } from 'react';
import { useList } from '../../shared/api/lists.ts';
import { CLIENT_METHODS } from '../../shared/calls/outgoing.ts';
import { useFilter } from '../../shared/calls/filters.ts';
import { SaveCallsButton } from '../../shared/calls/save-test.tsx';
import { useSelection } from '../../shared/navigation/selection.ts';
import { Boundary } from '../../shared/ui/boundary.tsx';
import { Button, IconButton } from '../../shared/ui/button.tsx';
import { EmptyState, Loading } from '../../shared/ui/empty-state.tsx';
import { ErrorNotice } from '../../shared/ui/finding-list.tsx';
import { onDemand } from '../../shared/ui/on-demand.tsx';
import { Split } from '../../shared/ui/split.tsx';
import { useStore } from '../../shared/ui/store.ts';
import { useBox } from '../../shared/ui/use-box.ts';
import { Toolbar } from '../../shared/viewers/toolbar.tsx';
import { patternFor } from '../../shared/viewers/search.ts';
import { closeComposer, compose, Composer, openComposer } from './composer.tsx';
import { FilterBox } from './filter-box.tsx';
import { RowList } from './row-list.tsx';
import { type ListedRow, useRowWindow } from './use-row-window.ts';

const RowDetailView = onDemand(async () => (await import('./row-detail-view.tsx')).RowDetailView);
const ExportDialog = onDemand(async () => (await import('./export-dialog.tsx')).ExportDialog);
const LogControls = onDemand(async () => (await import('./log-controls.tsx')).default);

/** From this width the detail and the composer are beside the list. */
const WIDE = 860;
const PINNED = /(?:^|\s+)is:pinned(?=\s|$)/;

const WORDS: Record<View, { example: string; icon: LucideIcon; empty: string; next: string }> = {
  protocol: {
    example: 'text, tool:order, is:error, duration:>500ms',
    icon: ArrowLeftRight,
    empty: 'No messages yet',
    next: 'Connect, and every message to and from the server appears here.',
  },
  console: {
    example: 'text, -text, is:stdout',
    icon: Terminal,
    empty: 'No output',
    next: 'What the server and its build print appears here, apart from messages.',
  },
  logs: {
    example: 'text, level:warning, logger:db',
    icon: ScrollText,
    empty: 'No log messages',
    next: 'What the server sends with notifications/message appears here. Its stderr is in Console.',
  },
  network: {
    example: 'text, method:POST, status:4xx',
    icon: Globe,
    empty: 'No HTTP traffic',
    next: 'For an HTTP server, each request and response appears here, with its headers and streamed events.',
  },
};

function vocabularyOf(view: View, seen: readonly ListedRow[], tools: string[]): Vocabulary {
  const named = seen.filter(({ kind }) => kind !== 'marker');
  return {
    method: [...named.flatMap((row) => row.method ?? []), ...(view === 'protocol' ? CLIENT_METHODS : [])],
    name: named.flatMap((row) => row.name ?? []),
    logger: named.flatMap((row) => row.logger ?? []),
    tool: [...named.flatMap((row) => (row.method === 'tools/call' && row.name) || []), ...tools],
  };
}

interface TrafficPaneProps {
  server: ServerView;
  view: View;
}

export function TrafficPane({ server, view }: TrafficPaneProps): ReactNode {
  const [filter, onFilter] = useFilter(server, view);
  const [isExporting, setExporting] = useState(false);
  const frame = useRef<HTMLDivElement>(null);
  const orientation = useBox(frame).width >= WIDE ? 'horizontal' : 'vertical';
  const selected = useSelection().row;
  const rows = useRowWindow(server, view, filter, selected);
  const composer = useStore(openComposer);
  const isComposing = view === 'protocol' && composer?.server === server.id;
  const { errors, pattern } = useMemo(() => {
    const parsed = parseFilter(filter);
    const sources = parsed.words.flatMap(({ text, negated }) => (negated ? [] : patternFor(text).source));
    return {
      errors: parsed.errors,
      pattern: sources.length > 0 ? new RegExp(sources.join('|'), 'gi') : undefined,
    };
  }, [filter]);

  // Completions come from the rows as they were before the filter narrowed them.
  const [unfiltered, setUnfiltered] = useState(rows.window);
  if (filter === '' && unfiltered !== rows.window) setUnfiltered(rows.window);

  const listed = useList(server, /tool/i.test(filter) ? 'tools' : undefined).data;
  const tools = useMemo(
    () => (listed ? itemsOf('tools', listed).flatMap(({ key }) => key ?? []) : []),
    [listed],
  );

  const { example, icon, empty, next } = WORDS[view];
  const all = server.trace.rows[view];
  const total = rows.window?.total;
  let list = <RowList view={view} rows={rows} selected={selected} pattern={pattern} />;
  if (all === 0) {
    list = (
      <EmptyState icon={icon} title={empty}>
        {next}
      </EmptyState>
    );
  } else if (total === 0 && filter !== '') {
    const clear = <Button onClick={() => onFilter('')}>Clear the filter</Button>;
    list = <EmptyState icon={SearchX} title="Nothing matches" action={clear} />;
  } else if (total === undefined && !rows.error) {
    list = <Loading />;
  }

  return (
    <div ref={frame} className="flex min-h-0 flex-1 flex-col [container-type:size]">
      <Toolbar>
        <FilterBox
          value={filter}
          onChange={onFilter}
          example={example}
          vocabulary={() =>
            vocabularyOf(view, [...(rows.window?.rows ?? []), ...(unfiltered?.rows ?? [])], tools)
          }
        />
        {filter !== '' && total !== undefined && (
          <span role="status" className="shrink-0 px-1 text-xs text-muted tabular-nums">
            {total.toLocaleString('en')} of {Math.max(total, all).toLocaleString('en')}
          </span>
        )}
        <IconButton
          label="Only pinned"
          icon={Pin}
          pressed={PINNED.test(filter)}
          onClick={() =>
            onFilter((PINNED.test(filter) ? filter.replace(PINNED, '') : `${filter} is:pinned`).trim())
          }
        />
        {view === 'protocol' && !server.observed && (
          <IconButton
            label="Compose"
            icon={SquarePen}
            pressed={isComposing}
            onClick={() => (isComposing ? closeComposer() : compose(server))}
          />
        )}
        {view === 'protocol' && <SaveCallsButton server={server} />}
        <IconButton label="Export" icon={Download} onClick={() => setExporting(true)} />
      </Toolbar>
      {isExporting && (
        <ExportDialog server={server} view={view} filter={filter} onClose={() => setExporting(false)} />
      )}
      {view === 'logs' && (
        <div className="flex min-h-8 shrink-0 flex-col">
          <LogControls server={server} filter={filter} onFilter={onFilter} />
        </div>
      )}
      <ErrorNotice error={rows.error} />
      {errors[0] && (
        <p className="shrink-0 truncate border-b px-3 py-1 text-xs text-warn" title={errors.join('\n')}>
          Ignored: {errors[0]}
        </p>
      )}
      <div className={`flex min-h-0 flex-1 ${orientation === 'vertical' ? 'flex-col' : ''}`}>
        {isComposing && (
          <Composer key={composer.count} server={server} isBeside={orientation === 'horizontal'} />
        )}
        <Split
          id={`monitor-detail-${orientation}`}
          label="Resize the detail"
          orientation={orientation}
          first={{ minSize: 66 }}
          second={{ defaultSize: orientation === 'vertical' ? '60%' : '50%', minSize: 100 }}
        >
          {list}
          {selected !== undefined && (
            <Boundary>
              <RowDetailView server={server} seq={selected} />
            </Boundary>
          )}
        </Split>
      </div>
    </div>
  );
}
