import { MessageCircleQuestion } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useWorkspace } from '../shared/api/workspace.ts';
import { ASKS, useHiddenInputs } from '../shared/input/waiting.ts';
import { Boundary } from '../shared/ui/boundary.tsx';
import { Button } from '../shared/ui/button.tsx';
import { Modal } from '../shared/ui/dialog.tsx';
import { onDemand } from '../shared/ui/on-demand.tsx';
import { visibleLine } from '../shared/ui/visible.ts';

const InputPanel = onDemand(async () => (await import('../shared/input/input-panel.tsx')).default);

/** The way to an input whose call is not on screen, or that belongs to none. It never takes the focus. */
export function InputTray(): ReactNode {
  const waiting = useHiddenInputs(useWorkspace().servers);
  const [openId, setOpenId] = useState<string>();
  const open = waiting.find(({ server }) => server.id === openId);
  if (openId !== undefined && !open) setOpenId(undefined);
  const close = (): void => setOpenId(undefined);
  return (
    <aside
      aria-label="Waiting for you"
      aria-live="polite"
      className="fixed bottom-4 left-4 z-20 flex flex-col gap-2"
    >
      {waiting.map(({ server, inputs: [first, ...others] }) => (
        <p
          key={server.id}
          className="flex max-w-120 animate-appear items-center gap-2 rounded-lg border border-edge bg-canvas py-1.5 pr-1.5 pl-3 shadow-lg"
        >
          <MessageCircleQuestion aria-hidden size={15} className="shrink-0 text-accent" />
          <span className="truncate font-medium">{visibleLine(server.name)}</span>{' '}
          <span className="mr-auto -ml-1 shrink-0 pr-2">
            {first && others.length === 0 ? ASKS[first.kind] : `has ${others.length + 1} requests for you`}
          </span>
          <Button variant="primary" size="sm" onClick={() => setOpenId(server.id)}>
            Answer
          </Button>
        </p>
      ))}
      {open && (
        <Modal label="Input" onClose={close}>
          <div className="flex h-130 min-h-0 flex-col">
            <Boundary>
              <InputPanel {...open} onClose={close} />
            </Boundary>
          </div>
        </Modal>
      )}
    </aside>
  );
}
