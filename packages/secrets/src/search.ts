// Searches for many texts at once. Neither adding one nor searching slows down much with their number,
// since a tapped host may bring a new token with each request.

import type { Span } from '@inspector/json/text';

const HASHED_LENGTH = 4;
/** A text of ours that was shortened gives away this much of a secret, and no more. */
const MIN_CUT_LENGTH = 8;

/** Of the last four characters. */
const rolled = (hash: number, code: number): number => ((hash << 4) ^ code) & 0xffff;

export interface Match extends Span {
  /** The whole of the text that was searched for. */
  text: string;
}

function commonLength(a: string, b: string): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}

export class TextSearch {
  readonly #sorted: string[] = [];
  /** By its hash, whether some text begins with these four characters. */
  #starts: Uint8Array | undefined;
  #longest = 0;

  /** `text` has four characters or more. */
  add(text: string): void {
    const at = this.#countUpTo(text);
    if (this.#sorted[at - 1] === text) return;
    this.#sorted.splice(at, 0, text);
    this.#longest = Math.max(this.#longest, text.length);
    let hash = 0;
    for (let index = 0; index < HASHED_LENGTH; index++) hash = rolled(hash, text.charCodeAt(index));
    (this.#starts ??= new Uint8Array(0x10000))[hash] = 1;
  }

  /** The longest text at each place, and each start of one that an ellipsis cuts short. */
  matches(text: string): Match[] {
    const starts = this.#starts;
    const found: Match[] = [];
    if (!starts) return found;
    for (let at = 0, hash = 0, free = 0; at < text.length; at++) {
      hash = rolled(hash, text.charCodeAt(at));
      const start = at + 1 - HASHED_LENGTH;
      const match = starts[hash] === 1 && start >= 0 ? this.#matchAt(text, start) : undefined;
      // Of two secrets that overlap, the rest of the second is hidden too.
      if (!match || match.end <= free) continue;
      found.push({ ...match, start: Math.max(start, free) });
      free = match.end;
    }
    return found;
  }

  /** Whether some text begins with this one, and is longer. */
  continues(start: string): boolean {
    return this.#sorted[this.#countUpTo(start)]?.startsWith(start) ?? false;
  }

  get longest(): number {
    return this.#longest;
  }

  #matchAt(text: string, start: number): Match | undefined {
    let rest = text.slice(start, start + this.#longest);
    let count = this.#countUpTo(rest);
    // The texts that share the most with `rest` are its neighbours in order.
    for (const near of this.#sorted.slice(Math.max(0, count - 1), count + 1)) {
      const end = start + commonLength(near, rest);
      if (end - start >= MIN_CUT_LENGTH && text[end] === '…') return { start, end, text: near };
    }
    for (let near; (near = this.#sorted[count - 1]) !== undefined; count = this.#countUpTo(rest)) {
      const length = commonLength(near, rest);
      if (length === near.length) return { start, end: start + length, text: near };
      if (length < HASHED_LENGTH) break;
      rest = rest.slice(0, length);
    }
    return undefined;
  }

  /** How many texts come before this one in order, or equal it. */
  #countUpTo(text: string): number {
    let [low, high] = [0, this.#sorted.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if ((this.#sorted[middle] ?? '') <= text) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
