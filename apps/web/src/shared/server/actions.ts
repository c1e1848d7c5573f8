import type { ServerView } from '@inspector/api/views';
import type { Settings } from '@inspector/config/server';
import { HEADER_BYTES, readHeader } from '@inspector/events/header';
import type { ListKind } from '@inspector/protocol/constants';
import type { InputOf } from '@inspector/workspace/operations';
import { call, perform, uploadRecording } from '../api/client.ts';
import { workspaceStore } from '../api/workspace.ts';
import { unfillMonitor } from '../navigation/dock.ts';
import { select, type TabId } from '../navigation/selection.ts';
import { showError } from '../ui/toast.tsx';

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

function show({ id }: ServerView): Promise<void> {
  unfillMonitor();
  return showWhenKnown((server) => server.id === id, 'tools');
}

export async function openSaved(name: string): Promise<void> {
  await show(await call('recordings.open', { name }));
}

/** A file that is not a recording is refused before it is sent, however large it is. */
export async function openFile(file: File): Promise<void> {
  readHeader(new Uint8Array(await file.slice(0, HEADER_BYTES).arrayBuffer()), file.name);
  await show(await uploadRecording(file));
}
