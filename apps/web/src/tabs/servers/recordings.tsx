import type { SavedRecording } from '@inspector/api/recordings';
import { formatBytes, plural } from '@inspector/display/format';
import { useMutation } from '@tanstack/react-query';
import { CassetteTape, FolderOpen, Trash2 } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import { call } from '../../shared/api/client.ts';
import { useCall } from '../../shared/api/query.ts';
import { useWorkspace } from '../../shared/api/workspace.ts';
import { openFile, openSaved } from '../../shared/server/actions.ts';
import { Badge } from '../../shared/ui/labels.tsx';
import { Button, IconButton } from '../../shared/ui/button.tsx';
import { Dialog } from '../../shared/ui/dialog.tsx';
import { EmptyState, Loading } from '../../shared/ui/empty-state.tsx';
import { Remark } from '../../shared/ui/fields.tsx';
import { ErrorNotice, Notice } from '../../shared/ui/finding-list.tsx';
import { errorText, showError } from '../../shared/ui/toast.tsx';
import { visible, visibleLine } from '../../shared/ui/visible.ts';

const CELL = 'px-3 py-1.5 whitespace-nowrap';

const titleOf = ({ server, name }: SavedRecording): string => visibleLine(server ?? name);
const startOf = ({ started }: SavedRecording): string =>
  new Date(started).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'medium' });

function DeleteDialog(props: {
  recording: SavedRecording;

  onClose: () => void;
}): ReactNode {
  const { recording, onClose } = props;
  const remove = useMutation({
    mutationFn: () => call('recordings.remove', { name: recording.name }),
    onSuccess: onClose,
  });
  return (
    <Dialog
      size="sm"
      title={`Delete this recording of ${titleOf(recording)}?`}
      description={`It started on ${startOf(recording)}. Its file is deleted permanently.`}
      onClose={onClose}
      footer={
        <>
          <Button onClick={onClose}>Cancel</Button>
          <Button data-autofocus variant="danger" disabled={remove.isPending} onClick={() => remove.mutate()}>
            Delete
          </Button>
        </>
      }
    >
      {remove.error && <Remark severity="error">{errorText(remove.error)}</Remark>}
    </Dialog>
  );
}

function RecordingRow({
  recording,
  onDelete,
}: {
  recording: SavedRecording;
  onDelete: () => void;
}): ReactNode {
  const { name, host, isTap, isLive, bytes, error } = recording;
  return (
    <tr className="border-b hover:bg-hover">
      <th scope="row" className="w-full max-w-0 px-3 py-1.5 text-left font-normal">
        <div className="flex items-center gap-2">
          <span title={name} className="truncate font-medium">
            {titleOf(recording)}
          </span>
          {isLive && <Badge tone="good">live</Badge>}
        </div>
        {error !== undefined && <p className="text-sm wrap-anywhere text-muted">{visible(error)}</p>}
      </th>
      <td className={`${CELL} max-w-56 truncate`}>
        {isTap ? (
          `${visibleLine(host ?? 'A host')}, through a tap`
        ) : (
          <span className="text-muted">Inspector</span>
        )}
      </td>
      <td className={`${CELL} text-muted tabular-nums`}>{startOf(recording)}</td>
      <td className={`${CELL} text-right text-muted tabular-nums`}>{formatBytes(bytes)}</td>
      <td className="py-1 pr-1.5 pl-3">
        <div className="flex justify-end gap-1">
          <Button
            size="sm"
            disabled={error !== undefined}
            onClick={() => void openSaved(name).catch(showError)}
          >
            Open
          </Button>
          <IconButton label="Delete" icon={Trash2} disabled={isLive} onClick={onDelete} />
        </div>
      </td>
    </tr>
  );
}

function OpenFileButton(): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button size="sm" icon={FolderOpen} onClick={() => input.current?.click()}>
        Open a file
      </Button>
      <input
        ref={input}
        hidden
        type="file"
        onChange={({ target }) => {
          const file = target.files?.[0];
          if (file) openFile(file).catch(showError);
          // The same file may be chosen again.
          target.value = '';
        }}
      />
    </>
  );
}

export default function RecordingsView(): ReactNode {
  const { data, error } = useCall('recordings.list', undefined, useWorkspace().revisions.recordings);
  const [deleting, setDeleting] = useState<SavedRecording>();
  const recordings = data?.recordings ?? [];
  const total = recordings.reduce((sum, { bytes }) => sum + bytes, 0);
  return (
    <section aria-label="Recordings" className="flex h-full min-h-0 flex-1 flex-col">
      <div className="flex h-9 shrink-0 items-center gap-2 border-b pr-3 pl-1.5 text-sm text-muted">
        <OpenFileButton />
        <span className="mr-auto">or drop one anywhere on the page</span>
        {recordings.length > 0 && `${plural(recordings.length, 'recording')} · ${formatBytes(total)}`}
      </div>
      <ErrorNotice error={error} />
      {data?.isRecording === false && (
        <Notice severity="info">Recording is turned off, so the traffic of this launch is not kept.</Notice>
      )}
      {!data && !error && <Loading />}
      {data && recordings.length === 0 && (
        <EmptyState icon={CassetteTape} title="No recordings yet">
          Each connection is recorded here. To record a real host, put{' '}
          <code className="text-sm">inspector --tap --</code> before the command in its config.
        </EmptyState>
      )}
      {recordings.length > 0 && (
        <div className="min-h-0 flex-1 overflow-y-auto">
          <table className="w-full">
            <thead className="sticky top-0 bg-panel text-left text-sm text-muted shadow-[0_1px_var(--color-edge)] [&_th]:px-3 [&_th]:py-1 [&_th]:font-medium">
              <tr>
                <th>Server</th>
                <th>Client</th>
                <th>Started</th>
                <th className="text-right">Size</th>
                <th>
                  <span className="sr-only">Actions</span>
                </th>
              </tr>
            </thead>
            <tbody>
              {recordings.map((recording) => (
                <RecordingRow
                  key={recording.name}
                  recording={recording}
                  onDelete={() => setDeleting(recording)}
                />
              ))}
            </tbody>
          </table>
        </div>
      )}
      {data && (
        <p className="shrink-0 border-t px-3 py-1.5 text-xs wrap-anywhere text-muted">
          Up to {data.kept.files} recordings and {data.kept.bytes / 2 ** 20} MiB are kept in{' '}
          <code>{visible(data.folder)}</code>. They hold arguments and results; credentials are masked.
        </p>
      )}
      {deleting && (
        <DeleteDialog
          recording={deleting}

          onClose={() => setDeleting(undefined)}
        />
      )}
    </section>
  );
}
