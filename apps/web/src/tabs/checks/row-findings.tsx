import { hostLabel, type HostId } from '@inspector/hosts/ids';
import { worstFirst } from '@inspector/checks/hosts/review';
import { plural } from '@inspector/display/format';
import type { Severity } from '@inspector/protocol/finding';
import { CircleCheck } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { select } from '../../shared/navigation/selection.ts';
import { Button } from '../../shared/ui/button.tsx';
import { EmptyState } from '../../shared/ui/empty-state.tsx';
import { Notice, SeverityIcon } from '../../shared/ui/finding-list.tsx';
import { visibleLine } from '../../shared/ui/visible.ts';
import { FindingCards } from './finding-card.tsx';
import type { Row, Survey } from './survey.ts';

const LINK = 'cursor-pointer text-accent hover:underline';

interface Tally {
  rule: string;
  severity: Severity;
  tools: Row[];
}

function talliesOf({ tools }: Survey): Tally[] {
  const tallies = new Map<string, Tally>();
  for (const tool of tools) {
    for (const { rule, severity } of tool.findings) {
      const tally = tallies.get(rule) ?? { rule, severity, tools: [] };
      tallies.set(rule, tally);
      if (severity === 'error') tally.severity = severity;
      if (tally.tools.at(-1) !== tool) tally.tools.push(tool);
    }
  }
  return worstFirst([...tallies.values()]);
}

function RuleTallies({ survey, onFilter }: { survey: Survey; onFilter: (rule: string) => void }): ReactNode {
  const tallies = useMemo(() => talliesOf(survey), [survey]);
  return (
    <ul aria-label="Findings by rule" className="py-1.5">
      {tallies.map(({ rule, severity, tools }) => (
        <li key={rule} className="mx-1.5 flex">
          <button
            type="button"
            onClick={() => {
              onFilter(rule);
              select({ item: tools[0]?.id });
            }}
            className="flex h-7 min-w-0 flex-1 cursor-pointer items-center gap-2 rounded-md px-2 hover:bg-hover"
          >
            <SeverityIcon severity={severity} /> <code className="shrink-0 text-sm">{rule}</code>{' '}
            <span className="min-w-0 flex-1 truncate text-left text-sm text-muted">
              {visibleLine(
                tools
                  .slice(0, 8)
                  .map(({ name }) => name.slice(0, 100))
                  .join(', '),
              )}
            </span>{' '}
            <span className="shrink-0 text-sm text-muted tabular-nums">{plural(tools.length, 'tool')}</span>
          </button>
        </li>
      ))}
    </ul>
  );
}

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
  row: Row;
  survey: Survey;
  /** Only the findings of this host are shown. */
  host: HostId | undefined;
  onFilter: (rule: string) => void;
}

export function RowFindings({ row, survey, host, onFilter }: RowFindingsProps): ReactNode {
  const isServer = row.id === undefined;
  const findings = row.findings.filter(
    ({ verdicts }) => !host || verdicts.some((verdict) => verdict.host === host),
  );
  const isEmpty = isServer ? survey.findings.length === 0 : findings.length === 0;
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
        <FindingCards findings={findings} />
        {isServer && <RuleTallies survey={survey} onFilter={onFilter} />}
        {isEmpty && !(isServer && survey.unchecked !== undefined) && (
          <EmptyState icon={CircleCheck} title="No findings">
            No rule found a problem in {isServer ? "this server's definitions" : 'this tool'}.
          </EmptyState>
        )}
      </div>
    </section>
  );
}
