import { SAFETY_NOTICE } from '@inspector/checks/findings/safety';
import { BASIS } from '@inspector/checks/hosts/matrix';
import { CHECKED_HOSTS, hostLabel, type HostId, profileBase } from '@inspector/hosts/ids';
import type { ServerView } from '@inspector/api/views';
import { countFindings } from '@inspector/display/check-groups';
import { plural } from '@inspector/display/format';
import { search } from '@inspector/display/items';
import { ChevronDown } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { hasFailed, toggleProfile, useProfiles, useReview } from '../../shared/checks/review.ts';
import { errorText } from '../../shared/ui/toast.tsx';
import { useFilter } from '../../shared/calls/filters.ts';
import { select, useSelection } from '../../shared/navigation/selection.ts';
import { ServerState } from '../../shared/server/server-state.tsx';
import { FilterBar } from '../../shared/ui/bars.tsx';
import { Button } from '../../shared/ui/button.tsx';
import { EmptyState, Loading } from '../../shared/ui/empty-state.tsx';
import { Notice } from '../../shared/ui/finding-list.tsx';
import { useListbox } from '../../shared/ui/listbox.tsx';
import { Menu } from '../../shared/ui/menu.tsx';
import { Split } from '../../shared/ui/split.tsx';
import { visible, visibleLine } from '../../shared/ui/visible.ts';
import { IgnoredButton } from './ignores-dialog.tsx';
import { MatrixCells, MatrixHead } from './matrix.tsx';
import { RowFindings } from './row-findings.tsx';
import { RowList } from './row-list.tsx';
import { ChartHead, TokenBar } from './token-chart.tsx';
import { type Row, type Survey, surveyOf } from './survey.ts';

function ProfileMenu(): ReactNode {
  const profiles = useProfiles();
  const all = CHECKED_HOSTS.filter((host) => profileBase(host));
  const { length } = all.filter((host) => profiles.includes(host));
  return (
    <Menu
      trigger={
        <Button size="sm" variant="ghost" title="Modes of an API that refuse most ordinary schemas">
          Profiles{length > 0 && ` ${length}`}
          <ChevronDown aria-hidden size={12} />
        </Button>
      }
      items={all.map((host) => ({
        label: hostLabel(host),
        checked: profiles.includes(host),
        onSelect: () => toggleProfile(profiles, host),
      }))}
    />
  );
}

/** A query is the id of a rule, or words of a tool's name. */
function matching(rows: Row[], query: string, host: HostId | undefined): readonly Row[] {
  const ofHost = host
    ? rows.filter(({ findings }) =>
        findings.some(({ verdicts }) => verdicts.some((each) => each.host === host)),
      )
    : rows;
  const rule = query.trim();
  const ofRule =
    rule === '' ? [] : ofHost.filter(({ findings }) => findings.some((finding) => finding.rule === rule));
  return ofRule.length > 0 ? ofRule : search(ofHost, query);
}

function Checks({
  server,
  survey,
  isMatrix,
}: {
  server: ServerView;
  survey: Survey;
  isMatrix: boolean;
}): ReactNode {
  const { item: wanted } = useSelection();
  const [query, setQuery] = useFilter(server, 'checks');
  const [pressed, setHost] = useState<HostId>();
  const host = isMatrix ? survey.hosts.find((each) => each === pressed) : undefined;
  const sorted = useMemo(
    () =>
      isMatrix ? [survey.server, ...survey.tools] : survey.tools.toSorted((a, b) => b.tokens - a.tokens),
    [survey, isMatrix],
  );
  const rows = useMemo(() => matching(sorted, query, host), [sorted, query, host]);
  const found = useMemo(() => survey.tools.find(({ id }) => id === wanted), [survey, wanted]);
  const chosen = found ?? survey.server;
  const active = useMemo(() => rows.indexOf(chosen), [rows, chosen]);
  const list = useListbox({
    items: rows,
    active,
    onMove: ({ id }) => select({ item: id }, { passing: true }),
    onChoose: ({ id }) => select({ item: id }),
  });
  const summary = useMemo(() => {
    const { error, warning } = countFindings(survey.findings);
    return `${plural(error, 'error')}, ${plural(warning, 'warning')}`;
  }, [survey]);

  return (
    <>
      <FilterBar label="Filter by tool or rule" query={query} onChange={setQuery} onKeyDown={list.onKeyDown}>
        <span role="status" className="shrink-0 text-sm text-muted tabular-nums">
          {summary}
        </span>
        <IgnoredButton server={server} ignored={survey.ignored} />
        <ProfileMenu />
      </FilterBar>
      {wanted !== undefined && !found && (
        <Notice severity="info">The server does not list the tool {visibleLine(wanted)}.</Notice>
      )}
      <Split
        id="checks"
        label="Resize the findings"
        orientation="vertical"
        first={{ defaultSize: '52%', minSize: 185 }}
        second={{ minSize: 80 }}
      >
        <>
          {isMatrix ? (
            <MatrixHead survey={survey} chosen={host} onChoose={setHost} />
          ) : (
            <ChartHead survey={survey} />
          )}
          {rows.length > 0 ? (
            <RowList label={isMatrix ? 'Tools by host' : 'Tools by size'} list={list}>
              {(row) =>
                isMatrix ? (
                  <MatrixCells row={row} survey={survey} />
                ) : (
                  <TokenBar row={row} most={sorted[0]?.tokens ?? 1} total={survey.server.tokens} />
                )
              }
            </RowList>
          ) : (
            <EmptyState
              title={query ? 'No match' : host ? `No findings for ${hostLabel(host)}` : 'No tools'}
            />
          )}
        </>
        <RowFindings
          key={chosen.id ?? ''}
          server={server}
          row={chosen}
          survey={survey}
          host={host}
          onFilter={setQuery}
        />
      </Split>
      <p className="shrink-0 border-t bg-panel px-3.5 py-1 text-xs text-muted">
        {isMatrix
          ? `${BASIS} ${SAFETY_NOTICE}`
          : "Counted from each tool's name, description and input schema. Tokenizers differ."}
      </p>
    </>
  );
}

function Review({ server, isMatrix }: { server: ServerView; isMatrix: boolean }): ReactNode {
  const { data, error } = useReview('checks.review', server);
  const survey = useMemo(() => data && surveyOf(data), [data]);
  if (hasFailed(server)) return <ServerState server={server} />;
  if (error) return <EmptyState title="The checks could not run">{errorText(error)}</EmptyState>;
  if (!survey) return <Loading>Checking…</Loading>;
  return (
    <>
      {server.status.state !== 'connected' && !server.observed && (
        <Notice severity="warning">The server is not connected. These are its earlier definitions.</Notice>
      )}
      {survey.unchecked !== undefined && (
        <Notice severity="warning">
          <p className="line-clamp-2">Not everything was checked. {visible(survey.unchecked)}</p>
        </Notice>
      )}
      {data?.ignoreFile?.error !== undefined && (
        <Notice severity="error">Nothing is ignored. {visible(data.ignoreFile.error)}</Notice>
      )}
      <Checks server={server} survey={survey} isMatrix={isMatrix} />
    </>
  );
}

export const HostsView = ({ server }: { server: ServerView }): ReactNode => (
  <Review server={server} isMatrix />
);
export const TokensView = ({ server }: { server: ServerView }): ReactNode => (
  <Review server={server} isMatrix={false} />
);
