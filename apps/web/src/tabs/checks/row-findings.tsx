import { hostLabel, type HostId } from '@inspector/hosts/ids';
import type { ServerView } from '@inspector/api/views';
import { plural } from '@inspector/display/format';
import { CircleCheck } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { select } from '../../shared/navigation/selection.ts';
import { Button } from '../../shared/ui/button.tsx';
import { EmptyState } from '../../shared/ui/empty-state.tsx';
import { Notice } from '../../shared/ui/finding-list.tsx';
import { visibleLine } from '../../shared/ui/visible.ts';
import { FindingCards } from './finding-card.tsx';
import type { Row, Survey } from './survey.ts';

const LINK = 'cursor-pointer text-accent hover:underline';

function Losses({ row, survey, host }: { row: Row; survey: Survey; host: HostId | undefined }): ReactNode {
  const losses = [...survey.culprits].filter(([each, culprit]) => culprit !== row && (host ?? each) === each);
  if (losses.length === 0) return null;
  return (
    <Notice severity="error">
      {[...new Set(losses.map(([, culprit]) => culprit))].map((culprit) => (
        <p key={culprit.id ?? ''}>
          Every tool is lost in{' '}
          {losses.flatMap(([each, other]) => (other === culprit ? hostLabel(each) : [])).join(', ')} because
          of{' '}
          <button type="button" className={LINK} onClick={() => select({ item: culprit.id })}>
            {culprit.id === undefined ? 'the server as a whole' : visibleLine(culprit.name.slice(0, 100))}
          </button>
          .
        </p>
      ))}
    </Notice>
  );
}

interface RowFindingsProps {
  server: ServerView;
  row: Row;
  survey: Survey;
  /** Only the findings of this host are shown. */
  host: HostId | undefined;
  onFilter: (rule: string) => void;
}

export function RowFindings({ server, row, survey, host, onFilter }: RowFindingsProps): ReactNode {
  const isServer = row.id === undefined;
  const all = isServer ? survey.findings : row.findings;
  const findings = useMemo(
    () => all.filter(({ verdicts }) => !host || verdicts.some((verdict) => verdict.host === host)),
    [all, host],
  );
  const hasIgnored = survey.ignored.some(
    ({ kind, name }) => isServer || (kind === 'tools' && name === row.name),
  );
  const showTool = (name: string): void =>
    select({ item: survey.tools.find((tool) => tool.name === name)?.id });
  return (
    <section aria-label="Findings" className="flex min-h-0 flex-1 flex-col">
      <div className="flex h-9 shrink-0 items-center gap-2 border-b pr-1.5 pl-3.5">
        <h2 className={`truncate font-semibold ${isServer ? '' : 'font-mono'}`}>
          {visibleLine(row.name.slice(0, 300))}
        </h2>
        <span className="mr-auto shrink-0 text-sm text-muted">
          ~{plural(row.tokens, 'token')}
          {host && ` · only ${hostLabel(host)}`}
        </span>
        {!isServer && (
          <Button size="sm" variant="ghost" onClick={() => select({ tab: 'tools', item: row.id })}>
            Open in Tools
          </Button>
        )}
      </div>
      <div tabIndex={0} className="flex min-h-0 flex-1 flex-col overflow-y-auto">
        <Losses row={row} survey={survey} host={host} />
        <FindingCards findings={findings} server={server} onTool={showTool} onRule={onFilter} />
        {findings.length === 0 && !(isServer && survey.unchecked !== undefined) && (
          <EmptyState icon={CircleCheck} title="No findings">
            No rule found a problem in {isServer ? "this server's definitions" : 'this tool'}
            {host && ` for ${hostLabel(host)}`}
            {hasIgnored && ', apart from what is ignored'}.
          </EmptyState>
        )}
      </div>
    </section>
  );
}
