// A mask names the secret that it hides, so that a reader knows which one it was and a replay can put it back.

import { mapStrings } from './strings.ts';

export const MASK = /\[masked:([\w.-]+)\]/g;

export const maskFor = (label: string): string => `[masked:${label}]`;

export const labelIn = (mask: string): string => mask.slice('[masked:'.length, -1);

export const labelFor = (name: string): string =>
  name
    .slice(0, 100)
    .replaceAll(/[^\w.-]/g, '_')
    .replace(/^-+|^_+$/, '') || 'secret';

export function firstMask(text: string): string | undefined {
  return text.match(MASK)?.[0];
}

/** What is masked in a text, without the numbers and endings that tell apart the masks of one name. */
export function maskedNames(text: string): string[] {
  const labels = Array.from(text.matchAll(MASK), ([mask]) => labelIn(mask));
  return [...new Set(labels.map((label) => label.replace(/(?:\.(?:\d+|part|encoded|decoded))+$/, '')))];
}

const WORD = /xmasked(\d+)x/g;

/** Whether a part of this text is not known. */
export const hasMaskWord = (text: string): boolean => text.search(WORD) !== -1;

/**
 * Plain words in place of masks, for rules that have only masked text. A mask's brackets would make
 * a valid URI or name look invalid.
 */
export class MaskWords {
  readonly #masks: string[] = [];
  readonly #words = new Map<string, string>();

  fill(text: string): string {
    return text.replaceAll(MASK, (mask) => {
      const word = this.#words.get(mask) ?? `xmasked${this.#masks.push(mask) - 1}x`;
      this.#words.set(mask, word);
      return word;
    });
  }

  /** Puts the masks back in each string of a value. */
  restore<T>(value: T): T {
    if (this.#masks.length === 0) return value;
    return mapStrings(value, (text) =>
      text.replaceAll(WORD, (word, index: string) => this.#masks[Number(index)] ?? word),
    );
  }
}
