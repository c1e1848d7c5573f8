// What each host did with the chosen tool, or with the server.

import type { HostRunFinding, HostRunSummary, HostTool, ToolText } from '@inspector/api/host-runs';
import type { ServerView } from '@inspector/api/views';
import { grouped } from '@inspector/checks/tokens';
import { dropText, hostTitle, toolCounts } from '@inspector/display/host-run-text';
import { objectText } from '@inspector/json/text';
import { type ReactNode, useState } from 'react';
import { useCall } from '../../shared/api/query.ts';
import { ChangeItems, RunState, Statement, TrafficButton } from '../../shared/hosts/run-parts.tsx';
import { Button } from '../../shared/ui/button.tsx';
import { ErrorNotice } from '../../shared/ui/finding-list.tsx';
import { visibleLine } from '../../shared/ui/visible.ts';
import { DiffView } from '../../shared/viewers/diff-view.tsx';
import { JsonView } from '../../shared/viewers/json-view.tsx';
import { IgnoreDialog } from './ignore-dialog.tsx';
import { StatusBadge } from './real-hosts-grid.tsx';

interface RunProps {
  server: ServerView;
  run: HostRunSummary;
}

function Section({
  run,
  heading,
  children,
}: {
  run: HostRunSummary;
  heading: ReactNode;
  children: ReactNode;
}): ReactNode {
  const title = visibleLine(hostTitle(run));
  return (
    <section aria-label={title} className="flex shrink-0 flex-col gap-1 border-b px-3 py-1.5">
      <div className="flex min-h-6 items-center gap-2">
        <h2 className="shrink-0 font-medium">{title}</h2>
        {heading}
      </div>
      {children}
    </section>
  );
}

const Measure = ({ children }: { children: ReactNode }): ReactNode => (
  <span className="mr-auto truncate text-sm text-muted tabular-nums">{children}</span>
);

export function ServerDetails({ server, run }: RunProps): ReactNode {
  const { state, tools, tokens, common, deferral, instructions, findings } = run;
  const heading = (
    <>
      <Measure>{state === 'done' && `${toolCounts(tools)} · about ${grouped(tokens)} tokens`}</Measure>
      <TrafficButton server={server} run={run} />
    </>
  );
  return (
    <Section run={run} heading={heading}>
      <ul className="empty:hidden">
        {common.length > 0 && (
          <Statement severity="info">{`Every tool: ${common.map(({ means }) => means).join(' ')}`}</Statement>
        )}
        {run.lateStart && <Statement severity="info">{run.lateStart}</Statement>}
        {deferral && <Statement severity="info">{deferral.means}</Statement>}
        {instructions && (
          <Statement severity={instructions.status === 'cut' ? 'warning' : 'info'}>
            {instructions.means}
          </Statement>
        )}
        {findings
          .filter(({ rule }) => !rule.startsWith('host-'))
          .map(({ severity, message }, index) => (
            <Statement key={index} severity={severity}>{`In its traffic: ${message}`}</Statement>
          ))}
      </ul>
      <RunState run={run} />
    </Section>
  );
}

const jsonOf = ({ name, description, inputSchema }: ToolText): string =>
  objectText(
    Object.entries({ name: JSON.stringify(name), description: JSON.stringify(description), inputSchema }),
  );

function OneTool({ server, run, tool }: RunProps & { tool: HostTool }): ReactNode {
  const [isWhole, setWhole] = useState(false);
  const [ignoring, setIgnoring] = useState<HostRunFinding>();
  const finding = run.findings.find(({ name }) => name === tool.name);
  const ignored = run.ignored.find(({ name }) => name === tool.name);
  const { sent, expected, changes, status, tokens, isAppOnly } = tool;
  const heading = (
    <>
      <StatusBadge
        tool={{ ...tool, isIgnored: ignored !== undefined, hasLoss: changes.some(({ isLoss }) => isLoss) }}
      />
      <Measure>{sent && `${visibleLine(sent.name)} · about ${grouped(tokens)} tokens`}</Measure>
      {finding && (
        <Button size="sm" variant="ghost" onClick={() => setIgnoring(finding)}>
          Ignore…
        </Button>
      )}
      {sent && (
        <Button size="sm" variant="ghost" aria-expanded={isWhole} onClick={() => setWhole(!isWhole)}>
          As the model gets it
        </Button>
      )}
    </>
  );
  let body: ReactNode;
  if (sent && isWhole) body = <JsonView text={jsonOf(sent)} />;
  else if (sent && expected && status === 'changed')
    body = (
      <DiffView
        before={jsonOf(expected)}
        after={jsonOf(sent)}
        beforeLabel="Server, with the changes to every tool"
        afterLabel="Model"
      />
    );
  return (
    <Section run={run} heading={heading}>
      <ul className="empty:hidden">
        {!sent && (
          <Statement severity={isAppOnly || tool.isUnlisted ? 'info' : 'error'}>{dropText(tool)}</Statement>
        )}
        <ChangeItems changes={changes} />
        {ignored && <Statement severity="info">{`Ignored: ${ignored.reason}`}</Statement>}
      </ul>
      {ignoring && <IgnoreDialog server={server} group={[ignoring]} onClose={() => setIgnoring(undefined)} />}
      {!sent && !isAppOnly && <RunState run={run} />}
      {body && <div className="mb-1 rounded border">{body}</div>}
    </Section>
  );
}

export function ToolDetails({ server, run, name }: RunProps & { name: string }): ReactNode {
  const { data, error } = useCall(
    'hostRuns.tool',
    { server: server.id, host: run.host, name },
    server.revisions.hostRuns,
  );
  return (
    <>
      <ErrorNotice error={error} />
      {data?.map((tool, index) => (
        <OneTool key={index} server={server} run={run} tool={tool} />
      ))}
    </>
  );
}
