import type { ServerView, WorkspaceView } from '@inspector/api/views';
import { targetText } from '@inspector/display/target-text';
import { type KeyboardEvent, memo, type ReactNode } from 'react';
import { useWorkspace } from '../../shared/api/workspace.ts';
import { useStoredFilter } from '../../shared/calls/filters.ts';
import { select } from '../../shared/navigation/selection.ts';
import { act, lacksValues } from '../../shared/server/actions.ts';
import { TextInput } from '../../shared/ui/inputs.tsx';
import { isEnter } from '../../shared/ui/keys.ts';
import { Badge, StatusDot } from '../../shared/ui/labels.tsx';
import { Listbox, useListbox } from '../../shared/ui/listbox.tsx';
import { THIS_TAB } from '../../shared/ui/stored.ts';
import { visibleLine } from '../../shared/ui/visible.ts';

const FILTERED_FROM = 10;
const SOURCE_BADGES = {
  catalog: undefined,
  config: '--config',
  session: 'not saved',
  tap: 'tap',
  recording: 'recording',
};

const choose = (server: ServerView): void => select({ server: server.id, tab: 'servers' });

function connect(server: ServerView): void {
  if (!lacksValues(server) && !server.observed) act(server, 'connect');
}

const Row = memo(function Row({
  server,
  platform,
}: {
  server: ServerView;
  platform: WorkspaceView['platform'];
}): ReactNode {
  const target = visibleLine(targetText(server.config, platform));
  const badge = SOURCE_BADGES[server.source];
  return (
    <div role="presentation" onDoubleClick={() => connect(server)} className="min-w-0 flex-1 py-1.5">
      <div className="flex items-center gap-2">
        <StatusDot status={server.status} />
        <span className="mr-auto truncate font-medium">{visibleLine(server.name)}</span>{' '}
        <span className="sr-only">{server.status.state}</span>{' '}
        {lacksValues(server) ? <Badge tone="warn">needs a value</Badge> : badge && <Badge>{badge}</Badge>}
      </div>
      <div title={target} className="truncate pl-4 font-mono text-xs text-muted">
        {target}
      </div>
    </div>
  );
});

export function ServerList({ chosen }: { chosen: ServerView | undefined }): ReactNode {
  const { servers, platform } = useWorkspace();
  const [filter, setFilter] = useStoredFilter(`${THIS_TAB}servers-filter`);

  const sought = filter.trim().toLowerCase();
  const shown = servers.filter(
    ({ name, config }) => !sought || `${name} ${targetText(config, platform)}`.toLowerCase().includes(sought),
  );
  const list = useListbox({
    items: shown,
    active: shown.findIndex(({ id }) => id === chosen?.id),
    onMove: ({ id }) => select({ server: id, tab: 'servers' }, { passing: true }),
    onChoose: choose,
  });
  const onKeyDown = (event: KeyboardEvent): void =>
    isEnter(event) && chosen ? connect(chosen) : list.onKeyDown(event);

  return (
    <>
      {(servers.length >= FILTERED_FROM || filter !== '') && (
        <div className="flex shrink-0 border-b p-1.5">
          <TextInput
            type="search"
            aria-label="Filter servers"
            placeholder="Filter"
            value={filter}
            onChange={(event) => setFilter(event.target.value)}
            className="flex-1"
          />
        </div>
      )}
      {shown.length === 0 ? (
        <p className="flex-1 p-3 text-muted">No server matches.</p>
      ) : (
        <Listbox
          list={{ ...list, onKeyDown }}
          label="Servers"
          rowHeight={48}
          query={filter}
          className="mt-1.5 flex-1"
        >
          {(server) => <Row server={server} platform={platform} />}
        </Listbox>
      )}
    </>
  );
}
