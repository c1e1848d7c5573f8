import type { Tab } from '../../shared/navigation/tab.ts';
import { onDemand } from '../../shared/ui/on-demand.tsx';

export const checksTab: Tab<'checks'> = {
  id: 'checks',
  title: 'Checks',
  View: onDemand(async () => (await import('./checks-tab.tsx')).default),
};
