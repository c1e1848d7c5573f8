import { MASK } from './masks.ts';
import { mapStrings } from './strings.ts';

/**
 * Plain words in place of masks, for rules that have only masked text. A mask's brackets would make
 * a valid URI or name look invalid.
 */
export class MaskWords {
  readonly #masks: string[] = [];
  readonly #words = new Map<string, string>();

  fill(text: string): string {
    return text.replaceAll(MASK, (mask) => {
      const word = this.#words.get(mask) ?? `masked${this.#masks.push(mask) - 1}x`;
      this.#words.set(mask, word);
      return word;
    });
  }

  /** Puts the masks back in each string of a value. */
  restore<T>(value: T): T {
    if (this.#masks.length === 0) return value;
    return mapStrings(value, (text) =>
      text.replaceAll(/masked(\d+)x/g, (word, index: string) => this.#masks[Number(index)] ?? word),
    );
  }
}
