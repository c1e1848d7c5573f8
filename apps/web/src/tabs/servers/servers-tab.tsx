import { FileInput, Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useWorkspace } from '../../shared/api/workspace.ts';
import { useSelection } from '../../shared/navigation/selection.ts';
import { ObservedDetails } from './observed-details.tsx';
import { Button } from '../../shared/ui/button.tsx';
import { Notice } from '../../shared/ui/finding-list.tsx';
import { Split } from '../../shared/ui/split.tsx';
import { visible } from '../../shared/ui/visible.ts';
import { ImportDialog } from './import-dialog.tsx';
import { Samples } from './samples.tsx';
import { SecretStoreNote } from '../../shared/settings/secret-store-note.tsx';
import { ServerDetails } from './server-details.tsx';
import { ServerDialog } from '../../shared/settings/server-dialog.tsx';
import { ServerList } from './server-list.tsx';

function CatalogNotices(): ReactNode {
  const { error, problems } = useWorkspace().catalog;
  if (error === undefined && problems.length === 0) return null;
  return (
    <div role="alert" tabIndex={0} className="max-h-40 shrink-0 overflow-y-auto">
      {error !== undefined && (
        <Notice severity="error">
          <p>{visible(error)}</p>
          <p className="text-sm text-muted">
            Nothing is written to the catalog until you fix it. This page updates when the file changes.
          </p>
        </Notice>
      )}
      {problems.map((problem, index) => (
        <Notice key={index} severity="warning">
          {visible(problem)}
        </Notice>
      ))}
    </div>
  );
}

function Welcome({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className="flex min-h-0 flex-1 justify-center overflow-y-auto p-6">
      <div className="my-auto w-126 pb-[10vh]">
        <div className="px-2">
          <h2 className="text-lg font-semibold">Connect to an MCP server</h2>
          <p className="mt-1 text-muted">
            Give its command line or its URL, or import the servers that your editor or chat app already has.
          </p>
          <div className="mt-3 flex gap-2">{children}</div>
        </div>
        <Samples className="mt-6 border-t pt-4" />
      </div>
    </div>
  );
}

export default function ServersTab(): ReactNode {
  const { servers, catalog } = useWorkspace();
  const selection = useSelection();
  const [dialog, setDialog] = useState<'add' | { importing: string }>();
  const close = (): void => setDialog(undefined);
  const chosen = servers.find(({ id }) => id === selection.server) ?? servers[0];
  const size = chosen ? 'sm' : 'md';
  const buttons = (
    <>
      <Button
        size={size}
        variant={chosen ? 'secondary' : 'primary'}
        icon={Plus}
        onClick={() => setDialog('add')}
      >
        Add server
      </Button>
      <Button size={size} icon={FileInput} onClick={() => setDialog({ importing: '' })}>
        Import
      </Button>
    </>
  );
  return (
    <div className="flex h-full min-h-0 flex-1 flex-col">
      <CatalogNotices />
      {chosen ? (
        <Split
          id="servers"
          label="Width of the server list"
          first={{
            defaultSize: 260,
            minSize: 190,
            maxSize: '50%',
            groupResizeBehavior: 'preserve-pixel-size',
          }}
        >
          <>
            <div className="flex h-9 shrink-0 items-center gap-1 border-b px-1.5">{buttons}</div>
            <ServerList chosen={chosen} />
            {!servers.some(({ source }) => source === 'catalog' || source === 'config') && (
              <Samples className="max-h-1/2 shrink-0 overflow-y-auto border-t px-1 py-2" />
            )}
            <div className="flex shrink-0 flex-col gap-1 border-t px-3 py-1.5 text-xs wrap-anywhere text-muted">
              <p>
                Catalog <code>{visible(catalog.path)}</code>
              </p>
              <SecretStoreNote />
            </div>
          </>
          {chosen.observed ? (
            <ObservedDetails key={chosen.id} server={chosen} />
          ) : (
            <ServerDetails key={chosen.id} server={chosen} />
          )}
        </Split>
      ) : (
        <Welcome>{buttons}</Welcome>
      )}
      {dialog === 'add' && (
        <ServerDialog save onConfigPasted={(importing) => setDialog({ importing })} onClose={close} />
      )}
      {typeof dialog === 'object' && <ImportDialog text={dialog.importing} onClose={close} />}
    </div>
  );
}
