import type { ServerView, WorkspaceView } from '@inspector/api/views';
import type { Destination, Selection, TabId } from '../shared/navigation/selection.ts';
import type { Tab } from '../shared/navigation/tab.ts';
import { appsTab } from '../tabs/apps/tab.ts';
import { authTab } from '../tabs/auth/tab.ts';
import { chatTab } from '../tabs/chat/tab.ts';
import { checksTab } from '../tabs/checks/tab.tsx';
import { eventsTab } from '../tabs/events/tab.ts';
import { promptsTab } from '../tabs/prompts/tab.ts';
import { resourcesTab } from '../tabs/resources/tab.tsx';
import { serversTab } from '../tabs/servers/tab.tsx';
import { tasksTab } from '../tabs/tasks/tab.ts';
import { testsTab } from '../tabs/tests/tab.ts';
import { toolsTab } from '../tabs/tools/tab.ts';
import { PANES } from './monitor/monitor.tsx';

/** In the order of the header. */
const TABS = [
  toolsTab,
  resourcesTab,
  promptsTab,
  eventsTab,
  tasksTab,
  appsTab,
  checksTab,
  testsTab,
  chatTab,
  authTab,
  serversTab,
];

// Lets the layers below name a tab without importing this list.
declare module '../shared/navigation/selection.ts' {
  interface Register {
    tab: (typeof TABS)[number]['id'];
  }
}

/** A link may give a view or a monitor pane as its `tab`. */
function spelledOut(selection: Selection): Selection {
  const named = ({ id }: { id: string }): boolean => id === selection.tab;
  if (PANES.some(named)) return { ...selection, tab: undefined, pane: selection.tab };
  const owner = TABS.find(({ views }) => views?.some(named));
  return owner && !TABS.some(named) ? { ...selection, tab: owner.id, view: selection.tab } : selection;
}

interface Place {
  server: ServerView | undefined;
  tab: Tab<TabId>;
  /** Those that the server has. */
  tabs: Tab<TabId>[];
  /** What to change in the selection, if it names no place or one that does not exist. */
  correction?: Destination;
}

/** The existing place that is nearest to the selection. */
export function placeOf({ servers, launched }: WorkspaceView, given: Selection): Place {
  const selection = spelledOut(given);
  const withId = (id: string | undefined): ServerView | undefined =>
    servers.find((server) => server.id === id);
  const inUse =
    withId(selection.server) ??
    withId(launched) ??
    servers.find(({ status }) => status.state === 'connected');
  const server = inUse ?? servers[0];
  const tabs = server
    ? TABS.filter(({ id, shows }: Tab) => shows?.(server, id === selection.tab) ?? true)
    : [serversTab];
  const tab = tabs.find(({ id }) => id === selection.tab) ?? (inUse && tabs[0]) ?? serversTab;
  if (given.server === server?.id && given.tab === tab.id) return { server, tab, tabs };

  // A link may leave out the server or the tab. If it names one that is gone, the rest of it is void.
  const isLost = (selection.server ?? server?.id) !== server?.id || (selection.tab ?? tab.id) !== tab.id;
  const kept = isLost ? { ...selection, item: undefined, run: undefined, row: undefined } : selection;
  return { server, tab, tabs, correction: { ...kept, server: server?.id, tab: tab.id } };
}
