import { LIST_TABS, TAB_LISTS } from '@inspector/display/kinds';
import type { ServerView, WorkspaceView } from '@inspector/api/views';
import { hasTasks } from '@inspector/protocol/task';
import { showsApps } from '../shared/apps/with-app.tsx';
import type { Tab } from '../shared/ui/tabs.tsx';
import type { Selection, TabName } from '../shared/navigation/selection.ts';

const TAB_LABELS: Record<TabName, string> = {
  servers: 'Servers',
  tools: 'Tools',
  resources: 'Resources',
  prompts: 'Prompts',
  tasks: 'Tasks',
  apps: 'Apps',
  checks: 'Checks',
  tests: 'Tests',
  chat: 'Chat',
  timeline: 'Timeline',
  auth: 'Auth',
  recordings: 'Recordings',
};

/** A capability that the server lacks has no tab. Until it has said which it has, Tools shows how it is getting on. */
function tabsOf(server: ServerView | undefined, wanted: TabName | undefined): Tab<TabName>[] {
  const tabs: Tab<TabName>[] = [{ value: 'servers', label: TAB_LABELS.servers }];
  const add = (value: TabName, tone?: 'warn'): Tab<TabName>[] => {
    tabs.push({ value, label: TAB_LABELS[value], tone });
    return tabs;
  };
  if (!server) return add('recordings');
  for (const value of LIST_TABS) {
    const lists = TAB_LISTS[value].flatMap((kind) => server.lists[kind] ?? []);
    const count = lists.reduce((sum, list) => sum + list.count, 0);
    const isCounted = count > 0 || lists.some(({ loading }) => !loading);
    const isOpen = !server.handshake || server.observed !== undefined;
    const mayCome = isOpen && (value === 'tools' || value === wanted);
    const tone = lists.some(({ error }) => error !== undefined) ? 'warn' : undefined;
    if (lists.length > 0 || mayCome)
      tabs.push({ value, label: TAB_LABELS[value], count: isCounted ? count : undefined, tone });
  }
  if (server.taskCount > 0 || hasTasks(server.handshake))
    tabs.push({ value: 'tasks', label: TAB_LABELS.tasks, count: server.taskCount || undefined });
  const mayHaveApps = wanted === 'apps' && (!server.handshake || server.lists.tools?.loading);
  if (!server.observed && showsApps(server) && (server.appCount > 0 || mayHaveApps))
    tabs.push({ value: 'apps', label: TAB_LABELS.apps, count: server.appCount || undefined });
  add('checks');
  if (!server.observed) add('tests');
  if (!server.observed) add('chat');
  add('timeline');
  if (!server.observed && server.config.type !== 'stdio')
    add('auth', server.auth?.need === undefined ? undefined : 'warn');
  return add('recordings');
}

interface Place {
  server: ServerView | undefined;
  tab: TabName;
  tabs: Tab<TabName>[];
}

/** The nearest to the selection that exists. */
export function placeOf({ servers, launched }: WorkspaceView, selection: Selection): Place {
  const withId = (id: string | undefined): ServerView | undefined =>
    servers.find((server) => server.id === id);
  const inUse =
    withId(selection.server) ??
    withId(launched) ??
    servers.find(({ status }) => status.state === 'connected');
  const server = inUse ?? servers[0];
  const tabs = tabsOf(server, selection.tab);
  const usual = inUse ? tabs[1]?.value : undefined;
  return {
    server,
    tabs,
    tab: tabs.find(({ value }) => value === selection.tab)?.value ?? usual ?? 'servers',
  };
}
