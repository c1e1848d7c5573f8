import type { ServerView } from '@inspector/api/views';
import { targetText } from '@inspector/display/target-text';
import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { perform } from '../../shared/api/client.ts';
import { useWorkspace } from '../../shared/api/workspace.ts';
import { FailureView } from '../../shared/server/failure-view.tsx';
import { stateText } from '../../shared/server/server-state.tsx';
import { Button } from '../../shared/ui/button.tsx';
import { Facts, Section } from '../../shared/ui/fields.tsx';
import { Notice } from '../../shared/ui/finding-list.tsx';
import { StatusDot } from '../../shared/ui/labels.tsx';
import { visible, visibleLine } from '../../shared/ui/visible.ts';
import { HandshakeView, membersOf } from './handshake-view.tsx';
import { MockSection } from './mock-section.tsx';
import { ProcessView } from './settings-view.tsx';

function HostView({ server: { observed } }: { server: ServerView }): ReactNode {
  const { infoJson, capabilitiesJson } = observed?.host ?? {};
  const capabilities = membersOf(capabilitiesJson ?? '{}');
  if (!observed?.host) {
    return (
      <Section title="Host">
        <p className="text-sm text-muted">No host has said who it is.</p>
      </Section>
    );
  }
  return (
    <>
      <Section title="Host">
        <Facts facts={infoJson === undefined ? [['name', 'not given']] : membersOf(infoJson)} />
      </Section>
      <Section title="Host's capabilities">
        {capabilities.length > 0 ? (
          <Facts facts={capabilities} />
        ) : (
          <p className="text-sm text-muted">The host declares none.</p>
        )}
      </Section>
    </>
  );
}

/** The Servers tab's details of a tap or an opened recording. */
export function ObservedDetails({ server }: { server: ServerView }): ReactNode {
  const { platform } = useWorkspace();
  const { id, name, status, handshake, warnings, config, observed, source } = server;
  return (
    <section aria-label="Server details" className="flex min-h-0 flex-1 flex-col">
      <div className="flex h-9 shrink-0 items-center gap-2 border-b pr-1.5 pl-4">
        <StatusDot status={status} />
        <h2 className="truncate font-semibold">{visibleLine(name)}</h2>
        <span role="status" className="mr-auto text-sm text-muted">
          {stateText(server)}
        </span>
        <Button
          size="sm"
          icon={X}
          title={
            observed?.isLive
              ? 'Stop showing it. The tap keeps running.'
              : 'Stop showing it. Its file is kept.'
          }
          onClick={() => perform('servers.remove', { server: id })}
        >
          Close
        </Button>
      </div>
      <div role="group" aria-label="About the server" tabIndex={0} className="min-h-0 flex-1 overflow-y-auto">
        {warnings.map((warning) => (
          <Notice key={warning} severity="warning">
            {visible(warning)}
          </Notice>
        ))}
        <div className="border-b empty:hidden">
          <FailureView server={server} />
        </div>
        <HostView server={server} />
        {handshake && <HandshakeView handshake={handshake} isCurrent />}
        <Section title={source === 'tap' ? 'Tap' : 'Recording'}>
          <Facts
            facts={[
              [config.type === 'stdio' ? 'Command' : 'URL', targetText(config, platform) || undefined],
              ['Started', observed?.started && new Date(observed.started).toLocaleString()],
              ['File', observed?.path],
            ]}
          />
        </Section>
        <ProcessView server={server} />
        <MockSection server={server} />
      </div>
    </section>
  );
}
