import { listTab } from '../../shared/workbench/list-tab.tsx';

export const toolsTab = listTab('tools', 'Tools');
