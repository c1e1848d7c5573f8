import type { ServerView } from '@inspector/api/views';
import type { ListTab } from '@inspector/display/kinds';
import { DEFAULT_CONNECT_TIMEOUT_MS } from '@inspector/protocol/limits';
import { Inbox, Unplug } from 'lucide-react';
import type { ReactNode } from 'react';
import { act } from './actions.ts';
import { select } from '../navigation/selection.ts';
import { Button } from '../ui/button.tsx';
import { EmptyState, Loading } from '../ui/empty-state.tsx';
import { visibleLine } from '../ui/visible.ts';
import { FailureView } from './failure-view.tsx';
import { limitText } from './timeout-menu.tsx';

const TAP_STATES = { connecting: 'waiting', connected: 'live', disconnected: 'ended', failed: 'failed' };

/** A server's state, in a word or two. */
export function stateText({ observed, source, status, isBuilding, launcher }: ServerView): string {
  if (launcher) return `waiting for ${launcher}`;
  if (!observed) return isBuilding ? 'building' : status.state;
  if (observed.progress !== undefined) return `reading ${Math.floor(observed.progress * 100)}%`;
  return source === 'tap' ? TAP_STATES[status.state] : 'recorded';
}

/** Tells a tap or a recording from a connection of the same name. */
export function observedText({ observed, source }: ServerView): string {
  const host = observed?.host?.name;
  return source === 'tap' && host ? `tap · ${visibleLine(host)}` : source;
}

/** In place of the workbench, for a tap or a recording in which nothing was listed. */
export function ObservedState({ server, tab }: { server: ServerView; tab: ListTab }): ReactNode {
  const { observed, status } = server;
  if (observed?.progress !== undefined) return <Loading>Reading the recording…</Loading>;
  if (status.state === 'failed') {
    return (
      <div className="min-h-0 flex-1 overflow-y-auto p-2">
        <FailureView server={server} />
      </div>
    );
  }
  if (status.state === 'connecting')
    return <Loading>Waiting for the handshake between the host and the server…</Loading>;
  return (
    <EmptyState icon={Inbox} title={`No ${tab} ${observed?.isLive ? 'have been' : 'were'} listed`}>
      Only what the client requested is known. Select a call in Protocol to open it here.
    </EmptyState>
  );
}

/** In place of the workbench, for a server that is not connected and has listed nothing. */
export function ServerState({ server }: { server: ServerView }): ReactNode {
  const { state } = server.status;
  if (state === 'failed') {
    return (
      <div className="min-h-0 flex-1 overflow-y-auto p-2">
        <FailureView server={server} />
      </div>
    );
  }
  if (state === 'connecting') {
    if (server.isBuilding) return <Loading>Building {server.name}…</Loading>;
    if (server.launcher)
      return (
        <Loading>
          Waiting for {server.launcher} to start {server.name}…
        </Loading>
      );
    const limit = server.isDebugged ? 0 : (server.config.connectionTimeout ?? DEFAULT_CONNECT_TIMEOUT_MS);
    return (
      <Loading>
        Connecting to {server.name}
        {limit > 0 && `, for up to ${limitText(limit)}`}…
      </Loading>
    );
  }
  const missing = server.requiredVariables.filter(({ optional }) => !optional).map(({ name }) => name);
  const action =
    missing.length > 0 ? (
      <Button variant="primary" onClick={() => select({ tab: 'servers' })}>
        Enter the values
      </Button>
    ) : (
      <Button variant="primary" onClick={() => act(server, 'connect')}>
        Connect
      </Button>
    );
  return (
    <EmptyState icon={Unplug} title={`${server.name} is not connected`} action={action}>
      {missing.length > 0 ? `It needs ${missing.join(', ')}.` : 'Connect to see what it offers.'}
    </EmptyState>
  );
}
