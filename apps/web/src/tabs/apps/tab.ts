import { showsApps } from '../../shared/apps/with-app.tsx';
import type { Tab } from '../../shared/navigation/tab.ts';
import { listTab } from '../../shared/workbench/list-tab.tsx';

export const appsTab: Tab<'apps'> = {
  ...listTab('apps', 'Apps'),
  count: ({ appCount }) => appCount || undefined,
  shows(server, isWanted) {
    const isUnknown = !server.handshake || server.lists.tools?.loading === true;
    return !server.observed && showsApps(server) && (server.appCount > 0 || (isWanted && isUnknown));
  },
};
