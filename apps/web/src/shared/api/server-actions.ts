import type { ServerView } from '@inspector/api/views';
import type { Settings } from '@inspector/config/server';
import type { ListKind } from '@inspector/protocol/constants';
import { showError } from '../ui/toast.tsx';
import { call, perform } from './client.ts';

let lastAction: Promise<unknown> = Promise.resolve();

/** Two requests may arrive in either order, and a call must not overtake the restart before it. */
export const actionsTaken = (): Promise<unknown> => lastAction;

/** The outcome arrives on the socket; an error is shown as a toast. */
export function act(server: ServerView, action: 'connect' | 'disconnect' | 'restart'): void {
  lastAction = lastAction.then(() => call(`servers.${action}`, { server: server.id })).catch(showError);
}

/** Changes some settings that have a single value, and keeps the rest. A server that must restart for it does. */
export function changeSettings({ id, config }: ServerView, settings: Settings): void {
  const changes = Object.entries(settings).map(([key, to]) => ({
    path: [key],
    from: Reflect.get(config, key),
    to,
  }));
  lastAction = call('servers.edit', { server: id, changes }).catch(showError);
}

export function setWatching(server: ServerView, enabled: boolean): void {
  perform('servers.watch', { server: server.id, enabled });
}

export function refreshLists(server: ServerView, kinds: readonly ListKind[]): void {
  for (const kind of kinds) {
    if (server.lists[kind]) perform('lists.refresh', { server: server.id, kind });
  }
}

export function cancel(server: ServerView, seq: number): void {
  perform('calls.cancel', { server: server.id, seq });
}
