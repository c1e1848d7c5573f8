import { hasTasks } from '@inspector/protocol/task';
import type { Tab } from '../../shared/navigation/tab.ts';
import { onDemand } from '../../shared/ui/on-demand.tsx';

export const tasksTab: Tab<'tasks'> = {
  id: 'tasks',
  title: 'Tasks',
  count: ({ taskCount }) => taskCount || undefined,
  shows: ({ taskCount, handshake }) => taskCount > 0 || hasTasks(handshake),
  View: onDemand(async () => (await import('./tasks-tab.tsx')).default),
};
