import type { DeliveryMode, EventTypeView } from '@inspector/api/events';
import type { ServerView } from '@inspector/api/views';
import { type Draft, draftFrom, draftText } from '@inspector/schema/draft';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useMemo, useId, useState } from 'react';
import { call } from '../../shared/api/client.ts';
import { memoryKey } from '../../shared/calls/memory.ts';
import { ArgumentsEditor } from '../../shared/form/arguments-editor.tsx';
import { secretFields } from '../../shared/form/secret-fields.ts';
import { FormServer } from '../../shared/form/use-validation.ts';
import { select } from '../../shared/navigation/selection.ts';
import { Boundary } from '../../shared/ui/boundary.tsx';
import { Button } from '../../shared/ui/button.tsx';
import { ErrorNotice, Notice } from '../../shared/ui/finding-list.tsx';
import { Segmented, TextInput } from '../../shared/ui/inputs.tsx';
import { isDraft } from '../../shared/ui/omit-credentials.ts';
import { OmittedNotice } from '../../shared/ui/omitted-notice.tsx';
import { useShortcut } from '../../shared/ui/shortcuts.ts';
import { useSecretFields, useStored, writeStored } from '../../shared/ui/stored.ts';
import { visible, visibleLine } from '../../shared/ui/visible.ts';
import { JsonView } from '../../shared/viewers/json-view.tsx';

const EMPTY_DRAFT = draftFrom('{}');
const MODES: { mode: DeliveryMode; label: string }[] = [
  { mode: 'push', label: 'Stream' },
  { mode: 'poll', label: 'Poll' },
];

export function SubscribeForm({ server, type }: { server: ServerView; type: EventTypeView }): ReactNode {
  const { name, inputSchema, delivery } = type;
  const [view, setView] = useState<'form' | 'json' | 'schema'>('form');
  const [cursor, setCursor] = useState('');
  const cursorId = useId();
  const key = `${memoryKey('draft', server)}events:${name}`;
  const draft = useStored(key, isDraft) ?? EMPTY_DRAFT;
  useSecretFields(
    key,
    useMemo(() => secretFields(inputSchema), [inputSchema]),
  );
  const given = draftText(draft);
  const { mutate, isPending, error } = useMutation({
    mutationFn: (input: { mode: DeliveryMode; arguments: string }) =>
      call('events.subscribe', { server: server.id, name, cursor: cursor.trim() || undefined, ...input }),
    onSuccess: (id) => select({ item: name, run: id }),
  });
  const modes = MODES.filter(({ mode }) => delivery.includes(mode));
  const start = (mode: DeliveryMode | undefined): void => {
    if (mode && 'text' in given && !isPending) mutate({ mode, arguments: given.text });
  };
  useShortcut('run', () => start(modes[0]?.mode));

  return (
    <section aria-label="Event type" className="flex min-h-0 flex-1 flex-col overflow-y-auto">
      <div className="shrink-0 border-b px-3 py-2">
        <div className="flex min-h-7 items-center gap-1.5">
          <h2 className="mr-auto truncate font-mono font-semibold">{visibleLine(name)}</h2>
          {modes.map(({ mode, label }, index) => (
            <Button
              key={mode}
              variant={index === 0 ? 'primary' : 'secondary'}
              disabled={'error' in given || isPending}
              title={'error' in given ? given.error : undefined}
              onClick={() => start(mode)}
            >
              {label}
            </Button>
          ))}
        </div>
        <p className="line-clamp-3 wrap-anywhere text-muted">{visible(type.description)}</p>
        <div className="mt-2 flex items-center gap-3">
          <Segmented
            label="View"
            value={view}
            onChange={setView}
            options={[
              { value: 'form', label: 'Form' },
              { value: 'json', label: 'JSON' },
              { value: 'schema', label: 'Schema' },
            ]}
          />
          <label htmlFor={cursorId} className="ml-auto flex min-w-0 items-center gap-2 text-sm text-muted">
            Cursor
            <TextInput
              id={cursorId}
              mono
              className="w-40"
              placeholder="From now"
              value={cursor}
              onChange={({ target }) => setCursor(target.value)}
            />
          </label>
        </div>
      </div>
      {delivery.includes('webhook') && (
        <Notice severity={modes.length > 0 ? 'info' : 'warning'}>
          This type is {modes.length > 0 ? 'also' : 'only'} delivered by webhook, which Inspector does not
          receive.
        </Notice>
      )}
      <ErrorNotice error={error} />
      <OmittedNotice storedKey={key} />
      <Boundary about={view}>
        <div className="flex min-h-32 flex-1 flex-col">
          {view === 'schema' ? (
            <JsonView text={type.text} />
          ) : (
            <FormServer value={server.id}>
              <ArgumentsEditor
                schema={inputSchema}
                draft={draft}
                onChange={(next: Draft) => writeStored(key, next)}
                mode={view}
              />
            </FormServer>
          )}
        </div>
      </Boundary>
    </section>
  );
}
