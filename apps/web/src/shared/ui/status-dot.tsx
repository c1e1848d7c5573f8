import type { Status } from '@inspector/protocol/status';
import type { ReactNode } from 'react';

const LOOKS: Record<Status['state'], string> = {
  connected: 'bg-good',
  connecting: 'bg-warn motion-safe:animate-pulse',
  failed: 'bg-bad',
  disconnected: 'border-[1.5px] border-muted',
};

/** Only a picture: say the state in words beside it. */
export function StatusDot({ status }: { status: Status }): ReactNode {
  return <span aria-hidden className={`size-2 shrink-0 rounded-full ${LOOKS[status.state]}`} />;
}
