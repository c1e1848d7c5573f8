import type { ServerView } from '@inspector/api/views';
import { useMutation } from '@tanstack/react-query';
import { CopyPlus, Pencil, Plug, Trash2, Unplug } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { call } from '../../shared/api/client.ts';
import { act, duplicateServer, isRunning, lacksValues } from '../../shared/server/actions.ts';
import { FailureView } from '../../shared/server/failure-view.tsx';
import { warnOfTokens } from '../../shared/server/sign-in.tsx';
import { oneRunText } from '../../shared/settings/edit.ts';
import { ServerDialog } from '../../shared/settings/server-dialog.tsx';
import { Button, IconButton } from '../../shared/ui/button.tsx';
import { Dialog } from '../../shared/ui/dialog.tsx';
import { Remark } from '../../shared/ui/fields.tsx';
import { Notice } from '../../shared/ui/finding-list.tsx';
import { StatusDot } from '../../shared/ui/labels.tsx';
import { errorText, showError } from '../../shared/ui/toast.tsx';
import { visible, visibleLine } from '../../shared/ui/visible.ts';
import { ExportDialog } from './export-dialog.tsx';
import { HandshakeView } from './handshake-view.tsx';
import { ProcessView, SettingsView } from './settings-view.tsx';
import { MockSection } from './mock-section.tsx';
import { TapSection } from './tap-section.tsx';
import { VariablesForm } from './variables-form.tsx';

type BySource = Partial<Record<ServerView['source'], string>>;

const UNSAVED: BySource = {
  session: 'This server is not saved. It is removed when Inspector stops.',
  config: 'This server is from the --config file. Edits here do not change that file.',
};
const REMOVAL: BySource = {
  catalog: 'It is deleted from the catalog, and its traffic is no longer shown.',
  config: 'Its file is not changed. Its traffic is no longer shown.',
  session: 'It is not saved. Its settings and traffic are no longer shown.',
};

function RemoveDialog({ server, onClose }: { server: ServerView; onClose: () => void }): ReactNode {
  const remove = useMutation({
    mutationFn: async () => warnOfTokens(await call('servers.remove', { server: server.id })),
    onSuccess: onClose,
  });
  const signOut = server.config.type === 'stdio' ? '' : ' If it is signed in, it is signed out.';
  return (
    <Dialog
      size="sm"
      title={`Remove ${visibleLine(server.name)}?`}
      description={`${REMOVAL[server.source]}${signOut}`}
      onClose={onClose}
      footer={
        <>
          <Button onClick={onClose}>Cancel</Button>
          <Button data-autofocus variant="danger" disabled={remove.isPending} onClick={() => remove.mutate()}>
            Remove
          </Button>
        </>
      }
    >
      {remove.error && <Remark severity="error">{errorText(remove.error)}</Remark>}
    </Dialog>
  );
}

function OneRunNotice({ server }: { server: ServerView }): ReactNode {
  return server.overridden.length > 0 && <Notice severity="info">{oneRunText(server)}</Notice>;
}

function ConnectButton({ server }: { server: ServerView }): ReactNode {
  const running = isRunning(server);
  return (
    <Button
      size="sm"
      variant={server.status.state === 'disconnected' && !lacksValues(server) ? 'primary' : 'secondary'}
      icon={running ? Unplug : Plug}
      disabled={!running && lacksValues(server)}
      onClick={() => act(server, running ? 'disconnect' : 'connect')}
    >
      {running ? 'Disconnect' : 'Connect'}
    </Button>
  );
}

export function ServerDetails({ server }: { server: ServerView }): ReactNode {
  const [dialog, setDialog] = useState<'edit' | 'save' | 'export' | 'remove'>();
  const close = (): void => setDialog(undefined);
  const { id, name, config, source, status, handshake, warnings, notes } = server;
  // An error, such as a name that is taken, is fixed in the form.
  const save = (): void =>
    void call('servers.edit', { server: id, changes: [], save: true }).catch(() => setDialog('save'));
  return (
    <section aria-label="Server details" className="flex min-h-0 flex-1 flex-col">
      <div className="flex h-9 shrink-0 items-center gap-2 border-b pr-1.5 pl-4">
        <StatusDot status={status} />
        <h2 className="truncate font-semibold">{visibleLine(name)}</h2>
        <span role="status" className="text-sm text-muted">
          {status.state}
        </span>
        <div className="ml-auto flex items-center gap-1">
          <ConnectButton server={server} />
          <Button size="sm" icon={Pencil} onClick={() => setDialog('edit')}>
            Edit
          </Button>
          <Button size="sm" variant="ghost" onClick={() => setDialog('export')}>
            Copy as…
          </Button>
          <IconButton
            label="Duplicate"
            icon={CopyPlus}
            onClick={() => void duplicateServer(server).catch(showError)}
          />
          <IconButton label="Remove" icon={Trash2} onClick={() => setDialog('remove')} />
        </div>
      </div>
      <div role="group" aria-label="About the server" tabIndex={0} className="min-h-0 flex-1 overflow-y-auto">
        {source !== 'catalog' && (
          <Notice
            severity="info"
            actions={
              <Button size="sm" onClick={save}>
                Save to catalog
              </Button>
            }
          >
            {UNSAVED[source]}
          </Notice>
        )}
        <OneRunNotice server={server} />
        {warnings.map((warning) => (
          <Notice key={warning} severity="warning">
            {visible(warning)}
          </Notice>
        ))}
        {notes.length > 0 && <Notice severity="info">{visible(notes.join(' '))}</Notice>}
        <VariablesForm server={server} given={server.given} />
        <div className="border-b empty:hidden">
          <FailureView server={server} />
        </div>
        {handshake && <HandshakeView handshake={handshake} isCurrent={status.state === 'connected'} />}
        <SettingsView config={config} />
        <ProcessView server={server} />
        <TapSection server={server} />
        <MockSection server={server} />
      </div>
      {(dialog === 'edit' || dialog === 'save') && (
        <ServerDialog server={server} save={dialog === 'save'} onClose={close} />
      )}
      {dialog === 'export' && <ExportDialog server={server} onClose={close} />}
      {dialog === 'remove' && <RemoveDialog server={server} onClose={close} />}
    </section>
  );
}
