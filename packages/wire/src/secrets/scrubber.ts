// What leaves the machine is masked harder than the user's own page: it also loses whatever only looks like a credential.

import { type Credential, credentialsInside, namedCredential } from './credentials.ts';
import { labelIn, MASK } from './masks.ts';
import { isSecretMember } from './names.ts';
import { Secrets } from './secrets.ts';
import { findInStrings, mapStrings, replaceSpans, unescaped } from './strings.ts';
import { tokensIn } from './token-shapes.ts';

function credentialsIn(text: string, name: string | undefined): Credential[] {
  const whole = name === undefined ? [] : namedCredential(name, text, isSecretMember);
  return whole.length > 0 ? whole : [...credentialsInside(text, isSecretMember), ...tokensIn(text)];
}

/** For one export, report or command. */
export class Scrubber {
  readonly #known: Secrets | undefined;
  readonly #found = new Secrets();
  readonly #labels = new Set<string>();

  constructor(known?: Secrets) {
    this.#known = known;
  }

  /** The label of each mask in what has been scrubbed. */
  get masked(): string[] {
    return [...this.#labels];
  }

  /** Notes the credentials of a text, so that they are masked in texts that are scrubbed before it, too. */
  learn(text: string, name?: string): string {
    const masked = this.#known?.mask(text, name) ?? text;
    for (const [, label = ''] of masked.matchAll(MASK)) this.#found.reserve(label);
    return replaceSpans(masked, findInStrings(masked, credentialsIn, name), (found, written) => {
      let value = written;
      for (let level = 0; level < found.nesting; level++) value = unescaped(value);
      return this.#found.add(found.name, value, { restorable: false });
    });
  }

  /** `name` is that of the member or header whose value the text is. */
  scrub(text: string, name?: string): string {
    const scrubbed = this.#found.mask(this.learn(text, name), name);
    for (const [mask] of scrubbed.matchAll(MASK)) this.#labels.add(labelIn(mask));
    return scrubbed;
  }

  scrubStrings<T>(value: T): T {
    mapStrings(value, (text) => this.learn(text));
    return mapStrings(value, (text) => this.scrub(text));
  }
}
