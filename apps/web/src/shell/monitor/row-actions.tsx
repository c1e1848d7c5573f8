import type { RowDetail, ServerView } from '@inspector/api/views';
import { formatJson } from '@inspector/json/format';
import { Ban, PanelLeftOpen, PencilLine, Pin, Repeat2 } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { perform } from '../../shared/api/client.ts';
import { CopyCallMenu } from '../../shared/calls/copy-call.tsx';
import { outgoingFrom } from '../../shared/calls/outgoing.ts';
import { RunAgain } from '../../shared/calls/run-again.tsx';
import { SaveTestButton } from '../../shared/calls/save-test.tsx';
import { sendMessage } from '../../shared/calls/send.ts';
import { openInWorkbench, showRow } from '../../shared/calls/show-row.ts';
import { cancel, isRunning } from '../../shared/server/actions.ts';
import { Button, IconButton } from '../../shared/ui/button.tsx';
import { showError } from '../../shared/ui/toast.tsx';
import { compose } from './composer.tsx';
import { postedBy } from './event-parts.ts';

const WORKBENCH_METHODS = new Set<unknown>(['tools/call', 'resources/read', 'prompts/get']);

interface RowActionsProps {
  server: ServerView;
  detail: RowDetail;
  /** The whole text of the row's message, if we sent it. */
  sent: string | undefined;
}

export function RowActions({ server, detail: { row, events }, sent }: RowActionsProps): ReactNode {
  const outgoing = useMemo(() => (sent === undefined ? undefined : outgoingFrom(sent)), [sent]);

  const isOurRequest = row.kind === 'request' && row.dir === 'out' && row.app !== 'view';
  const { observed } = server;
  const posted = postedBy(events);

  return (
    <>
      {isOurRequest && row.outcome === 'pending' && !observed && (
        <IconButton label="Cancel the request" icon={Ban} onClick={() => cancel(server, row.seq)} />
      )}
      {outgoing && !observed && (
        <>
          <IconButton
            label="Replay"
            icon={Repeat2}
            disabled={!isRunning(server)}
            onClick={() => void sendMessage(server, outgoing).catch(showError)}
          />
          <IconButton
            label="Edit and replay"
            icon={PencilLine}
            onClick={() => compose(server, { ...outgoing, params: formatJson(outgoing.params) })}
          />
        </>
      )}
      {outgoing?.mode === 'message' && (
        <CopyCallMenu server={server} method={outgoing.method} params={outgoing.params || undefined} />
      )}
      {isOurRequest && !row.app && <SaveTestButton server={server} seq={row.seq} />}
      {observed && outgoing && WORKBENCH_METHODS.has(row.method) && (
        <RunAgain
          server={server}
          method={outgoing.method}
          params={outgoing.params}
          trigger={<IconButton label="Run again" icon={Repeat2} />}
        />
      )}
      {isOurRequest && !row.app && WORKBENCH_METHODS.has(row.method) && (
        <IconButton
          label="Show in the workbench"
          icon={PanelLeftOpen}
          onClick={() => openInWorkbench(server, row.seq)}
        />
      )}
      {posted !== undefined && (
        <Button variant="ghost" size="sm" onClick={() => showRow(server, posted)}>
          Show message
        </Button>
      )}
      <IconButton
        label="Pin"
        icon={Pin}
        pressed={row.pinned === true}
        onClick={() => perform('trace.pin', { server: server.id, seq: row.seq, pinned: !row.pinned })}
      />
    </>
  );
}
