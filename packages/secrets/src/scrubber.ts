// What leaves the machine is masked harder than the user's own page: it also loses whatever only looks like a credential.

import { type Credential, dataCredentials } from './credentials.ts';
import { MASK, maskedNames } from './masks.ts';
import { HINT } from './names.ts';
import { Secrets } from './secrets.ts';
import { findInStrings, replaceSpans, unescaped } from './strings.ts';
import { tokensIn } from './token-shapes.ts';
import { mayHoldToken } from './values.ts';

/** `value` is its text without escapes. */
export type Found = Credential & { value: string };

/** The credentials in a server's data, in order. This is the slow part of scrubbing. */
export function findCredentials(text: string): Found[] {
  if (!HINT.test(text) && !/@|\\u/.test(text) && !mayHoldToken(text)) return [];
  return findInStrings(text, (part, name) => dataCredentials(part, name, tokensIn)).map(
    ({ nesting, ...found }) => {
      let value = text.slice(found.start, found.end);
      for (let level = 0; level < nesting; level++) value = unescaped(value);
      return { ...found, value };
    },
  );
}

/** For one export or report. */
export class Scrubber {
  readonly #known: Secrets | undefined;
  readonly #found = new Secrets();
  readonly #masked = new Set<string>();

  constructor(known?: Secrets) {
    this.#known = known;
  }

  /** The names of the masks in all that has been scrubbed. */
  get masked(): string[] {
    return [...this.#masked];
  }

  /**
   * Notes the credentials of a text, so that they are masked in texts that are scrubbed before it, too.
   * `found` is for a text of the trace that has been searched already.
   */
  learn(given: string, found?: Found[]): string {
    const text = found ? given : (this.#known?.mask(given) ?? given);
    for (const [, label = ''] of text.matchAll(MASK)) this.#found.reserve(label);
    const masked = replaceSpans(text, found ?? findCredentials(text), ({ name, value }) =>
      this.#found.add(name, value, { restorable: false }),
    );
    return found ? (this.#known?.mask(masked) ?? masked) : masked;
  }

  /** As that of `Secrets`, for the credentials that have been learned. */
  partMasker(whole: string): (text: string) => string {
    return this.#found.partMasker(whole);
  }

  scrub(text: string, found?: Found[]): string {
    const scrubbed = this.#found.mask(this.learn(text, found));
    for (const each of maskedNames(scrubbed)) this.#masked.add(each);
    return scrubbed;
  }
}
