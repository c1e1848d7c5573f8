import type { ServerView } from '@inspector/api/views';
import { runsCommands } from '@inspector/config/server';
import { ChevronDown, Plug, RotateCw, Settings2, Unplug } from 'lucide-react';
import type { ReactNode } from 'react';
import { useWorkspace } from '../shared/api/workspace.ts';
import { select } from '../shared/navigation/selection.ts';
import { act, isRunning, setWatching } from '../shared/server/actions.ts';
import { observedText, stateText } from '../shared/server/server-state.tsx';
import { Button } from '../shared/ui/button.tsx';
import { Switch } from '../shared/ui/inputs.tsx';
import { Badge, StatusDot } from '../shared/ui/labels.tsx';
import type { MenuItem } from '../shared/ui/menu-popup.tsx';
import { Menu } from '../shared/ui/menu.tsx';
import { SHORTCUTS, useShortcut } from '../shared/ui/shortcuts.ts';
import { visibleLine } from '../shared/ui/visible.ts';
import { protocolItems } from './protocol-items.ts';

function hintOf(server: ServerView): string | undefined {
  if (server.observed) return observedText(server);
  return server.status.state === 'disconnected' ? undefined : server.status.state;
}

function connectionItems(server: ServerView): (MenuItem | 'separator')[] {
  if (server.observed) return [];
  return [
    ...protocolItems(server),
    'separator',
    isRunning(server)
      ? { label: 'Disconnect', icon: Unplug, onSelect: () => act(server, 'disconnect') }
      : { label: 'Connect', icon: Plug, onSelect: () => act(server, 'connect') },
  ];
}

function Switcher({ server }: { server: ServerView }): ReactNode {
  const { servers } = useWorkspace();
  const choices = servers.map((each): MenuItem => ({
    label: visibleLine(each.name),
    mark: (
      <span className="flex w-3.5 justify-center">
        <StatusDot status={each.status} />
      </span>
    ),
    hint: hintOf(each),
    checked: each.id === server.id,
    onSelect: () => select({ server: each.id }),
  }));
  return (
    <Menu
      align="start"
      trigger={
        <Button variant="ghost" title="Switch server">
          <StatusDot status={server.status} />
          <span className="max-w-44 truncate font-semibold text-ink max-lg:max-w-28">
            {visibleLine(server.name)}
          </span>
          <ChevronDown aria-hidden size={13} />
        </Button>
      }
      items={[
        ...choices,
        'separator',
        ...connectionItems(server),
        { label: 'Settings', icon: Settings2, onSelect: () => select({ tab: 'servers' }) },
      ]}
    />
  );
}

function OwnBar({ server }: { server: ServerView }): ReactNode {
  const { status, watch } = server;
  const restart = (): void => act(server, 'restart');
  useShortcut('restart', restart);
  return (
    <>
      <span
        role="status"
        aria-label="Connection"
        className={`w-33 truncate font-mono text-xs ${status.state === 'failed' ? 'text-bad' : 'text-muted'}`}
      >
        {status.state === 'connected' ? (
          <>
            <span className="sr-only">connected: </span>
            {status.greeting.transport} · {visibleLine(status.greeting.protocolVersion)}
          </>
        ) : (
          stateText(server)
        )}
      </span>
      {server.config.type !== 'stdio' && server.config.insecure && (
        <Badge tone="warn" title="The server's certificate is not verified">
          Unverified
        </Badge>
      )}
      <Button
        size="sm"
        icon={RotateCw}
        title={`Restart (${SHORTCUTS.restart.keys.join('+')})`}
        onClick={restart}
      >
        Restart
      </Button>
      {(runsCommands(server.config) || watch) && (
        <Switch
          checked={watch !== undefined}
          onChange={(isOn) => setWatching(server, isOn)}
          title={watch ? `Watching ${watch.paths.join(', ')}` : 'Restart the server when its files change'}
        >
          Watch
        </Switch>
      )}
    </>
  );
}

/** The left of the header: which server this is, its state, and a way to restart it. */
export function ServerBar({ server }: { server: ServerView }): ReactNode {
  return (
    <div className="mr-1 flex shrink-0 items-center gap-1 border-r pr-2">
      <Switcher server={server} />
      {server.observed ? (
        <span
          role="status"
          aria-label="Connection"
          className="max-w-60 truncate font-mono text-xs text-muted"
        >
          {observedText(server)} · {stateText(server)}
        </span>
      ) : (
        <OwnBar server={server} />
      )}
    </div>
  );
}
