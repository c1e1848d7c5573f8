import type { Tab } from '../../shared/navigation/tab.ts';
import { onDemand } from '../../shared/ui/on-demand.tsx';

export const testsTab: Tab<'tests'> = {
  id: 'tests',
  title: 'Tests',
  shows: ({ observed }) => !observed,
  views: [{ id: 'evals', title: 'Evals' }],
  View: onDemand(async () => (await import('./tests-tab.tsx')).default),
};
