import { fromBase64 } from '@inspector/protocol/base64';
import { fileNameOf, type Part } from '@inspector/display/part';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconButton } from '../ui/button.tsx';
import { CopyButton } from '../ui/copy-button.tsx';
import { download } from '../ui/download.ts';
import { Segmented } from '../ui/segmented.tsx';
import { showError } from '../ui/toast.tsx';
import type { Choices, Modes } from './modes.ts';

export function Toolbar({ children }: { children: ReactNode }): ReactNode {
  return <div className="flex h-8 shrink-0 items-center gap-1 border-b px-2">{children}</div>;
}

export function ModeSwitch({ modes, choices }: { modes: Modes; choices: Choices }): ReactNode {
  if (modes.length === 1) return null;
  return (
    <Segmented
      label="Show as"
      value={choices.modeOf(modes)}
      options={modes.map((mode) => ({ value: mode, label: mode }))}
      onChange={(mode) => choices.choose(modes, mode)}
    />
  );
}

/** Copy and Download, of the exact text or bytes. */
export function TakeAway({ part }: { part: Part }): ReactNode {
  const { label, kind, text, base64 } = part;
  const content = (): BlobPart => (base64 === undefined ? text : (fromBase64(base64) ?? base64));
  const save = async (): Promise<void> =>
    download(fileNameOf(part), part.bytes ?? (await part.loadBytes?.()) ?? new Blob([content()]));
  return (
    <>
      {kind !== 'binary' && <CopyButton label={`Copy ${label}`} text={() => text} />}
      {!part.isLink && (
        <IconButton
          label={`Download ${label}`}
          icon={Download}
          onClick={() => void save().catch(showError)}
        />
      )}
    </>
  );
}
