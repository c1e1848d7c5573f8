// What the Real hosts view and the dialog of a call both show of a run.

import type { HostChange, HostRunSummary, RunnableHost } from '@inspector/api/host-runs';
import type { ServerView } from '@inspector/api/views';
import { hostLabel } from '@inspector/hosts/ids';
import { ArrowLeftRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../ui/button.tsx';
import { CopyButton } from '../ui/copy-button.tsx';
import { Spinner } from '../ui/empty-state.tsx';
import { SeverityIcon } from '../ui/finding-list.tsx';
import { visible } from '../ui/visible.ts';
import { showTraffic } from './runs.ts';

const MOST_CHANGES = 100;

export function Statement({
  severity,
  children,
}: {
  severity: 'error' | 'warning' | 'info';
  children: string;
}): ReactNode {
  return (
    <li className="flex items-start gap-2">
      <SeverityIcon severity={severity} className="mt-[3.5px]" />
      <span className="min-w-0 wrap-anywhere whitespace-pre-wrap">{visible(children)}</span>
    </li>
  );
}

/** The items of a list, with losses first. */
export function ChangeItems({ changes }: { changes: readonly HostChange[] }): ReactNode {
  const sorted = changes.toSorted((a, b) => Number(b.isLoss) - Number(a.isLoss));
  return (
    <>
      {sorted.slice(0, MOST_CHANGES).map(({ means, isLoss }, index) => (
        <Statement key={index} severity={isLoss ? 'warning' : 'info'}>
          {means}
        </Statement>
      ))}
      {changes.length > MOST_CHANGES && (
        <Statement severity="info">{`And ${changes.length - MOST_CHANGES} more.`}</Statement>
      )}
    </>
  );
}

/** Its progress or why it has no result, and what the host printed. */
export function RunState({ run: { state, message, hint, output } }: { run: HostRunSummary }): ReactNode {
  if (state === 'running') {
    return (
      <p className="flex items-center gap-2 text-muted">
        <Spinner />
        {visible(message ?? 'Waiting for its turn')}…
      </p>
    );
  }
  return (
    <>
      {state !== 'done' && (
        <ul>
          <Statement severity={state === 'stopped' ? 'info' : 'error'}>
            {[message, hint].filter(Boolean).join('\n')}
          </Statement>
        </ul>
      )}
      {output && (
        <details open={state !== 'done'}>
          <summary className="cursor-pointer text-sm text-muted">What the host printed</summary>
          <pre
            tabIndex={0}
            className="mt-1 max-h-48 overflow-y-auto rounded border bg-panel p-2 text-sm wrap-anywhere whitespace-pre-wrap"
          >
            {visible(output)}
          </pre>
        </details>
      )}
    </>
  );
}

export function TrafficButton({
  server,
  run,
  row,
}: {
  server: ServerView;
  run: HostRunSummary;
  row?: number;
}): ReactNode {
  return (
    run.hasTraffic && (
      <Button
        size="sm"
        variant="ghost"
        icon={ArrowLeftRight}
        onClick={() => showTraffic(server, run.host, row)}
      >
        Show traffic
      </Button>
    )
  );
}

export function MissingHosts({ hosts }: { hosts: readonly RunnableHost[] }): ReactNode {
  const missing = hosts.filter(({ isInstalled }) => !isInstalled);
  if (missing.length === 0) return null;
  return (
    <section aria-label="Not installed" className="px-3 py-2 text-left">
      <h2 className="font-medium">Not installed</h2>
      <ul className="text-sm">
        {missing.map(({ host, install }) => (
          <li key={host} className="flex items-center gap-2">
            <span className="w-24 shrink-0">{hostLabel(host)}</span>
            <code className="truncate text-muted">{install}</code>
            <CopyButton label={`Copy the command that installs ${hostLabel(host)}`} text={install} />
          </li>
        ))}
      </ul>
    </section>
  );
}
