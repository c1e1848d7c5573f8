import type { ServerView } from '@inspector/api/views';
import { ScanEye } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { IconButton } from '../ui/button.tsx';
import { onDemand } from '../ui/on-demand.tsx';

const HostCallDialog = onDemand(async () => (await import('./host-call-dialog.tsx')).default);

interface Call {
  row: number;
  params: string;
}

export function HostCallButton({ server, ...call }: Call & { server: ServerView }): ReactNode {
  // The dialog keeps its call, although a later result may take the pane.
  const [opened, setOpened] = useState<Call>();
  return (
    <>
      <IconButton label="Show as a host sees it" icon={ScanEye} onClick={() => setOpened(call)} />
      {opened && <HostCallDialog server={server} {...opened} onClose={() => setOpened(undefined)} />}
    </>
  );
}
