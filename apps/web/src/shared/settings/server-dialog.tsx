import type { ServerView } from '@inspector/api/views';
import { conflictsWith } from '@inspector/config/changes';
import { freeName, suggestName } from '@inspector/config/command-line';
import type { ServerConfig } from '@inspector/config/server';
import { TRANSPORT_LABELS } from '@inspector/display/target-text';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useId, useState } from 'react';
import { call } from '../api/client.ts';
import { useWorkspace } from '../api/workspace.ts';
import { addServer, isRunning, lacksValues } from '../server/actions.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Checkbox, Chips, Field, GrowingInput, Remark } from '../ui/fields.tsx';
import { TextInput } from '../ui/inputs.tsx';
import { errorText } from '../ui/toast.tsx';
import { visibleLine } from '../ui/visible.ts';
import { draftOf, readDraft } from './draft.ts';
import { conflictText, oneRunText, overwriting, typedChanges } from './edit.ts';
import { SettingsFields } from './settings-fields.tsx';

/** The start of a host's config, in JSON or TOML, or of the code block around one. */
const CONFIG_TEXT = /^\s*(?:\{\s*["/]|"[^"\n]*"\s*:\s*\{|\[mcp_servers|```(?:json|toml))/;
const SHELL_SYNTAX = /^~[\\/]|\$[A-Za-z_]|%\w+%/;

/** How the box was understood, so that a wrong quote shows before anything starts. */
function TargetReading({ config }: { config: ServerConfig }): ReactNode {
  if (config.type !== 'stdio') {
    const fallback = config.sseFallback ? ', or SSE if that is refused' : '';
    return <p className="text-sm text-muted">{TRANSPORT_LABELS[config.type] + fallback}</p>;
  }
  const words = [config.command, ...config.args];
  return (
    <>
      <Chips label="Words of the line" words={words} />
      {words.some((word) => SHELL_SYNTAX.test(word)) && (
        <Remark severity="warning">No shell runs this line, so ~ and variables are passed as written.</Remark>
      )}
    </>
  );
}

interface ServerDialogProps {
  /** Absent to add one. */
  server?: ServerView;
  /** Gives a new server its first settings. */
  like?: ServerView;
  /** What those settings lack. */
  note?: string;
  onAdded?: (server: ServerView) => void;
  /** Whether it is to be written to the catalog, to begin with. */
  save: boolean;
  onConfigPasted?: (text: string) => void;
  onClose: () => void;
}

export function ServerDialog({
  server,
  like,
  note,
  onAdded,
  save: saveAtFirst,
  onConfigPasted,
  onClose,
}: ServerDialogProps): ReactNode {
  const { servers, platform, catalog } = useWorkspace();
  const formId = useId();
  const [opened] = useState(server ?? like);
  const original = opened?.config;
  const [draft, setDraft] = useState(() => draftOf(original, platform));
  const [typedName, setName] = useState(server?.name ?? '');
  const [wantsSave, setWantsSave] = useState(saveAtFirst);
  const { target, config, error } = readDraft(draft, original, platform);
  const suggested =
    target &&
    freeName(
      like?.name ?? suggestName(config ?? target),
      new Set(servers.flatMap(({ name, observed }) => (observed ? [] : name))),
    );
  const isSaved = server?.source === 'catalog';
  const save = isSaved || (wantsSave && catalog.error === undefined);
  const name = typedName.trim() || (suggested ?? '');
  const changes = server && opened && config ? typedChanges(opened, { name, config }, platform) : [];

  const submit = useMutation({
    mutationFn: async ({ connect, overwrites }: { connect: boolean; overwrites: boolean }) => {
      if (!config) throw new Error(error);
      if (!server) {
        const added = await addServer({ name, config, save }, connect);
        onAdded?.(added);
        return;
      }
      const edit = { changes: overwrites ? overwriting(changes, server) : changes, save };
      const saved = await call('servers.edit', { server: server.id, ...edit });
      // Whoever edits a server that has failed is fixing it.
      if (saved.status.state === 'failed' && !lacksValues(saved))
        await call('servers.connect', { server: saved.id });
    },
    onSuccess: onClose,
  });
  // What was just saved comes back with masks, and would look like somebody else's change.
  const conflicts = server && !submit.isPending && !submit.isSuccess ? conflictsWith(server, changes) : [];
  const send = (connect: boolean, overwrites = false): void => {
    if (!submit.isPending) submit.mutate({ connect, overwrites });
  };

  return (
    <Dialog
      title={server ? `Edit ${visibleLine(server.name)}` : 'New server'}
      description={server && isRunning(server) && 'Most changes restart the server.'}
      onClose={onClose}
      footer={
        <div className="flex w-full flex-col gap-2">
          {server && server.overridden.length > 0 && <Remark severity="info">{oneRunText(server)}</Remark>}
          {note && <Remark severity="warning">{note}</Remark>}
          {submit.error && <Remark severity="error">{errorText(submit.error)}</Remark>}
          {server &&
            conflicts.map((change) => (
              <Remark key={change.path.join()} severity="warning">
                {conflictText(change, server)}
              </Remark>
            ))}
          <div className="flex items-center justify-end gap-2">
            {!isSaved && <KeepCheckbox checked={save} onChange={setWantsSave} />}
            {server ? (
              <Button onClick={onClose}>Cancel</Button>
            ) : (
              <Button onClick={() => send(false)}>Add</Button>
            )}
            {conflicts.length > 0 && (
              <Button variant="danger" onClick={() => send(true, true)}>
                Overwrite with mine
              </Button>
            )}
            <Button variant="primary" type="submit" form={formId} disabled={conflicts.length > 0}>
              {server ? 'Save' : 'Add and connect'}
            </Button>
          </div>
        </div>
      }
    >
      <form
        id={formId}
        onChange={() => submit.isError && submit.reset()}
        onSubmit={(event) => {
          event.preventDefault();
          send(true);
        }}
        className="flex flex-col gap-3"
      >
        <Field label="Command or URL">
          {(id) => (
            <>
              <GrowingInput
                id={id}
                placeholder="node build/index.js    or    http://localhost:3000/mcp"
                aria-invalid={submit.isError && !target}
                value={draft.target}
                onChange={({ target: { value } }) => {
                  if (onConfigPasted && draft.target === '' && CONFIG_TEXT.test(value)) onConfigPasted(value);
                  else setDraft({ ...draft, target: value });
                }}
              />
              <div className="flex min-h-4.5 flex-col gap-1">
                {target ? (
                  <TargetReading config={config ?? target} />
                ) : (
                  <p className="text-sm text-muted">
                    {draft.target.trim()
                      ? error
                      : "As you would type it in a terminal. A host's config can be pasted too."}
                  </p>
                )}
              </div>
            </>
          )}
        </Field>
        <Field label="Name">
          {(id) => (
            <TextInput
              id={id}
              placeholder={suggested}
              value={typedName}
              onChange={(event) => setName(event.target.value)}
            />
          )}
        </Field>
        <SettingsFields
          draft={draft}
          change={(patch) => setDraft({ ...draft, ...patch })}
          isRemote={((target ?? original)?.type ?? 'stdio') !== 'stdio'}
        />
      </form>
    </Dialog>
  );
}

/** Off while the catalog is damaged. */
export function KeepCheckbox(props: { checked: boolean; onChange: (checked: boolean) => void }): ReactNode {
  const { catalog } = useWorkspace();
  return (
    <Checkbox {...props} disabled={catalog.error !== undefined} className="mr-auto shrink-0">
      Keep in the catalog
    </Checkbox>
  );
}
