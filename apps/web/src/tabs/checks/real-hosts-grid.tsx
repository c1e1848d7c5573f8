// Tools against the hosts that ran.

import type { HostRunSummary } from '@inspector/api/host-runs';
import { hostLabel } from '@inspector/hosts/ids';
import type { ReactNode } from 'react';
import { Spinner } from '../../shared/ui/empty-state.tsx';
import { Badge, type Tone } from '../../shared/ui/labels.tsx';
import { Listbox, type ListboxState } from '../../shared/ui/listbox.tsx';
import { visibleLine } from '../../shared/ui/visible.ts';

type ToolSummary = HostRunSummary['tools'][number] & { isIgnored: boolean };

export interface GridRow {
  /** Absent for the server. */
  name?: string;
  /** In the order of the runs. */
  cells: (ToolSummary | undefined)[];
}

const NAME = 'w-[26%] max-w-72 shrink-0';
const CELL = 'flex max-w-32 min-w-0 flex-1 items-center overflow-hidden pr-1';

const STATES: Record<HostRunSummary['state'], [string, Tone]> = {
  running: ['running', 'accent'],
  done: ['connected', 'good'],
  unconnected: ['failed', 'bad'],
  failed: ['not run', 'bad'],
  missing: ['not run', 'bad'],
  stopped: ['stopped', 'neutral'],
};

export function rowsOf(runs: readonly HostRunSummary[]): GridRow[] {
  const rows = new Map<string, GridRow>();
  runs.forEach(({ tools, ignored }, column) => {
    const accepted = new Set(ignored.map(({ name }) => name));
    for (const tool of tools) {
      const row = rows.get(tool.name) ?? { name: tool.name, cells: runs.map(() => undefined) };
      rows.set(tool.name, row);
      // Of two tools with one name, the one that was dropped is the news.
      if (row.cells[column]?.status !== 'dropped')
        row.cells[column] = { ...tool, isIgnored: accepted.has(tool.name) };
    }
  });
  return [...rows.values()];
}

export function StatusBadge({
  tool,
}: {
  tool: Pick<ToolSummary, 'status' | 'isAppOnly' | 'isUnlisted' | 'hasLoss' | 'isIgnored'>;
}): ReactNode {
  const { status, isAppOnly, isUnlisted, hasLoss, isIgnored } = tool;
  if (isIgnored) return <Badge title={`It is ${status}, and the ignore file accepts that`}>ignored</Badge>;
  if (status === 'kept' && !hasLoss) return <span className="px-1.5 text-xs text-muted">kept</span>;
  if (isUnlisted) return <Badge>not listed</Badge>;
  if (status === 'dropped')
    return <Badge tone={isAppOnly ? 'neutral' : 'bad'}>{isAppOnly ? 'app only' : status}</Badge>;
  return (
    <Badge tone={hasLoss ? 'warn' : 'neutral'}>
      {status}
      {hasLoss && <span className="sr-only">, and meaning is lost</span>}
    </Badge>
  );
}

export function Grid({
  runs,
  list,
}: {
  runs: readonly HostRunSummary[];
  list: ListboxState<GridRow>;
}): ReactNode {
  return (
    <>
      <div className="flex shrink-0 overflow-hidden border-b px-3.5 py-1 [scrollbar-gutter:stable]">
        <span className={NAME} />
        {runs.map(({ host, version, state }) => (
          <span key={host} className={CELL}>
            <span className="min-w-0 pl-1.5 text-xs">
              <span className="block truncate font-medium">{hostLabel(host)}</span>
              <span className="flex h-4 items-center gap-1 text-muted tabular-nums">
                {state === 'running' && <Spinner />}
                {version}
              </span>
            </span>
          </span>
        ))}
      </div>
      <Listbox
        list={list}
        label="Tools in each host"
        rowHeight={26}
        query={list.items.length}
        className="mt-1 flex-1 [scrollbar-gutter:stable]"
      >
        {({ name, cells }) => {
          const shown = name === undefined ? 'Server' : visibleLine(name.slice(0, 300));
          return (
            <>
              <span
                title={shown}
                className={`${NAME} truncate pr-2 text-sm ${name === undefined ? 'font-medium' : 'font-mono'}`}
              >
                {shown}
              </span>
              {runs.map(({ host, state }, column) => {
                const tool = cells[column];
                const [text, tone] = STATES[state];
                return (
                  <span key={host} className={CELL}>
                    <span className="sr-only"> {hostLabel(host)}: </span>
                    {name === undefined ? (
                      <Badge tone={tone}>{text}</Badge>
                    ) : (
                      tool && <StatusBadge tool={tool} />
                    )}
                  </span>
                );
              })}
            </>
          );
        }}
      </Listbox>
    </>
  );
}
