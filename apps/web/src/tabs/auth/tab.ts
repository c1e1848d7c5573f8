import type { Tab } from '../../shared/navigation/tab.ts';
import { onDemand } from '../../shared/ui/on-demand.tsx';

export const authTab: Tab<'auth'> = {
  id: 'auth',
  title: 'Auth',
  tone: ({ auth }) => (auth?.need === undefined ? undefined : 'warn'),
  shows: ({ observed, config }) => !observed && config.type !== 'stdio',
  View: onDemand(async () => (await import('./auth-tab.tsx')).default),
};
