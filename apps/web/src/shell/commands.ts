import type { ServerView } from '@inspector/api/views';
import { runsCommands } from '@inspector/config/server';
import { LIST_KINDS } from '@inspector/protocol/constants';
import { PING } from '../shared/calls/outgoing.ts';
import { sendMessage } from '../shared/calls/send.ts';
import { dockMonitor } from '../shared/navigation/dock.ts';
import { goTo, select, type TabId } from '../shared/navigation/selection.ts';
import type { Tab } from '../shared/navigation/tab.ts';
import { act, isRunning, refreshLists, setWatching } from '../shared/server/actions.ts';
import { authCommands } from '../shared/server/sign-in.tsx';
import { handlerOf, SHORTCUTS } from '../shared/ui/shortcuts.ts';
import { showError } from '../shared/ui/toast.tsx';
import { PANES } from './monitor/monitor.tsx';

/** A line of the palette. */
export interface Command {
  name: string;
  /** What it is: an action, a server, a tool. */
  kind: string;
  key?: string;
  title?: string;
  description?: string;
  keys?: readonly string[];
  perform: () => void;
}

function serverActions(server: ServerView): Omit<Command, 'kind'>[] {
  const { watch, config } = server;
  return [
    isRunning(server)
      ? { name: 'Disconnect', perform: () => act(server, 'disconnect') }
      : { name: 'Connect', perform: () => act(server, 'connect') },
    ...(runsCommands(config) || watch
      ? [{ name: watch ? 'Stop watching files' : 'Watch files', perform: () => setWatching(server, !watch) }]
      : []),
    {
      name: 'Ping the server',
      perform: () => {
        // The modern era has no ping, and this is the one request that every server of it answers.
        const method = server.handshake?.era === 'modern' ? 'server/discover' : 'ping';
        sendMessage(server, { ...PING, method }).catch(showError);
      },
    },
    { name: 'Refresh the lists', perform: () => refreshLists(server, LIST_KINDS) },
    ...authCommands(server),
  ];
}

function monitorActions(): Omit<Command, 'kind'>[] {
  return [
    ...PANES.map(({ id, title }) => ({ name: `Show ${title}`, perform: () => select({ pane: id }) })),
    { name: 'Dock the monitor right', perform: () => dockMonitor('right') },
    { name: 'Dock the monitor below', perform: () => dockMonitor('below') },
  ];
}

export function actionsOf(server: ServerView | undefined, tabs: Tab<TabId>[]): Command[] {
  const shortcuts = (['run', 'cancel', 'restart', 'saveTest', 'monitor', 'help'] as const).flatMap((name) => {
    const perform = handlerOf(name);
    return perform ? [{ name: SHORTCUTS[name].label, keys: SHORTCUTS[name].keys, perform }] : [];
  });
  return [
    ...shortcuts,
    ...tabs.flatMap(({ id: tab, title, views = [] }) => [
      { name: `Show ${title}`, perform: () => goTo({ tab }) },
      ...views
        .filter(({ shows }) => !server || (shows?.(server, false) ?? true))
        .map((view) => ({ name: `Show ${view.title}`, perform: () => goTo({ tab, view: view.id }) })),
    ]),
    ...(server && !server.observed ? serverActions(server) : []),
    ...(server ? monitorActions() : []),
  ].map((action) => ({ ...action, kind: 'action' }));
}
