import { parseJson } from '@inspector/json/text';
import { useState } from 'react';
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
