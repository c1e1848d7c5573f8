import { KeyRound, Unplug } from 'lucide-react';
import type { ReactNode } from 'react';
import { addressOf, type Link } from '../shared/api/session.ts';
import { useWorkspace } from '../shared/api/workspace.ts';
import { EmptyState, Loading } from '../shared/ui/empty-state.tsx';
import { Notice } from '../shared/ui/finding-list.tsx';

/** The whole page, while it has nothing from the backend. */
export function Gate({ link }: { link: Link }): ReactNode {
  if (link.state === 'offline' && link.isSocketBlocked) {
    return (
      <EmptyState icon={Unplug} title="The page’s WebSocket is blocked">
        Inspector answers requests, but no WebSocket to <code>{addressOf('/api/events')}</code> opens. A proxy
        in between must pass on the Upgrade, Connection and Sec-WebSocket-Protocol headers. This page keeps
        trying.
      </EmptyState>
    );
  }
  if (link.state === 'offline') {
    return (
      <EmptyState icon={Unplug} title="Inspector cannot be reached">
        Check that it is still running. This page keeps trying.
      </EmptyState>
    );
  }
  if (link.state !== 'refused') return <Loading />;
  if (link.reason !== undefined) {
    return (
      <EmptyState icon={KeyRound} title="Inspector refused this page">
        {link.reason}
      </EmptyState>
    );
  }
  return (
    <EmptyState icon={KeyRound} title="Open the URL that Inspector printed in the terminal">
      <p>This tab has no valid token. Each launch creates a new token. It is only in the printed URL:</p>
      <code className="mt-3 block rounded-md border bg-panel px-3 py-2 text-xs">
        {addressOf('/')}?MCP_INSPECTOR_API_TOKEN=…
      </code>
    </EmptyState>
  );
}

/** Over a page that has lost the backend, and stays readable. */
export function LinkBanner({ link }: { link: Link }): ReactNode {
  const { isBackground } = useWorkspace();
  return (
    <div role="alert">
      {link.state === 'offline' && isBackground && (
        <Notice severity="warning">
          <b className="font-semibold">This background Inspector no longer answers.</b> It ends when its last
          server is stopped. After the next <code>connect</code>, <code>inspector @NAME open</code> prints a
          new address. Your drafts and its recordings are kept.
        </Notice>
      )}
      {link.state === 'offline' && !isBackground && (
        <Notice severity="warning">
          <b className="font-semibold">Inspector cannot be reached.</b> The page shows the last known state.
          Your drafts are kept, and the page reconnects automatically.
        </Notice>
      )}
      {link.state === 'refused' && (
        <Notice severity="error">
          <b className="font-semibold">This tab is out of date and sends nothing.</b>{' '}
          {link.reason ??
            'Inspector was launched again: open the URL that it printed. Your drafts will be there.'}
        </Notice>
      )}
    </div>
  );
}
