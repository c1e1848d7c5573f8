import type { ChatCall, Decision } from '@inspector/api/chat';
import type { ServerView } from '@inspector/api/views';
import { formatDuration } from '@inspector/display/format';
import { wholeCall } from '@inspector/events/row';
import { ArrowLeftRight, PanelLeftOpen } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useBody, useRowDetail } from '../api/rows.ts';
import { useWorkspace } from '../api/workspace.ts';
import { SaveTestButton } from '../calls/save-test.tsx';
import { openInWorkbench } from '../calls/show-row.ts';
import { select } from '../navigation/selection.ts';
import { Button, IconButton } from '../ui/button.tsx';
import { Remark } from '../ui/fields.tsx';
import { FindingList } from '../ui/finding-list.tsx';
import { OutcomeLabel } from '../ui/labels.tsx';
import { useAnswering } from '../ui/repeats.ts';
import { visibleLine } from '../ui/visible.ts';
import { TextBody } from '../viewers/text-body.tsx';
import { tell } from './chat-actions.ts';

const STATES = {
  queued: '',
  waiting: 'waiting for your approval',
  running: 'running…',
  ended: '',
  'not-sent': 'not sent',
};

function Piece({ label, text }: { label: string; text: string }): ReactNode {
  return (
    <div role="group" aria-label={label} className="grid grid-cols-[7.5rem_minmax(0,1fr)]">
      <p className="py-1.5 text-sm text-muted">{label}</p>
      <div tabIndex={0} className="max-h-40 overflow-y-auto [--window:10rem]">
        <TextBody text={text} />
      </div>
    </div>
  );
}

/** A short response is shown at once, and a long one when it is asked for. */
const SHOWN_BYTES = 20_000;

function Response({ owner, seq }: { owner: ServerView; seq: number }): ReactNode {
  const { data } = useRowDetail(owner, seq);
  const { response, responseSize = 0 } = data ? wholeCall(data.row) : {};
  const [isWanted, setWanted] = useState(false);
  const isShown = isWanted || responseSize <= SHOWN_BYTES;
  const text = useBody(owner, isShown ? response : undefined).data;
  return (
    <>
      <FindingList findings={data?.findings ?? []} />
      {text !== undefined && <Piece label="Server's result" text={text} />}
      {!isShown && (
        <Button size="sm" className="my-1" onClick={() => setWanted(true)}>
          Show the server's result
        </Button>
      )}
    </>
  );
}

export function CallView({ server, call }: { server: ServerView; call: ChatCall }): ReactNode {
  const { id, name, target, state, row, outcome, duration, given, findings } = call;
  const owner = useWorkspace().servers.find((each) => each.id === target?.server);
  const { isPaused, answer } = useAnswering();
  const decide = (decision: Decision): void =>
    answer(() => void tell('chat.decide', { server: server.id, call: id, decision }));
  return (
    <div
      role="group"
      aria-label={`Call of ${name}`}
      className={`my-2 border-l-2 pl-3 ${state === 'waiting' ? 'border-accent' : ''}`}
    >
      <div className="flex min-h-6 items-center gap-2 text-sm">
        <code className="truncate font-semibold">{visibleLine(name)}</code>
        {target && (target.tool !== name || owner !== server) && (
          <span className="truncate text-muted">{visibleLine(`${target.tool} of ${target.serverName}`)}</span>
        )}
        <span className="mr-auto shrink-0 text-muted">
          {outcome ? <OutcomeLabel outcome={outcome} /> : STATES[state]}
          {duration !== undefined && ` · ${formatDuration(duration)}`}
        </span>
        {owner && row !== undefined && (
          <>
            <IconButton
              label="Show the exchange"
              icon={ArrowLeftRight}
              onClick={() =>
                select({ ...(owner !== server && { server: owner.id, tab: 'tools' }), pane: 'protocol', row })
              }
            />
            <IconButton
              label="Show in the workbench"
              icon={PanelLeftOpen}
              onClick={() => openInWorkbench(owner, row)}
            />
            <SaveTestButton server={owner} seq={row} />
          </>
        )}
      </div>
      <Piece label="Model's arguments" text={call.arguments} />
      {findings.map((finding) => (
        <Remark key={finding} severity="warning">{`Error in the model's call: ${finding}`}</Remark>
      ))}
      {state === 'waiting' && (
        <div className="flex gap-2 py-1.5">
          <Button size="sm" variant="primary" disabled={isPaused} onClick={() => decide('once')}>
            Allow
          </Button>
          <Button size="sm" disabled={isPaused} onClick={() => decide('always')}>
            Always allow this tool
          </Button>
          <Button size="sm" disabled={isPaused} onClick={() => decide('deny')}>
            Deny
          </Button>
        </div>
      )}
      {owner && row !== undefined && state === 'ended' && <Response owner={owner} seq={row} />}
      {given !== undefined && <Piece label="Sent to the model" text={given} />}
    </div>
  );
}
