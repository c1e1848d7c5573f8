import type { ServerView } from '@inspector/api/views';
import { DEFAULT_CONNECT_TIMEOUT_MS } from '@inspector/protocol/limits';
import { Unplug } from 'lucide-react';
import type { ReactNode } from 'react';
import { act } from '../api/server-actions.ts';
import { FailureView } from './failure-view.tsx';
import { select } from '../navigation/selection.ts';
import { Button } from '../ui/button.tsx';
import { EmptyState, Loading } from '../ui/empty-state.tsx';
import { limitText } from './timeout-menu.tsx';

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
    const limit = server.config.connectionTimeout ?? DEFAULT_CONNECT_TIMEOUT_MS;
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
