import { fromBase64 } from '@inspector/protocol/base64';
import { fileNameOf, type Part } from '@inspector/display/part';
import { parseJson } from '@inspector/json/text';
import { Download } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { IconButton } from '../ui/button.tsx';
import { CopyButton } from '../ui/copy-button.tsx';
import { download } from '../ui/download.ts';
import { Segmented } from '../ui/inputs.tsx';
import { showError } from '../ui/toast.tsx';
import { canRenderMarkdown, looksLikeMarkdown } from './markdown.tsx';

export type Mode = 'Text' | 'Tree' | 'Raw' | 'Rendered' | 'Image' | 'Content';
/** The ways to show something. The first is used until the user chooses. */
export type Modes = readonly [Mode, ...Mode[]];

export const JSON_MODES: Modes = ['Tree', 'Raw'];

/** A declared type is shown as such. One that is only guessed is offered, and the text comes first. */
export function textModes(text: string, mimeType = ''): Modes {
  if (/^image\/svg\+xml/i.test(mimeType)) return ['Image', 'Text'];
  if (/^\s*[[{]/.test(text) && parseJson(text) !== undefined) {
    return /[+/]json\b/i.test(mimeType) ? ['Tree', 'Text'] : ['Text', 'Tree'];
  }
  if (/markdown/i.test(mimeType) && canRenderMarkdown(text)) return ['Rendered', 'Text'];
  return looksLikeMarkdown(text) ? ['Text', 'Rendered'] : ['Text'];
}

export interface Choices {
  modeOf: (modes: Modes) => Mode;
  choose: (modes: Modes, mode: Mode) => void;
}

/** So that the next result opens as the last was left. */
const latest = new Map<string, Mode>();

export function useChoices(): Choices {
  const [chosen, setChosen] = useState(() => new Map(latest));
  return {
    modeOf: (modes) => chosen.get(modes.join()) ?? modes[0],
    choose: (modes, mode) => {
      latest.set(modes.join(), mode);
      setChosen(new Map(chosen).set(modes.join(), mode));
    },
  };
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
export function CopyAndDownload({ part }: { part: Part }): ReactNode {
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
