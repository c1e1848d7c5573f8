import type { ServerView } from '@inspector/api/views';
import { offeredExtension, SKILLS_EXTENSION } from '@inspector/protocol/extensions';
import type { ReactNode } from 'react';
import { select, useSelection } from '../../shared/navigation/selection.ts';
import type { Tab } from '../../shared/navigation/tab.ts';
import { onDemand } from '../../shared/ui/on-demand.tsx';
import { TabBar } from '../../shared/ui/tabs.tsx';
import { listTab } from '../../shared/workbench/list-tab.tsx';

const LIST = listTab('resources', 'Resources');
const SkillsView = onDemand(async () => (await import('./skills-view.tsx')).SkillsView);

const hasSkills = ({ handshake, observed }: ServerView): boolean =>
  !observed && offeredExtension(handshake, SKILLS_EXTENSION) !== undefined;

const SKILLS = { id: 'skills', title: 'Skills', shows: hasSkills };

function Resources({ server }: { server: ServerView }): ReactNode {
  const isSkills = useSelection().view === SKILLS.id;
  if (!hasSkills(server)) return <LIST.View server={server} />;
  return (
    <TabBar
      label="Kinds of resource"
      tabs={[{ id: 'all', title: 'All resources' }, SKILLS]}
      value={isSkills ? SKILLS.id : 'all'}
      onChange={(next) => select({ view: next === SKILLS.id ? next : undefined, item: undefined })}
    >
      {isSkills ? <SkillsView key={server.id} server={server} /> : <LIST.View server={server} />}
    </TabBar>
  );
}

export const resourcesTab: Tab<'resources'> = {
  ...LIST,
  shows: (server, isWanted) => hasSkills(server) || (LIST.shows?.(server, isWanted) ?? true),
  views: [SKILLS],
  View: Resources,
};
