import type { ChatBody, EndpointBody } from '@inspector/api/chat';
import type { ServerView } from '@inspector/api/views';
import { plural } from '@inspector/display/format';
import { FlaskConical, MessagesSquare, ScrollText, Sparkles, Trash2, Wrench } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useState } from 'react';
import { useEndpoint } from '../../shared/api/chat-endpoint.ts';
import { useCall } from '../../shared/api/query.ts';
import { useWorkspace } from '../../shared/api/workspace.ts';
import { useMemoryKey } from '../../shared/calls/memory.ts';
import { Button, IconButton } from '../../shared/ui/button.tsx';
import { Dialog } from '../../shared/ui/dialog.tsx';
import { EmptyState, NotLoaded } from '../../shared/ui/empty-state.tsx';
import { Field } from '../../shared/ui/fields.tsx';
import { ErrorNotice } from '../../shared/ui/finding-list.tsx';
import { isEnter } from '../../shared/ui/keys.ts';
import { isText, readStored, useStored, writeStored } from '../../shared/ui/stored.ts';
import { CONTROL, TextInput } from '../../shared/ui/inputs.tsx';
import { visible } from '../../shared/ui/visible.ts';
import { configure, tell } from '../../shared/chat/chat-actions.ts';
import { EndpointForm } from '../../shared/chat/endpoint-form.tsx';
import { SavePromptDialog } from './save-prompt-dialog.tsx';
import { ToolsDialog } from './tools-dialog.tsx';
import { TurnView } from '../../shared/chat/turn-view.tsx';

interface Props {
  server: ServerView;
  chat: ChatBody;
}

const BOX = `${CONTROL} field-sizing-content max-h-40 min-h-7 resize-none py-1`;

function Instructions({ server, chat }: Props): ReactNode {
  return (
    <div className="grid shrink-0 grid-cols-[1fr_6rem] gap-3 border-b px-3 py-2">
      <Field label="System prompt">
        {(id) => (
          <textarea
            id={id}
            placeholder="None"
            defaultValue={chat.system}
            onChange={({ target }) => configure(server, { system: target.value })}
            className={BOX}
          />
        )}
      </Field>
      <Field label="Step limit">
        {(id) => (
          <TextInput
            id={id}
            type="number"
            min={1}
            required
            defaultValue={chat.maxSteps}
            onChange={({ target }) =>
              target.validity.valid && configure(server, { maxSteps: target.valueAsNumber })
            }
          />
        )}
      </Field>
      {chat.instructions !== '' && (
        <section
          aria-label="Added to the system prompt"
          tabIndex={0}
          className="col-span-2 max-h-24 overflow-y-auto text-sm whitespace-pre-wrap wrap-anywhere text-muted"
        >
          <p className="font-medium">Added to the system prompt</p>
          {visible(chat.instructions)}
        </section>
      )}
    </div>
  );
}

function Composer({ server, chat: { isBusy, canGoOn } }: Props): ReactNode {
  const key = useMemoryKey('chat', server);
  const text = useStored(key, isText) ?? '';
  const [isSending, setSending] = useState(false);
  const send = async (): Promise<void> => {
    if (isBusy || isSending || text.trim() === '') return;
    setSending(true);
    const isSent = await tell('chat.send', { server: server.id, text });
    // Typing may have gone on meanwhile.
    if (isSent && readStored(key, isText) === text) writeStored(key, undefined);
    setSending(false);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (!isEnter(event) || event.shiftKey) return;
    event.preventDefault();
    void send();
  };
  return (
    <div className="flex shrink-0 items-end gap-2 border-t p-2">
      <textarea
        aria-label="Message"
        placeholder="Ask for something that needs a tool"
        value={text}
        onChange={({ target }) => writeStored(key, target.value)}
        onKeyDown={onKeyDown}
        className={`${BOX} flex-1`}
      />
      {canGoOn && <Button onClick={() => void tell('chat.send', { server: server.id })}>Try again</Button>}
      {isBusy ? (
        <Button onClick={() => void tell('chat.stop', { server: server.id })}>Stop</Button>
      ) : (
        <Button variant="primary" disabled={text.trim() === ''} onClick={() => void send()}>
          Send
        </Button>
      )}
    </div>
  );
}

function Chat({ server, chat, chosen }: Props & { chosen: EndpointBody }): ReactNode {
  const [dialog, setDialog] = useState<'model' | 'tools' | 'save'>();
  const [showsInstructions, setInstructions] = useState(chat.system !== '');
  const close = (): void => setDialog(undefined);
  const offered = chat.tools.filter(({ isOffered }) => isOffered);
  const mapped = offered.filter(({ alias, tool }) => alias !== tool).length;
  const allowed = offered.filter(({ isAllowed }) => isAllowed).length;
  return (
    <>
      <div className="flex h-9 shrink-0 items-center gap-1 border-b px-1.5">
        <Button
          variant="ghost"
          size="sm"
          icon={Sparkles}
          title={chosen.endpoint?.baseUrl}
          onClick={() => setDialog('model')}
        >
          <span className="max-w-48 truncate">{chosen.endpoint?.model}</span>
        </Button>
        <Button
          variant="ghost"
          size="sm"
          icon={Wrench}
          className="mr-auto"
          onClick={() => setDialog('tools')}
        >
          {offered.length} of {chat.tools.length} tools{mapped > 0 && `, ${mapped} renamed`}
          {allowed > 0 && `, ${allowed} without asking`}
        </Button>
        <Button
          variant="ghost"
          size="sm"
          icon={FlaskConical}
          disabled={chat.turns.length === 0 || chat.isBusy}
          onClick={() => setDialog('save')}
        >
          Save as an eval
        </Button>
        <IconButton
          label="System prompt and step limit"
          icon={ScrollText}
          pressed={showsInstructions}
          onClick={() => setInstructions(!showsInstructions)}
        />
        <IconButton
          label="Clear the conversation"
          icon={Trash2}
          disabled={chat.turns.length === 0}
          onClick={() => void tell('chat.clear', { server: server.id })}
        />
      </div>
      {showsInstructions && <Instructions server={server} chat={chat} />}
      {chat.turns.length === 0 ? (
        <EmptyState icon={MessagesSquare} title="Nothing has been sent yet">
          Your message{chat.instructions && ", the server's instructions"} and the tools' definitions go to{' '}
          {chosen.endpoint?.baseUrl}.{' '}
          {allowed === 0
            ? 'Each call waits for your approval.'
            : `You have allowed ${plural(allowed, 'tool')} to run without asking.`}
        </EmptyState>
      ) : (
        // A reversed column keeps its end in view as it grows.
        <div
          role="log"
          aria-label="Conversation"
          aria-busy={chat.isBusy}
          tabIndex={0}
          className="flex min-h-0 flex-1 flex-col-reverse overflow-y-auto"
        >
          <div className="mb-auto flex flex-col gap-3 p-3">
            {chat.turns.map((turn, index) => (
              <TurnView key={index} isChat server={server} turn={turn} />
            ))}
          </div>
        </div>
      )}
      <Composer server={server} chat={chat} />
      {dialog === 'tools' && <ToolsDialog server={server} tools={chat.tools} onClose={close} />}
      {dialog === 'save' && <SavePromptDialog server={server} onClose={close} />}
      {dialog === 'model' && (
        <Dialog title="The model" onClose={close}>
          <EndpointForm {...chosen} onDone={close} />
        </Dialog>
      )}
    </>
  );
}

export default function ChatTab({ server }: { server: ServerView }): ReactNode {
  const { data: chosen, error: unreadable } = useEndpoint();
  const lists = useWorkspace().servers.map(
    ({ status, lists: { tools } }) => `${status.state} ${tools?.revision}`,
  );
  const { data: chat, error } = useCall(
    'chat.get',
    { server: server.id },
    `${server.trace.revision} ${lists.join()}`,
  );
  if (!chat || !(chosen ?? unreadable)) return <NotLoaded error={error} />;
  if (chosen?.endpoint) return <Chat server={server} chat={chat} chosen={chosen} />;
  return (
    <div className="min-h-0 flex-1 overflow-y-auto">
      <ErrorNotice error={unreadable} />
      <div className="mx-auto max-w-140 p-6">
        <h2 className="text-lg font-semibold">Let a model use this server</h2>
        <p className="mt-1 mb-4 text-muted">
          See which tools the model is offered, which it calls, what the server returns, and how the model
          replies. Choose any endpoint that supports OpenAI's Chat Completions API. Nothing is sent until you
          choose one, and the key stays in the backend.
        </p>
        <EndpointForm {...chosen} onDone={() => {}} />
      </div>
    </div>
  );
}
