// The ways into the dialogs that save calls as tests.

import type { ServerView } from '@inspector/api/views';
import { FlaskConical, ListChecks } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { useShortcut } from '../ui/shortcuts.ts';
import { IconButton } from '../ui/button.tsx';
import { onDemand } from '../ui/on-demand.tsx';
import { type Picked, PickingContext } from '../viewers/picking.tsx';

const SaveDialog = onDemand(async () => (await import('./save-dialog.tsx')).default);
const SaveCallsDialog = onDemand(async () => (await import('./save-calls-dialog.tsx')).default);

interface CallProps {
  server: ServerView;
  seq: number;
}

function Shortcut({ action }: { action: () => void }): null {
  useShortcut('saveTest', action);
  return null;
}

/** Only one on the screen may have the shortcut. */
export function SaveTestButton({ hasShortcut, ...call }: CallProps & { hasShortcut?: boolean }): ReactNode {
  const [opened, setOpened] = useState<CallProps['seq']>();
  const open = (): void => setOpened(call.seq);
  return (
    <>
      <IconButton label="Save as a test" icon={FlaskConical} onClick={open} />
      {hasShortcut && <Shortcut action={open} />}

      {opened !== undefined && <SaveDialog {...call} seq={opened} onClose={() => setOpened(undefined)} />}
    </>
  );
}

export function SaveCallsButton({ server }: { server: ServerView }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <IconButton label="Save these calls as tests" icon={ListChecks} onClick={() => setOpen(true)} />
      {isOpen && <SaveCallsDialog server={server} onClose={() => setOpen(false)} />}
    </>
  );
}

/** Gives each value of the response that is shown inside it a button that expects it. */
export function ExpectableResult({ children, ...call }: CallProps & { children: ReactNode }): ReactNode {
  const [picked, setPicked] = useState<Picked>();
  const picking = useMemo(() => ({ onPick: setPicked }), []);
  return (
    <>
      <PickingContext value={picking}>{children}</PickingContext>

      {picked && <SaveDialog {...call} first={picked} onClose={() => setPicked(undefined)} />}
    </>
  );
}
