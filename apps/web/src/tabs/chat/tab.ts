import type { Tab } from '../../shared/navigation/tab.ts';
import { onDemand } from '../../shared/ui/on-demand.tsx';

export const chatTab: Tab<'chat'> = {
  id: 'chat',
  title: 'Chat',
  shows: ({ observed }) => !observed,
  View: onDemand(async () => (await import('./chat-tab.tsx')).default),
};
