import type { SkillReport, SkillView, VerifiedSkill } from '@inspector/api/skills';
import type { ServerView } from '@inspector/api/views';
import { oneLine, verificationSummary } from '@inspector/display/skill-text';
import { skipToken, useMutation, useQuery } from '@tanstack/react-query';
import { BookOpen, RefreshCw } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { call } from '../../shared/api/client.ts';
import { queryClient, useCall } from '../../shared/api/query.ts';
import { select, useSelection } from '../../shared/navigation/selection.ts';
import { ServerState } from '../../shared/server/server-state.tsx';
import { FilterBar } from '../../shared/ui/bars.tsx';
import { Button, IconButton } from '../../shared/ui/button.tsx';
import { EmptyState, NotLoaded, Spinner } from '../../shared/ui/empty-state.tsx';
import { Notice, SeverityIcon } from '../../shared/ui/finding-list.tsx';
import { isEnter } from '../../shared/ui/keys.ts';
import { Listbox, useListbox } from '../../shared/ui/listbox.tsx';
import { Split } from '../../shared/ui/split.tsx';
import { showError } from '../../shared/ui/toast.tsx';
import { visible, visibleLine } from '../../shared/ui/visible.ts';
import { SkillPane, VerdictBadge } from './skill-pane.tsx';

const choose = ({ uri }: SkillView): void => select({ item: uri });
const pass = ({ uri }: SkillView): void => select({ item: uri }, { passing: true });

function SkillRow({ skill, report }: { skill: SkillView; report: SkillReport | undefined }): ReactNode {
  const isWrong = skill.findings.some(({ severity }) => severity === 'error');
  return (
    <div className="min-w-0 flex-1" title={visibleLine(skill.uri)}>
      <div className="flex items-center gap-1.5">
        <span className="mr-auto truncate font-mono text-sm">
          {visibleLine(skill.uri.replace(/^skill:\/\/(.+)\/SKILL\.md$/, '$1'))}
        </span>{' '}
        {report ? <VerdictBadge verdict={report.outcome} /> : isWrong && <SeverityIcon severity="error" />}
      </div>{' '}
      <div className="truncate text-xs text-muted">{visibleLine(oneLine(skill.description))}</div>
    </div>
  );
}

interface Verdicts {
  /** When the skills were last verified or refreshed. What is shown beside a verdict is read again then. */
  at: number;
  verified: ReadonlyMap<string, VerifiedSkill>;
  latest?: { summary: string; problem?: string };
}

const NO_VERDICTS: Verdicts = { at: 0, verified: new Map() };

/** They are cached as long as the list is, so they outlast a change of tab or layout, but not a refresh or a restart. */
function useVerdicts({
  id,
  generation,
}: ServerView): [Verdicts, (change: (old: Verdicts) => Verdicts) => void] {
  const queryKey = ['skill verdicts', id, generation];
  const { data = NO_VERDICTS } = useQuery<Verdicts>({ queryKey, queryFn: skipToken });
  return [
    data,
    (change) => void queryClient.setQueryData<Verdicts>(queryKey, (old = NO_VERDICTS) => change(old)),
  ];
}

function Skills({ server }: { server: ServerView }): ReactNode {
  const { item } = useSelection();
  const [query, setQuery] = useState('');
  const [{ at, verified, latest }, changeVerdicts] = useVerdicts(server);
  const round = `${server.generation} ${at}`;
  const onRefresh = (): void => changeVerdicts(() => ({ ...NO_VERDICTS, at: Date.now() }));
  const { data, error } = useCall('skills.list', { server: server.id }, round);
  const listed = data?.skills.find(({ uri }) => uri === item);
  // A server may serve skills that it does not list.
  const isUnlisted = item !== undefined && !listed && (data !== undefined || error !== null);
  const unlisted = useCall('skills.list', isUnlisted ? { server: server.id, uri: item } : null, round);
  const skill = isUnlisted ? unlisted.data?.skills[0] : (listed ?? data?.skills[0]);

  const verifying = useMutation({
    mutationFn: (uri: string | undefined) => call('skills.verify', { server: server.id, uri }),
    onSuccess: ({ skills, problem }) =>
      changeVerdicts((old) => ({
        at: Date.now(),
        verified: new Map([...old.verified, ...skills.map((each) => [each.report.uri, each] as const)]),
        latest: { summary: verificationSummary(skills.map(({ report }) => report)), problem },
      })),
    onError: showError,
  });
  const items = useMemo(() => {
    const words = query.trim().toLowerCase();
    return (data?.skills ?? []).filter(({ uri, description }) =>
      `${uri} ${description}`.toLowerCase().includes(words),
    );
  }, [data, query]);
  const list = useListbox({
    items,
    active: skill ? items.indexOf(skill) : -1,
    onMove: pass,
    onChoose: choose,
  });
  const problem = data?.problem ?? latest?.problem;

  let body = <NotLoaded error={isUnlisted ? unlisted.error : error} />;
  if (skill) {
    body = (
      <SkillPane
        key={skill.uri}
        server={server}
        round={round}
        skill={skill}
        verified={verified.get(skill.uri)}
        onVerify={verifying.isPending ? undefined : () => verifying.mutate(skill.uri)}
      />
    );
  } else if (data && !isUnlisted) {
    body = (
      <EmptyState icon={BookOpen} title="The server lists no skills">
        It may still serve some. Type the URI of a SKILL.md into the filter, and press Enter.
      </EmptyState>
    );
  }
  return (
    <Split id="skills" label="Resize the list" first={{ defaultSize: 240, minSize: 150, maxSize: '50%' }}>
      <>
        <FilterBar
          label="Filter skills"
          placeholder="Filter, or a URI"
          query={query}
          onChange={setQuery}
          onKeyDown={(event) =>
            isEnter(event) && items.length === 0 && query.includes(':')
              ? select({ item: query.trim() })
              : list.onKeyDown(event)
          }
        >
          <IconButton label="Refresh the skills" icon={RefreshCw} onClick={onRefresh} />
        </FilterBar>
        {problem && <Notice severity="warning">The list is incomplete. {visible(problem)}</Notice>}
        <Listbox list={list} label="Skills" rowHeight={48} query={query} className="mt-1.5 flex-1">
          {(each) => <SkillRow skill={each} report={verified.get(each.uri)?.report} />}
        </Listbox>
        <div className="flex shrink-0 flex-col items-start gap-1.5 border-t p-2 text-sm text-muted">
          <p role="status" className="empty:hidden">
            {latest?.summary}
          </p>
          <Button
            size="sm"
            disabled={verifying.isPending || !data?.skills.length}
            onClick={() => verifying.mutate(undefined)}
          >
            {verifying.isPending && <Spinner />}Verify all
          </Button>
        </div>
      </>
      {body}
    </Split>
  );
}

export function SkillsView({ server }: { server: ServerView }): ReactNode {
  if (server.status.state !== 'connected') return <ServerState server={server} />;
  return <Skills key={`${server.id} ${server.generation}`} server={server} />;
}
