import type { EditInput, ServerView } from '@inspector/api/views';
import type { ListKind } from '@inspector/protocol/constants';
import type { Settings } from '@inspector/config/server';
import { showError } from '../ui/toast.tsx';
import { api, serverPath } from './client.ts';

let lastAction: Promise<void> = Promise.resolve();

/** Two requests may arrive in either order, and a call must not overtake the restart before it. */
export const actionsTaken = (): Promise<void> => lastAction;

/** The outcome arrives on the socket; a refusal is shown as a toast. */
export function act(server: ServerView, action: 'connect' | 'disconnect' | 'restart'): void {
  lastAction = lastAction.then(() => api('POST', serverPath(server.id, action))).catch(showError);
}

/** Changes some settings that have a single value, and keeps the rest. A server that must restart for it does. */
export function changeSettings({ id, config }: ServerView, settings: Settings): void {
  const input: EditInput = {
    changes: Object.entries(settings).map(([key, to]) => ({
      path: [key],
      from: Reflect.get(config, key),
      to,
    })),
  };
  lastAction = api('POST', serverPath(id, 'edit'), input).catch(showError);
}

export function setWatching(server: ServerView, enabled: boolean): void {
  api('POST', serverPath(server.id, 'watch'), { enabled }).catch(showError);
}

export function refreshLists(server: ServerView, kinds: readonly ListKind[]): void {
  for (const kind of kinds) {
    if (server.lists[kind]) api('POST', serverPath(server.id, `lists/${kind}/refresh`)).catch(showError);
  }
}

export function cancel(server: ServerView, seq: number): void {
  api('POST', serverPath(server.id, `rows/${seq}/cancel`)).catch(showError);
}
