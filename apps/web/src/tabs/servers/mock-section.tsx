import type { ServerView } from '@inspector/api/views';
import { keepPreviousData, useMutation, useQuery } from '@tanstack/react-query';
import { Drama } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { call } from '../../shared/api/client.ts';
import { Button } from '../../shared/ui/button.tsx';
import { Dialog } from '../../shared/ui/dialog.tsx';
import { Checkbox, Field, Remark, Section } from '../../shared/ui/fields.tsx';
import { TextInput } from '../../shared/ui/inputs.tsx';
import { isEnter } from '../../shared/ui/keys.ts';
import { errorText } from '../../shared/ui/toast.tsx';
import { visibleLine } from '../../shared/ui/visible.ts';
import { HostSelect, Step, useChosenHost } from './host-steps.tsx';

function MockConfig({ server, path }: { server: ServerView; path: string }): ReactNode {
  const [generates, setGenerates] = useState(false);
  const input = { server: server.id, path, host: useChosenHost(), generates };
  const { data, error } = useQuery({
    queryKey: ['mock', input],
    queryFn: () => call('mock.config', input),
    placeholderData: keepPreviousData,
  });
  return (
    <>
      <div className="flex flex-wrap items-center gap-x-4 gap-y-2">
        <HostSelect />
        <Checkbox checked={generates} onChange={setGenerates}>
          Generate the answers that were not recorded
        </Checkbox>
      </div>
      {error && <Remark severity="error">{errorText(error)}</Remark>}
      {data && (
        <ul className="flex flex-col gap-2.5">
          <Step label="Config" text={data.text}>
            Put this entry in <code className="text-sm">{data.file}</code>, and restart the host.
          </Step>
          <Step label="Command" text={data.command ?? ''}>
            Or serve it over HTTP. This prints the URL.
          </Step>
        </ul>
      )}
      {data?.notes.map((note) => (
        <Remark key={note} severity="info">
          {note}
        </Remark>
      ))}
    </>
  );
}

function MockDialog({ server, onClose }: { server: ServerView; onClose: () => void }): ReactNode {
  const { id, source, observed } = server;
  const [typed, setTyped] = useState<string>();
  const free = useQuery({
    queryKey: ['mock-path', id],
    queryFn: () => call('mock.freePath', { server: id }),
    gcTime: 0,
  }).data;
  const path = typed ?? free ?? '';
  const saving = useMutation({ mutationFn: () => call('mock.save', { server: id, path }) });
  const canSave = path.trim() !== '' && !saving.isPending;
  // Inspector's own recordings are pruned, and less is masked in them than in a file that may be shared.
  const file = saving.data?.path ?? (source === 'recording' && !observed?.isOwn ? observed?.path : undefined);
  const masked = saving.data?.masked ?? [];
  return (
    <Dialog
      title={`Serve ${visibleLine(server.name)} as a mock`}
      description="A mock answers with the recorded results. It does not start or contact the server."
      onClose={onClose}
      footer={
        file === undefined && (
          <Button variant="primary" disabled={!canSave} onClick={() => saving.mutate()}>
            Save and show the config
          </Button>
        )
      }
    >
      <div className="flex flex-col gap-2.5">
        {file === undefined && (
          <Field label="Save the traffic so far in">
            {(field) => (
              <TextInput
                id={field}
                mono
                value={path}
                onChange={({ target }) => setTyped(target.value)}
                onKeyDown={(event) => isEnter(event) && canSave && saving.mutate()}
              />
            )}
          </Field>
        )}
        {saving.error && <Remark severity="error">{errorText(saving.error)}</Remark>}
        {file !== undefined && <MockConfig server={server} path={file} />}
        {masked.length > 0 && <Remark severity="info">{`Masked in the file: ${masked.join(', ')}`}</Remark>}
      </div>
    </Dialog>
  );
}

export function MockSection({ server }: { server: ServerView }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  if (!server.handshake) return null;
  return (
    <Section title="Mock">
      <div className="flex flex-wrap items-center gap-x-3 gap-y-1.5">
        <p className="text-sm text-muted">Let a client get these answers without the real server.</p>
        <Button size="sm" icon={Drama} onClick={() => setOpen(true)}>
          Serve as a mock…
        </Button>
      </div>
      {isOpen && <MockDialog server={server} onClose={() => setOpen(false)} />}
    </Section>
  );
}
