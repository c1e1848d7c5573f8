import { listTab } from '../../shared/workbench/list-tab.tsx';

export const resourcesTab = listTab('resources', 'Resources');
