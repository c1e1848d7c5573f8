import { listTab } from '../../shared/workbench/list-tab.tsx';

export const promptsTab = listTab('prompts', 'Prompts');
