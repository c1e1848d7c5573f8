import type { ListBody, ServerView } from '@inspector/api/views';
import { textAt } from '@inspector/json/text';
import { Undo2, X } from 'lucide-react';
import { type ReactNode, useId, useMemo, useState } from 'react';
import { useList } from '../../shared/api/lists.ts';
import { adopt, memoryKey, useMemoryKey } from '../../shared/calls/memory.ts';
import { carriedOver, CLIENT_METHODS, isOutgoing, type Outgoing, PING } from '../../shared/calls/outgoing.ts';
import { sendMessage } from '../../shared/calls/send.ts';
import { JsonEditor } from '../../shared/form/json-editor.tsx';
import { secretFields } from '../../shared/form/secret-fields.ts';
import { select } from '../../shared/navigation/selection.ts';
import { Button, IconButton } from '../../shared/ui/button.tsx';
import { CONTROL, Segmented, TextInput } from '../../shared/ui/inputs.tsx';
import { isEnter, isModEnter, MOD_KEY } from '../../shared/ui/keys.ts';
import { OmittedNotice } from '../../shared/ui/omitted-notice.tsx';
import { createStore } from '../../shared/ui/store.ts';
import { replaceStored, useSecretFields, useStored, useUndo, writeStored } from '../../shared/ui/stored.ts';
import { errorText } from '../../shared/ui/toast.tsx';

const MODES = [
  { value: 'message', label: 'Message' },
  { value: 'raw', label: 'Raw text' },
] as const;

/** The server whose composer is open. `count` tells one opening from the next, which takes the focus again. */
export const openComposer = createStore<{ server: string; count: number } | undefined>(undefined);

export function compose(server: ServerView, outgoing?: Outgoing): void {
  adopt('composer', server);
  if (outgoing) replaceStored(memoryKey('composer', server), outgoing);
  openComposer.set({ server: server.id, count: (openComposer.get()?.count ?? 0) + 1 });
  select({ pane: 'protocol' });
}

export const closeComposer = (): void => openComposer.set(undefined);

function secretFieldsOf(tools: ListBody | undefined): string[] {
  return (tools?.items ?? []).flatMap((tool) => secretFields(textAt(tool, ['inputSchema'])));
}

interface ComposerProps {
  server: ServerView;
  /** Beside the list, not above it. */
  isBeside: boolean;
}

export function Composer({ server, isBeside }: ComposerProps): ReactNode {
  const methods = useId();
  const key = useMemoryKey('composer', server);
  const undo = useUndo(key);
  const draft = useStored(key, isOutgoing) ?? PING;
  const tools = useList(server, 'tools').data;
  // Of every tool, since half-typed text does not tell which one it is for.
  useSecretFields(
    key,
    useMemo(() => secretFieldsOf(tools), [tools]),
  );
  const [error, setError] = useState<string>();
  const change = (patch: Partial<Outgoing>): void => {
    writeStored(key, { ...draft, ...patch, edited: draft.mode });
    setError(undefined);
  };
  const switchTo = (mode: Outgoing['mode']): void => {
    const carried = carriedOver({ ...draft, mode });
    // Undo then brings back the text that this mode had, and stays in it.
    writeStored(key, { ...draft, mode, edited: carried ? undefined : draft.edited });
    if (carried) replaceStored(key, carried);
    setError(undefined);
  };
  const submit = (): void => {
    setError(undefined);
    sendMessage(server, draft).catch((cause: unknown) => setError(errorText(cause)));
  };
  const isRaw = draft.mode === 'raw';
  const isNotification = draft.method.trim().startsWith('notifications/');
  let hint = 'Params are a JSON object, or blank for none.';
  if (isRaw) hint = 'Sent exactly as typed, even if it is not valid.';
  else if (draft.edited === 'raw')
    hint = 'Your raw text is not one valid message, so it stays under Raw text.';
  else if (isNotification) hint = 'Sent as a notification, with no id.';

  return (
    <div
      role="group"
      aria-label="Composer"
      className={`flex shrink-0 flex-col gap-1.5 bg-panel p-2 ${isBeside ? 'w-1/3 max-w-120 border-r' : 'max-h-1/2 border-b'}`}
      onKeyDownCapture={(event) => {
        if (!isModEnter(event)) return;
        // Elsewhere in the page this runs the chosen tool.
        event.preventDefault();
        event.stopPropagation();
        submit();
      }}
    >
      <div className="flex items-center gap-1.5">
        <Segmented label="Send as" options={MODES} value={draft.mode} onChange={switchTo} />
        {!isRaw && (
          <TextInput
            mono
            autoFocus
            aria-label="Method"
            list={methods}
            className="flex-1"
            value={draft.method}
            onChange={({ target }) => change({ method: target.value })}
            onKeyDown={(event) => isEnter(event) && submit()}
          />
        )}
        <datalist id={methods}>
          {CLIENT_METHODS.map((method) => (
            <option key={method}>{method}</option>
          ))}
        </datalist>
        <IconButton
          label="Close the composer"
          icon={X}
          className="ml-auto"
          onClick={({ currentTarget }) => {
            // The button is about to go, and the focus with it.
            currentTarget.closest<HTMLElement>('[role=tabpanel]')?.focus();
            closeComposer();
          }}
        />
      </div>
      <OmittedNotice storedKey={key} />
      {isRaw ? (
        <textarea
          aria-label="Text to send"
          rows={4}
          spellCheck={false}
          placeholder='{"jsonrpc":"2.0","id":"a","method":"ping"}'
          className={`${CONTROL} min-h-7 py-1 font-mono text-sm`}
          value={draft.raw}
          onChange={({ target }) => change({ raw: target.value })}
        />
      ) : (
        <div className="min-h-7 overflow-y-auto">
          <JsonEditor label="Params" value={draft.params} onChange={(params) => change({ params })} />
        </div>
      )}
      <div className="flex items-center gap-2 text-xs">
        <p
          role={error ? 'alert' : undefined}
          className={`min-w-0 flex-1 wrap-anywhere ${error ? 'text-bad' : 'text-muted'}`}
        >
          {error ?? hint}
        </p>
        {undo && (
          <Button variant="ghost" size="sm" icon={Undo2} title="Restore your draft" onClick={undo}>
            Undo
          </Button>
        )}
        <Button variant="primary" size="sm" title={`${MOD_KEY}+Enter`} onClick={submit}>
          Send
        </Button>
      </div>
    </div>
  );
}
