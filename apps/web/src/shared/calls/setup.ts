import type { SetupCall } from '@inspector/api/results';
import type { ServerView } from '@inspector/api/views';
import { call } from '../api/client.ts';
import { useCall } from '../api/query.ts';
import { showError } from '../ui/toast.tsx';
import { consentToTools } from './consent.tsx';

/** The backend holds them, so that every tab and command waits for the same calls. */
export function useSetup({ id, revisions }: ServerView): SetupCall[] {
  return (
    useCall('setup.list', revisions.setup === undefined ? null : { server: id }, revisions.setup).data ?? []
  );
}

export function addSetup(
  server: ServerView,
  row: number,
  { method, name }: { method?: string; name?: string },
): void {
  void consentToTools(server, method === 'tools/call' ? [name] : [])
    .then((isAllowed) => (isAllowed ? call('setup.add', { server: server.id, row }) : undefined))
    .catch(showError);
}
