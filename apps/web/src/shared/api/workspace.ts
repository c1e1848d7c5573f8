import type { SocketMessage, WorkspaceView } from '@inspector/api/views';
import { replaceEqualDeep } from '@tanstack/react-query';
import { createStore, useStore } from '../ui/store.ts';

export const workspaceStore = createStore<WorkspaceView | undefined>(undefined);

/** Parts that did not change keep their identity, so a flood of traffic redraws only what shows it. */
export function applyMessage(message: SocketMessage): void {
  const known = workspaceStore.get();
  if (message.type === 'workspace') {
    workspaceStore.set(replaceEqualDeep(known, message.workspace));
  } else if (known) {
    const changed = new Map(message.servers.map((server) => [server.id, server]));
    const servers = known.servers.map((server) => replaceEqualDeep(server, changed.get(server.id) ?? server));
    workspaceStore.set({ ...known, servers });
  }
}

export function useWorkspace(): WorkspaceView {
  const workspace = useStore(workspaceStore);
  if (!workspace) throw new Error('The workspace was read before it arrived.');
  return workspace;
}
