// What leaves the machine is masked harder than the user's own page: it also loses whatever only looks like a credential.

import { dataCredentials } from './credentials.ts';
import { MASK, maskedNames } from './masks.ts';
import { HINT } from './names.ts';
import { Secrets } from './secrets.ts';
import { findInStrings, mapStrings, replaceSpans, unescaped } from './strings.ts';
import { tokensIn } from './token-shapes.ts';
import { mayHoldToken } from './values.ts';

/** Replaces each credential in a server's data. `name` is that of the member or header whose value the text is. */
export function replaceCredentials(
  text: string,
  name: string | undefined,
  replace: (name: string, value: string) => string | undefined,
): string {
  if (name === undefined && !HINT.test(text) && !/@|\\u/.test(text) && !mayHoldToken(text)) return text;
  const credentials = findInStrings(text, (part, member) => dataCredentials(part, member, tokensIn), name);
  return replaceSpans(text, credentials, (found, written) => {
    let value = written;
    for (let level = 0; level < found.nesting; level++) value = unescaped(value);
    return replace(found.name, value) ?? written;
  });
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

  /** Notes the credentials of a text, so that they are masked in texts that are scrubbed before it, too. */
  learn(text: string, name?: string): string {
    const masked = this.#known?.mask(text, name) ?? text;
    for (const [, label = ''] of masked.matchAll(MASK)) this.#found.reserve(label);
    return replaceCredentials(masked, name, (label, value) =>
      this.#found.add(label, value, { restorable: false }),
    );
  }

  scrub(text: string, name?: string): string {
    const scrubbed = this.#found.mask(this.learn(text, name), name);
    for (const each of maskedNames(scrubbed)) this.#masked.add(each);
    return scrubbed;
  }

  scrubStrings<T>(value: T): T {
    mapStrings(value, (text) => this.learn(text));
    return mapStrings(value, (text) => this.scrub(text));
  }
}
