import { targetText } from '@inspector/display/target-text';
import type { ServerView, WorkspaceView } from '@inspector/api/views';
import { type KeyboardEvent, memo, type ReactNode, useEffect, useId, useState } from 'react';
import { act } from '../../shared/api/server-actions.ts';
import { useWorkspace } from '../../shared/api/workspace.ts';
import { select } from '../../shared/navigation/selection.ts';
import { Badge } from '../../shared/ui/badge.tsx';
import { isEnter } from '../../shared/ui/keys.ts';
import { StatusDot } from '../../shared/ui/status-dot.tsx';
import { TextInput } from '../../shared/ui/text-input.tsx';
import { visibleLine } from '../../shared/ui/visible.ts';
import { lacksValues } from '../../shared/server/actions.ts';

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

interface RowProps {
  id: string;
  server: ServerView;
  isChosen: boolean;
  platform: WorkspaceView['platform'];
}

const Row = memo(function Row({ id, server, isChosen, platform }: RowProps): ReactNode {
  const target = visibleLine(targetText(server.config, platform));
  const badge = SOURCE_BADGES[server.source];
  return (
    // The list has the focus and takes the keys.
    <div
      id={id}
      role="option"
      aria-selected={isChosen}
      onClick={() => choose(server)}
      onDoubleClick={() => connect(server)}
      className="h-12 cursor-pointer px-3 py-1.5 select-none [content-visibility:auto] hover:bg-hover aria-selected:bg-selected"
    >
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
  const [filter, setFilter] = useState('');
  const prefix = useId();
  const sought = filter.trim().toLowerCase();
  const shown = servers.filter(
    ({ name, config }) => !sought || `${name} ${targetText(config, platform)}`.toLowerCase().includes(sought),
  );
  const at = shown.findIndex(({ id }) => id === chosen?.id);
  const activeId = at === -1 ? undefined : prefix + chosen?.id;
  useEffect(() => {
    document.getElementById(activeId ?? '')?.scrollIntoView({ block: 'nearest' });
  }, [activeId]);

  const onKeyDown = (event: KeyboardEvent): void => {
    const moves: Record<string, number> = {
      ArrowDown: at + 1,
      ArrowUp: at - 1,
      Home: 0,
      End: shown.length - 1,
    };
    const next = shown[moves[event.key] ?? -1];
    if (event.key in moves) event.preventDefault();
    if (next) choose(next);
    else if (isEnter(event) && chosen) connect(chosen);
  };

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
        <div
          role="listbox"
          aria-label="Servers"
          aria-activedescendant={activeId}
          tabIndex={0}
          onKeyDown={onKeyDown}
          className="min-h-0 flex-1 overflow-y-auto"
        >
          {shown.map((server) => (
            <Row
              key={server.id}
              id={prefix + server.id}
              server={server}
              isChosen={server.id === chosen?.id}
              platform={platform}
            />
          ))}
        </div>
      )}
    </>
  );
}
