import { type ImportInput, type ImportSource, PROJECT_VARIABLE } from '@inspector/api/import';
import { plural } from '@inspector/display/format';
import { CONFIG_HOSTS, type HostId, hostLabel, isHostId } from '@inspector/hosts/ids';
import { keepPreviousData, skipToken, useMutation, useQuery } from '@tanstack/react-query';
import { FileInput } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { call } from '../../shared/api/client.ts';
import { useWorkspace } from '../../shared/api/workspace.ts';
import { showWhenKnown } from '../../shared/server/actions.ts';
import { KeepCheckbox } from '../../shared/settings/server-dialog.tsx';
import { Button } from '../../shared/ui/button.tsx';
import { Dialog } from '../../shared/ui/dialog.tsx';
import { EmptyState, Loading } from '../../shared/ui/empty-state.tsx';
import { Remark } from '../../shared/ui/fields.tsx';
import { Select } from '../../shared/ui/inputs.tsx';
import { errorText } from '../../shared/ui/toast.tsx';
import { choiceOf, type Choices, ImportPreview } from './import-preview.tsx';
import { ImportSources, typedSource } from './import-sources.tsx';
import { ProjectFolder } from './project-folder.tsx';

interface HostChoiceProps {
  host: HostId | undefined;
  onChange: (host: HostId | undefined) => void;
}

/** Hosts read the same fields differently, and pasted text seldom says whose it is. */
function HostChoice({ host, onChange }: HostChoiceProps): ReactNode {
  return (
    <Select
      aria-label="Read as"
      value={host ?? ''}
      onChange={({ target: { value } }) => onChange(isHostId(value) ? value : undefined)}
      className="w-52 text-sm"
    >
      <option value="">Read as an unknown host</option>
      {CONFIG_HOSTS.map((id) => (
        <option key={id} value={id}>
          Read as {hostLabel(id)}
        </option>
      ))}
    </Select>
  );
}

export function ImportDialog({ text, onClose }: { text: string; onClose: () => void }): ReactNode {
  const { catalog } = useWorkspace();
  // The number stands for the source in the query's key, where a whole file would be copied.
  const [{ source, revision }, setChosen] = useState({ source: typedSource(text), revision: 0 });
  const [choices, setChoices] = useState<Choices>(new Map());
  const [wantsSave, setWantsSave] = useState(true);
  const save = wantsSave && catalog.error === undefined;

  const preview = useQuery({
    queryKey: ['import-preview', revision],
    queryFn: source ? () => call('import.preview', { source }) : skipToken,
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  const shown = source && !preview.error ? preview.data : undefined;
  const servers = (shown?.entries ?? []).flatMap((entry) => {
    const { isChosen, saveAs } = choiceOf(entry, choices);
    return isChosen ? [{ name: entry.name, saveAs }] : [];
  });
  const submit = useMutation({
    mutationFn: async (input: ImportInput) => {
      const names = await call('import.add', input);
      await showWhenKnown(({ name }) => name === names[0]);
    },
    onSuccess: onClose,
  });
  const lacksProject = shown?.entries.some(({ requiredVariables }) =>
    requiredVariables.some(({ name }) => name === PROJECT_VARIABLE),
  );
  const read = (next: ImportSource | undefined): void => {
    setChosen((last) => ({ source: next, revision: last.revision + 1 }));
    submit.reset();
  };
  const choose = (next: ImportSource | undefined): void => {
    read(next);
    setChoices(new Map());
  };

  return (
    <Dialog
      flush
      size="lg"
      title="Import servers"
      onClose={onClose}
      footer={
        <>
          <KeepCheckbox checked={save} onChange={setWantsSave} />
          {submit.error && <Remark severity="error">{errorText(submit.error)}</Remark>}
          <Button onClick={onClose}>Cancel</Button>
          <Button
            variant="primary"
            disabled={servers.length === 0 || preview.isFetching || submit.isPending}
            onClick={() => source && submit.mutate({ source, servers, save })}
          >
            Import {servers.length > 0 ? plural(servers.length, 'server') : 'servers'}
          </Button>
        </>
      }
    >
      <div className="flex h-130 min-h-0">
        <ImportSources source={source} initialText={text} onChange={choose} />
        <div className="flex min-w-0 flex-1 flex-col">
          {source ? (
            <>
              <div className="flex shrink-0 items-center justify-between gap-3 border-b px-4 py-1.5">
                <span className="text-sm text-muted">Nothing is saved or started yet.</span>
                <HostChoice
                  host={source.host ?? shown?.host}
                  onChange={(host) => choose({ ...source, host })}
                />
              </div>
              {'text' in source && (source.project !== undefined || lacksProject) && (
                <ProjectFolder
                  key={source.text}
                  project={source.project}
                  currentFolder={preview.data?.currentFolder}
                  onChange={(project) => read({ ...source, project })}
                />
              )}
              <div className="min-h-0 flex-1 overflow-y-auto">
                {shown && <ImportPreview preview={shown} choices={choices} onChange={setChoices} />}
                {preview.isPending && <Loading />}
                {preview.error && (
                  <div className="p-4">
                    <Remark severity="error">{errorText(preview.error)}</Remark>
                  </div>
                )}
              </div>
            </>
          ) : (
            <EmptyState icon={FileInput} title="Preview the servers here before you import them">
              Reads the files of {CONFIG_HOSTS.map(hostLabel).join(', ')}, and a registry's server.json.
            </EmptyState>
          )}
        </div>
      </div>
    </Dialog>
  );
}
