import type { ServerView } from '@inspector/api/views';
import type { InputOf } from '@inspector/workspace/operations';
import { call } from '../api/client.ts';
import { workspaceStore } from '../api/workspace.ts';
import { select, type TabId } from '../navigation/selection.ts';

/** The socket may announce a new server after the request that made it is answered. */
export function showWhenKnown(
  matches: (server: ServerView) => boolean,
  tab: TabId = 'servers',
): Promise<void> {
  return new Promise((resolve) => {
    const look = (): void => {
      const server = workspaceStore.get()?.servers.findLast(matches);
      if (!server) return;
      stop();
      select({ server: server.id, tab });
      resolve();
    };
    const stop = workspaceStore.subscribe(look);
    look();
  });
}

export async function addServer(
  input: InputOf<'servers.add'>,
  connect: boolean,
  tab?: TabId,
): Promise<ServerView> {
  const added = await call('servers.add', input);
  const { id } = added;
  if (connect) await call('servers.connect', { server: id });
  await showWhenKnown((server) => server.id === id, tab);
  return added;
}

export async function duplicateServer(original: ServerView): Promise<void> {
  const { id } = await call('servers.duplicate', { server: original.id });
  await showWhenKnown((server) => server.id === id);
}

export const isRunning = ({ status }: ServerView): boolean =>
  status.state === 'connected' || status.state === 'connecting';

export const lacksValues = ({ requiredVariables }: ServerView): boolean =>
  requiredVariables.some(({ optional }) => !optional);
