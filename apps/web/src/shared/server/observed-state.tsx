import type { ListTab } from '@inspector/display/kinds';
import type { ServerView } from '@inspector/api/views';
import { Inbox } from 'lucide-react';
import type { ReactNode } from 'react';
import { FailureView } from './failure-view.tsx';
import { EmptyState, Loading } from '../ui/empty-state.tsx';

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
    return <Loading>Waiting for the host and the server to shake hands…</Loading>;
  return (
    <EmptyState icon={Inbox} title={`No ${tab} ${observed?.isLive ? 'have been' : 'were'} listed`}>
      Only what the client asked for is known here. Protocol has every call, and opens it in this pane.
    </EmptyState>
  );
}
