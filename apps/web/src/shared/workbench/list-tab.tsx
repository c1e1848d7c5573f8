import type { ListState, ServerView } from '@inspector/api/views';
import { type ListTab, TAB_LISTS } from '@inspector/display/kinds';
import type { Tab } from '../navigation/tab.ts';
import { Workbench } from './workbench.tsx';

/** A tab that shows one of the server's lists. A capability that the server lacks has no tab. */
export function listTab<Id extends ListTab>(id: Id, title: string): Tab<Id> {
  const listsOf = (server: ServerView): ListState[] =>
    TAB_LISTS[id].flatMap((kind) => server.lists[kind] ?? []);
  return {
    id,
    title,
    count(server) {
      const lists = listsOf(server);
      const count = lists.reduce((sum, list) => sum + list.count, 0);
      return count > 0 || lists.some(({ loading }) => !loading) ? count : undefined;
    },
    tone: (server) => (listsOf(server).some(({ error }) => error !== undefined) ? 'warn' : undefined),
    shows(server, isWanted) {
      // Until the capabilities are known, Tools shows the state of the connection.
      const isUnknown = !server.handshake || server.observed !== undefined;
      return listsOf(server).length > 0 || (isUnknown && (isWanted || id === 'tools'));
    },
    View: ({ server }) => <Workbench server={server} tab={id} />,
  };
}
