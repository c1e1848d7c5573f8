import type { ServerView } from '@inspector/api/views';
import { DEFAULT_REQUEST_TIMEOUT_MS } from '@inspector/protocol/limits';
import { Timer, TimerOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { changeSettings } from './actions.ts';
import { Button } from '../ui/button.tsx';
import { Menu } from '../ui/menu.tsx';

const OFFERED_MS = [5000, 15_000, DEFAULT_REQUEST_TIMEOUT_MS, 300_000, 1_800_000];

export const timeoutOf = ({ config }: ServerView): number =>
  config.requestTimeout ?? DEFAULT_REQUEST_TIMEOUT_MS;

/** A limit as it was set, with nothing rounded. */
export function limitText(milliseconds: number): string {
  return milliseconds > 60_000 && milliseconds % 60_000 === 0
    ? `${milliseconds / 60_000} min`
    : `${milliseconds / 1000} s`;
}

/** Shows and changes the server's request timeout. */
export function TimeoutMenu({ server }: { server: ServerView }): ReactNode {
  const current = timeoutOf(server);
  const text = current === 0 ? 'off' : limitText(current);

  const limits = [...new Set([...OFFERED_MS, current])].filter(Boolean).toSorted((a, b) => a - b);
  return (
    <Menu
      trigger={
        <Button
          variant="ghost"
          size="sm"
          icon={current === 0 ? TimerOff : Timer}
          aria-label={`Request timeout: ${text}`}
          title="Request timeout: how long Inspector waits for a response or progress"
        >
          <span className="@max-sm:hidden">{text}</span>
        </Button>
      }
      items={[...limits, 0].map((limit) => ({
        label: limit === 0 ? 'Never time out' : `Time out after ${limitText(limit)}`,
        checked: limit === current,
        onSelect: () => changeSettings(server, { requestTimeout: limit }),
      }))}
    />
  );
}
