import type { HostRunSummary, RunnableHost } from '@inspector/api/host-runs';
import type { ServerView } from '@inspector/api/views';
import { hostLabel } from '@inspector/hosts/ids';
import { ChevronDown } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { perform } from '../../shared/api/client.ts';
import { MissingHosts } from '../../shared/hosts/run-parts.tsx';
import { useHostRuns, useRunnableHosts } from '../../shared/hosts/runs.ts';
import { select, useSelection } from '../../shared/navigation/selection.ts';
import { FilterBar } from '../../shared/ui/bars.tsx';
import { Button } from '../../shared/ui/button.tsx';
import { RunButton } from '../../shared/ui/run-button.tsx';
import { EmptyState, NotLoaded } from '../../shared/ui/empty-state.tsx';
import { Notice } from '../../shared/ui/finding-list.tsx';
import { useListbox } from '../../shared/ui/listbox.tsx';
import { Menu } from '../../shared/ui/menu.tsx';
import { Split } from '../../shared/ui/split.tsx';
import { isText, useStored, writeStored } from '../../shared/ui/stored.ts';
import { ServerDetails, ToolDetails } from './real-hosts-details.tsx';
import { Grid, type GridRow, rowsOf } from './real-hosts-grid.tsx';

interface ViewProps {
  server: ServerView;
  hosts: RunnableHost[];
  runs: HostRunSummary[];
}

/** The hosts that are not to be run, with commas between them. */
const LEFT_OUT_KEY = 'checks:hosts-left-out';
const SERVER_ROW: GridRow = { cells: [] };

function Controls({ server: { id }, hosts, runs }: ViewProps): ReactNode {
  const left = (useStored(LEFT_OUT_KEY, isText) ?? '').split(',');
  const setLeft = (ids: string[]): void => writeStored(LEFT_OUT_KEY, ids.filter(Boolean).join());
  const chosen = hosts.flatMap(({ host, isInstalled }) => (isInstalled && !left.includes(host) ? host : []));
  const running = runs.filter(({ state }) => state === 'running').length;
  return (
    <>
      <span role="status" className="shrink-0 text-sm text-muted tabular-nums">
        {running > 0 && `${runs.length - running} of ${runs.length} done`}
      </span>
      <Menu
        trigger={
          <Button size="sm" variant="ghost" title="Choose the hosts to run">
            Hosts {chosen.length}
            <ChevronDown aria-hidden size={12} />
          </Button>
        }
        items={hosts.map(({ host, isInstalled }) => ({
          label: hostLabel(host),
          checked: chosen.includes(host),
          disabled: !isInstalled,
          hint: isInstalled ? undefined : 'not installed',
          onSelect: () =>
            setLeft(left.includes(host) ? left.filter((each) => each !== host) : [...left, host]),
        }))}
      />
      <RunButton
        isRunning={running > 0}
        canRun={chosen.length > 0}
        onRun={() => perform('hostRuns.start', { server: id, hosts: chosen })}
        onStop={() => perform('hostRuns.stop', { server: id })}
      >
        Run hosts
      </RunButton>
    </>
  );
}

/** The worst first. */
const weightOf = (cell: GridRow['cells'][number]): number =>
  cell?.status === 'dropped' ? 3 : Number(cell?.hasLoss) + Number(cell?.status === 'changed');

function Runs(props: ViewProps): ReactNode {
  const { server, hosts, runs } = props;
  const { item } = useSelection();
  const [query, setQuery] = useState('');
  const all = useMemo(() => rowsOf(runs), [runs]);
  const rows = useMemo(
    () => [
      SERVER_ROW,
      ...all.filter(({ name = '' }) => name.toLowerCase().includes(query.trim().toLowerCase())),
    ],
    [all, query],
  );
  const chosen = all.find(({ name }) => name === item) ?? SERVER_ROW;
  const list = useListbox({
    items: rows,
    active: rows.indexOf(chosen),
    onMove: ({ name }) => select({ item: name }, { passing: true }),
    onChoose: ({ name }) => select({ item: name }),
  });
  const { name, cells } = chosen;
  const withTool = runs
    .flatMap((run, column) => (cells[column] ? { run, weight: weightOf(cells[column]) } : []))
    .toSorted((a, b) => b.weight - a.weight);
  return (
    <>
      <FilterBar label="Filter by tool" query={query} onChange={setQuery} onKeyDown={list.onKeyDown}>
        <Controls {...props} />
      </FilterBar>
      {runs.some(({ isOld }) => isOld) && (
        <Notice severity="warning">
          The server has restarted or changed since{' '}
          {runs
            .filter(({ isOld }) => isOld)
            .map(({ host }) => hostLabel(host))
            .join(', ')}{' '}
          ran.
        </Notice>
      )}
      {runs.length === 0 ? (
        <EmptyState title="See what real hosts give their models" action={<MissingHosts hosts={hosts} />}>
          Each installed host starts with a temporary home and a scripted model. It needs no key, spends no
          tokens and calls no tool.
        </EmptyState>
      ) : (
        <Split
          id="real-hosts"
          label="Resize the details"
          orientation="vertical"
          first={{ defaultSize: '40%', minSize: 90 }}
          second={{ minSize: 90 }}
        >
          <Grid runs={runs} list={list} />
          <div
            key={name}
            tabIndex={0}
            role="group"
            aria-label="Details"
            className="flex min-h-0 flex-1 flex-col overflow-y-auto"
          >
            {name === undefined
              ? runs.map((run) => <ServerDetails key={run.host} server={server} run={run} />)
              : withTool.map(({ run }) => (
                  <ToolDetails key={run.host} server={server} run={run} name={name} />
                ))}
            {name === undefined && <MissingHosts hosts={hosts} />}
          </div>
        </Split>
      )}
    </>
  );
}

export function RealHostsView({ server }: { server: ServerView }): ReactNode {
  const { data: hosts, error: hostsError } = useRunnableHosts();
  const { data, error } = useHostRuns(server);
  const runs = useMemo(
    () => hosts?.flatMap(({ host }) => data?.find((run) => run.host === host) ?? []),
    [hosts, data],
  );
  if (!hosts || !data || !runs) return <NotLoaded error={hostsError ?? error} />;
  return <Runs server={server} hosts={hosts} runs={runs} />;
}
