import type { ReactNode } from 'react';
import { Button } from '../shared/ui/button.tsx';
import { Dialog } from '../shared/ui/dialog.tsx';
import { useAnswering } from '../shared/ui/repeats.ts';
import { useStore } from '../shared/ui/store.ts';
import { visibleLine } from '../shared/ui/visible.ts';
import { consentRequests } from '../shared/calls/consent.ts';

export function ConsentDialog(): ReactNode {
  const [request] = useStore(consentRequests);
  const { isPaused, answer } = useAnswering();
  if (!request) return null;
  const { key, tool, server, decide } = request;
  return (
    <Dialog
      key={key}
      size="sm"
      title={`Allow ${visibleLine(tool)} to run?`}
      description={`${server} marks this tool as destructive: it may delete or overwrite data. This browser tab asks only once.`}
      onClose={() => decide(false)}
      footer={
        <>
          <Button data-autofocus onClick={() => decide(false)}>
            Cancel
          </Button>
          <Button variant="danger" disabled={isPaused} onClick={() => answer(() => decide(true))}>
            Allow
          </Button>
        </>
      }
    />
  );
}
