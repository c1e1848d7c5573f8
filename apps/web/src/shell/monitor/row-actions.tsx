import type { RowDetail, ServerView } from '@inspector/api/views';
import { formatJson } from '@inspector/json/format';
import { Ban, PanelLeftOpen, PencilLine, Pin, Repeat2 } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { api, serverPath } from '../../shared/api/client.ts';
import { CopyCallMenu } from '../../shared/calls/copy-call.tsx';
import { openInWorkbench } from '../../shared/calls/open-run.ts';
import { outgoingFrom } from '../../shared/calls/outgoing.ts';
import { RunAgain } from '../../shared/calls/run-again.tsx';
import { SaveTestButton } from '../../shared/calls/save-test.tsx';
import { send } from '../../shared/calls/send-message.ts';
import { showRow } from '../../shared/calls/show-row.ts';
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
  const post = (action: string, body?: object): void =>
    void api('POST', serverPath(server.id, `rows/${row.seq}/${action}`), body).catch(showError);
  const isOurRequest = row.kind === 'request' && row.dir === 'out' && row.app !== 'view';
  const { observed } = server;
  const posted = postedBy(events);
  const isOffline = server.status.state !== 'connected' && server.status.state !== 'connecting';
  return (
    <>
      {isOurRequest && row.outcome === 'pending' && !observed && (
        <IconButton label="Cancel the request" icon={Ban} onClick={() => post('cancel')} />
      )}
      {outgoing && !observed && (
        <>
          <IconButton
            label="Replay"
            icon={Repeat2}
            disabled={isOffline}
            onClick={() => void send(server, outgoing).catch(showError)}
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
      {isOurRequest && !row.app && !observed && <SaveTestButton server={server} seq={row.seq} />}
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
        onClick={() => post('pin', { pinned: !row.pinned })}
      />
    </>
  );
}
