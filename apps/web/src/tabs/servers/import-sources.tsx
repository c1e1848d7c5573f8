import type { FoundFile, ImportSource } from '@inspector/api/import';
import { decodeText } from '@inspector/config/decode';
import { plural } from '@inspector/display/format';
import { hostLabel } from '@inspector/hosts/ids';
import { MAX_CONFIG_BYTES } from '@inspector/protocol/limits';
import { useQuery } from '@tanstack/react-query';
import { FolderOpen } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import { call } from '../../shared/api/client.ts';
import { Button } from '../../shared/ui/button.tsx';
import { Remark } from '../../shared/ui/fields.tsx';
import { CONTROL } from '../../shared/ui/inputs.tsx';
import { errorText } from '../../shared/ui/toast.tsx';
import { visibleLine } from '../../shared/ui/visible.ts';

/** One line that ends like the name of a config file, or begins like a path. */
const PATH = /^"?(?:(?:~?[\\/](?![/*])|[a-z]:[\\/])[^\n"{]*|[^\n"{=]+\.(?:jsonc?|toml))"?$/i;

export function typedSource(text: string): ImportSource | undefined {
  if (text.trim() === '') return undefined;
  return PATH.test(text.trim()) ? { path: text } : { text };
}

async function uploadedSource(file: File): Promise<ImportSource> {
  if (file.size > MAX_CONFIG_BYTES) {
    throw new Error(`${file.name} is larger than the limit of ${MAX_CONFIG_BYTES / 2 ** 20} MiB.`);
  }
  const bytes = await file.arrayBuffer();
  try {
    return { text: decodeText(bytes), fileName: file.name };
  } catch {
    throw new Error(`${file.name} is not UTF-8 text. Save it as UTF-8.`);
  }
}

function FoundRow({
  file,
  isChosen,
  onChoose,
}: {
  file: FoundFile;
  isChosen: boolean;
  onChoose: () => void;
}): ReactNode {
  return (
    <button
      type="button"
      aria-pressed={isChosen}
      onClick={onChoose}
      className="w-full cursor-pointer px-4 py-1.5 text-left hover:bg-hover aria-pressed:bg-selected"
    >
      <span className="flex items-baseline justify-between gap-2">
        <span className="font-medium">{hostLabel(file.host)}</span>{' '}
        <span className={`text-sm ${file.error ? 'text-bad' : 'text-muted'}`}>
          {file.error ? 'cannot be read' : plural(file.servers.length, 'server')}
        </span>
      </span>{' '}
      <span className="block font-mono text-xs wrap-anywhere text-muted">{visibleLine(file.path)}</span>{' '}
      {file.note && <span className="block text-xs text-muted first-letter:uppercase">{file.note}</span>}
    </button>
  );
}

interface SourcesProps {
  source: ImportSource | undefined;
  initialText: string;
  onChange: (source: ImportSource | undefined) => void;
}

export function ImportSources({ source, initialText, onChange }: SourcesProps): ReactNode {
  const found = useQuery({
    queryKey: ['found'],
    queryFn: () => call('import.find', undefined),
    gcTime: 0,
  });
  const [text, setText] = useState(initialText);
  const [fileError, setFileError] = useState<string>();
  const picker = useRef<HTMLInputElement>(null);
  const choose = (chosen: ImportSource | undefined): void => {
    setFileError(undefined);
    onChange(chosen);
  };
  const upload = (file: File | undefined): void => {
    if (!file) return;
    uploadedSource(file).then(choose, (error: unknown) => {
      onChange(undefined);
      setFileError(errorText(error));
    });
  };
  return (
    <div className="flex w-2/5 shrink-0 flex-col border-r">
      <div className="flex shrink-0 flex-col gap-2 border-b p-4">
        <textarea
          aria-label="Config text or path"
          placeholder="Paste a config or a part of one, type a file's path, or drop a file here"
          spellCheck={false}
          value={text}
          onChange={({ target: { value } }) => {
            setText(value);
            choose(typedSource(value));
          }}
          onDrop={(event) => {
            if (event.dataTransfer.files.length > 0) event.preventDefault();
            upload(event.dataTransfer.files[0]);
          }}
          className={`${CONTROL} h-36 resize-none py-1.5 font-mono text-sm placeholder:font-sans`}
        />
        <div className="flex items-center gap-2">
          <Button size="sm" icon={FolderOpen} onClick={() => picker.current?.click()}>
            Choose a file
          </Button>
          <span className="truncate text-sm text-muted">{source && 'text' in source && source.fileName}</span>
          <input
            ref={picker}
            type="file"
            hidden
            onChange={({ target }) => {
              upload(target.files?.[0]);
              // The same file can then be chosen again, once it is fixed.
              target.value = '';
            }}
          />
        </div>
        {fileError && <Remark severity="error">{fileError}</Remark>}
      </div>
      <section aria-label="Found on this machine" className="min-h-0 flex-1 overflow-y-auto pb-2">
        <h3 className="px-4 pt-3 pb-1 text-sm font-medium text-muted">Found on this machine</h3>
        {found.data?.map((file) => (
          <FoundRow
            key={file.path}
            file={file}
            isChosen={source !== undefined && 'path' in source && source.path === file.path}
            onChoose={() => choose({ path: file.path, host: file.host })}
          />
        ))}
        <p className="px-4 text-sm text-muted empty:hidden">
          {found.isPending && 'Looking…'}
          {found.error && errorText(found.error)}
          {found.data?.length === 0 && 'No servers were found in the usual config files.'}
        </p>
      </section>
    </div>
  );
}
