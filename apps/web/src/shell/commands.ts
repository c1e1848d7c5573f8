import type { ServerView } from '@inspector/api/views';
import { LIST_KINDS } from '@inspector/protocol/constants';
import { act, refreshLists, setWatching } from '../shared/api/server-actions.ts';
import { authCommands } from '../shared/server/sign-in.tsx';
import { PING } from '../shared/calls/outgoing.ts';
import { send } from '../shared/calls/send-message.ts';
import { showError } from '../shared/ui/toast.tsx';
import type { Tab } from '../shared/ui/tabs.tsx';
import { dockMonitor, unfillMonitor } from '../shared/navigation/dock.ts';
import { select, type Selection, type TabName } from '../shared/navigation/selection.ts';
import { isRunning } from './server-bar.tsx';
import { handlerOf, SHORTCUTS } from '../shared/ui/shortcuts.ts';

/** A line of the palette. */
export interface Command {
  name: string;
  /** What it is: an action, a server, a tool. */
  sort: string;
  key?: string;
  title?: string;
  description?: string;
  keys?: readonly string[];
  perform: () => void;
}

const MONITOR_PANES = ['Protocol', 'Console', 'Network', 'Logs', 'Problems'];

export function goTo(selection: Selection): void {
  unfillMonitor();
  select(selection);
}

function serverActions(server: ServerView): Omit<Command, 'sort'>[] {
  const { watch, config } = server;
  return [
    isRunning(server)
      ? { name: 'Disconnect', perform: () => act(server, 'disconnect') }
      : { name: 'Connect', perform: () => act(server, 'connect') },
    ...(config.type === 'stdio' || watch
      ? [{ name: watch ? 'Stop watching files' : 'Watch files', perform: () => setWatching(server, !watch) }]
      : []),
    {
      name: 'Ping the server',
      perform: () => {
        // The modern era has no ping, and this is the one request that every server of it answers.
        const method = server.handshake?.era === 'modern' ? 'server/discover' : 'ping';
        send(server, { ...PING, method }).catch(showError);
      },
    },
    { name: 'Refresh the lists', perform: () => refreshLists(server, LIST_KINDS) },
    ...authCommands(server),
  ];
}

function monitorActions(): Omit<Command, 'sort'>[] {
  return [
    ...MONITOR_PANES.map((pane) => ({
      name: `Show ${pane}`,
      perform: () => select({ pane: pane.toLowerCase() }),
    })),
    { name: 'Dock the monitor right', perform: () => dockMonitor('right') },
    { name: 'Dock the monitor below', perform: () => dockMonitor('below') },
  ];
}

export function actionsOf(server: ServerView | undefined, tabs: Tab<TabName>[]): Command[] {
  const shortcuts = (['run', 'cancel', 'restart', 'saveTest', 'monitor', 'help'] as const).flatMap((name) => {
    const perform = handlerOf(name);
    return perform ? [{ name: SHORTCUTS[name].does, keys: SHORTCUTS[name].keys, perform }] : [];
  });
  return [
    ...shortcuts,
    ...tabs.map(({ value, label }) => ({ name: `Show ${label}`, perform: () => goTo({ tab: value }) })),
    ...(server && !server.observed ? serverActions(server) : []),
    ...(server ? monitorActions() : []),
  ].map((action) => ({ ...action, sort: 'action' }));
}
