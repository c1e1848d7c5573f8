import { MASK } from './masks.ts';
import { mapStrings } from './strings.ts';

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
