import { formatDuration, plural } from '@inspector/display/format';
import type { ServerView } from '@inspector/api/views';
import type { ModelFailure, Turn } from '@inspector/api/chat';
import type { ReactNode } from 'react';
import { select } from '../navigation/selection.ts';
import { Remark } from '../ui/fields.tsx';
import { Button } from '../ui/button.tsx';
import { Markdown } from '../viewers/markdown.tsx';
import { visible, visibleLine } from '../ui/visible.ts';
import { CallView } from './call-view.tsx';
import { configure } from './chat-actions.ts';

interface Props {
  server: ServerView;
  /** It is part of the server's chat, and no transcript. */
  isChat?: boolean;
}

function FailureView({ server, isChat, failure }: Props & { failure: ModelFailure }): ReactNode {
  return (
    <div className="flex flex-col gap-1.5">
      <Remark severity="error">{failure.message}</Remark>
      {failure.hint && <p className="text-sm">{visible(failure.hint)}</p>}
      {failure.suspects?.map(({ server: owner, tool, findings }) => (
        <div key={`${owner} ${tool}`} className="flex flex-wrap items-center gap-2 text-sm">
          <p className="w-full wrap-anywhere">
            The definition of <code>{visibleLine(tool)}</code> may be the cause.{' '}
            {visible(findings.map(({ message }) => message).join(' '))}
          </p>
          <Button size="sm" onClick={() => select({ server: owner, tab: 'checks', item: tool })}>
            Show in Checks
          </Button>
          {isChat && (
            <Button
              size="sm"
              onClick={() => configure(server, { tools: [{ server: owner, tool, isOffered: false }] })}
            >
              Stop offering it
            </Button>
          )}
        </div>
      ))}
    </div>
  );
}

export function TurnView({ server, isChat, turn }: Props & { turn: Turn }): ReactNode {
  if (turn.kind === 'note') return <Remark severity="warning">{turn.text}</Remark>;
  if (turn.kind !== 'model')
    return (
      <p className="rounded-md bg-panel px-3 py-2 whitespace-pre-wrap wrap-anywhere">
        <b className="mr-2 font-semibold">{isChat ? 'You' : 'Prompt'}</b> {turn.text}
      </p>
    );
  const { state, text, calls, offered, tokens, duration, finishReason, row, warning, failure } = turn;
  const facts = [
    `${plural(offered, 'tool')} offered`,
    tokens && `${tokens.input.toLocaleString('en')} tokens in, ${tokens.output.toLocaleString('en')} out`,
    duration !== undefined && formatDuration(duration),
    finishReason && `finish reason: ${visibleLine(finishReason)}`,
    state === 'streaming' ? 'replying…' : state !== 'ended' && state,
  ];
  return (
    <div className="px-3">
      <p className="text-sm text-muted">
        <b className="mr-2 text-base font-semibold text-ink">Model</b> {facts.filter(Boolean).join(' · ')}
        {row !== undefined && (
          <button
            type="button"
            className="ml-2 cursor-pointer text-accent underline"
            onClick={() => select({ pane: 'network', row })}
          >
            Show the request
          </button>
        )}
      </p>
      {text !== '' && (
        <div className="my-1">
          <Markdown text={text} declared />
        </div>
      )}
      {calls.map((call, index) => (
        <CallView key={index} server={server} call={call} />
      ))}
      {warning && <Remark severity="warning">{warning}</Remark>}
      {failure && <FailureView server={server} isChat={isChat} failure={failure} />}
    </div>
  );
}
