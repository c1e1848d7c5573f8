import type { Followed } from '@inspector/api/results';
import type { ServerView } from '@inspector/api/views';
import { pathText } from '@inspector/json/text';
import { Link2, X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Follow } from '../calls/follows.ts';
import { addSetup, useSetup } from '../calls/setup.ts';
import { Button, IconButton } from '../ui/button.tsx';
import { visibleLine } from '../ui/visible.ts';

interface FollowBarProps {
  server: ServerView;
  follows: Follow[];
  values: Followed[];
  onStop: (follow: Follow) => void;
}

export default function FollowBar({ server, follows, values, onStop }: FollowBarProps): ReactNode {
  const setup = useSetup(server);
  return (
    <ul aria-label="Followed results" className="shrink-0 border-b bg-panel text-sm">
      {follows.map((follow, index) => {
        const [{ source, label }, value, field] = [
          follow,
          values[index],
          visibleLine(pathText(follow.field)),
        ];
        const isSetUp = setup.some(({ method, name }) => method === source.method && name === source.name);
        const isOld = value && 'isOld' in value && value.isOld && server.status.state === 'connected';
        const warning = value && 'error' in value ? value.error : isOld && 'It is from before the restart.';
        return (
          <li key={field} className="flex min-h-7 items-center gap-1.5 pr-1.5 pl-3">
            <Link2 aria-hidden size={14} className="shrink-0 text-muted" />
            <p className="mr-auto min-w-0 py-1 wrap-anywhere text-muted">
              <code className="text-ink">{field}</code> follows {visibleLine(label)} of{' '}
              <code className="text-ink">{visibleLine(source.name)}</code>.{' '}
              {warning && <span className="text-warn">{visibleLine(warning)}</span>}
            </p>
            {value && 'row' in value && !isSetUp && (
              <Button
                size="sm"
                variant="ghost"
                title={`Make that call of ${visibleLine(source.name)} again after each restart`}
                onClick={() => addSetup(server, value.row, source)}
              >
                Add to set-up
              </Button>
            )}
            <IconButton label={`Stop following with ${field}`} icon={X} onClick={() => onStop(follow)} />
          </li>
        );
      })}
    </ul>
  );
}
