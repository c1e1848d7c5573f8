import type { ServerConfig } from '@inspector/config/server';
import { anyOf, inJsonString } from '@inspector/json/spellings';
import type { Span } from '@inspector/json/text';
import { type Hide, hideNamed, hideSecrets } from './config.ts';
import { labelFor, labelIn, MASK, maskFor } from './masks.ts';
import { maskParts, SHORTEST_PART } from './parts.ts';
import { OrdinarySecrets } from './ordinary.ts';
import { type Match, TextSearch } from './search.ts';
import { findInStrings, mapStrings, type Nested, replaceSpans, unescaped } from './strings.ts';
import { isDistinctive } from './values.ts';
import { variantsOf } from './variants.ts';

/** These hold our own words, or names. */
const FIXED_SETTINGS = new Set<string | undefined>([
  'type',
  'protocolEra',
  'modernLogLevel',
  'grant',
  'secretNames',
  'hostEnv',
  'unsetEnv',
  'disabledCapabilities',
]);

const masksIn = (text: string): Span[] =>
  Array.from(text.matchAll(MASK), ({ index, 0: mask }) => ({ start: index, end: index + mask.length }));

/** The secrets known for one server, with the means to mask them and to put them back. */
export class Secrets {
  /** By label. */
  readonly #values = new Map<string, string | undefined>();
  /** By value. */
  readonly #masks = new Map<string, string>();
  /** How many labels each name has. */
  readonly #counts = new Map<string, number>();
  readonly #distinctive = new TextSearch();
  readonly #ordinary = new OrdinarySecrets();
  /** Whether some secret has a character that a JSON library may escape. */
  #mayBeEscaped = false;
  #markedHeaders: string[] = [];
  /** The ordinary secrets that stand in the settings under no telling name. */
  readonly #unnamed = new Set<string>();

  /** Learns a secret and returns its mask. One that is not `restorable` is never put back into a request. */
  add(name: string, value: string, { restorable = true } = {}): string {
    const isNew = !this.#masks.has(value);
    const mask = this.#learn(name, labelFor(name), value, restorable);
    if (!isNew) return mask;
    // A variant has a label of its own, so that it is put back as it was written.
    for (const [suffix, text] of variantsOf(value))
      this.#learn(name, `${labelIn(mask)}.${suffix}`, text, restorable);
    return mask;
  }

  /** Learns the values that were put into a server's settings as secrets, wherever they may stand there. */
  addAll(secrets: Record<string, string> = {}): void {
    for (const [name, value] of Object.entries(secrets)) {
      this.add(name, value);
      if (value !== '' && !isDistinctive(value)) this.#unnamed.add(value);
    }
  }

  #learn(name: string, wanted: string, value: string, restorable: boolean): string {
    if (isDistinctive(value)) this.#distinctive.add(value);
    else if (value !== '') this.#ordinary.add(name, value);
    const known = this.#masks.get(value);
    if (known !== undefined) return known;
    let count = this.#counts.get(wanted) ?? 0;
    let label: string;
    do label = ++count === 1 ? wanted : `${wanted}.${count}`;
    while (this.#values.has(label));
    this.#counts.set(wanted, count);
    this.#values.set(label, restorable ? value : undefined);
    this.#masks.set(value, maskFor(label));
    this.#mayBeEscaped ||= /[^\w.-]/.test(value);
    return maskFor(label);
  }

  /** Keeps a label that a text has already from being given to another secret. */
  reserve(label: string): void {
    if (!this.#values.has(label)) this.#values.set(label, undefined);
  }

  /** What a mask stands for, if it may be put back. */
  secretOf(mask: string): string | undefined {
    return this.#values.get(labelIn(mask));
  }

  /** Learns the secrets of a config and returns it with masks in their places. */
  maskConfig(config: ServerConfig): ServerConfig {
    if (config.type !== 'stdio')
      this.#markedHeaders = [...new Set([...this.#markedHeaders, ...(config.secretNames ?? [])])];
    const hidden = hideSecrets(config, (name, value) => this.add(name, value));
    // Each is learnt as it is written there, so that the config comes back exactly.
    return mapStrings(hidden, (text, key) => {
      const masked = replaceSpans(text, this.#find(text), (match, found) =>
        this.add(labelIn(this.#maskOf(match)), found),
      );
      return FIXED_SETTINGS.has(key) ? masked : this.#maskUnnamed(masked);
    });
  }

  #maskUnnamed(text: string): string {
    if (this.#unnamed.size === 0) return text;
    const words = `(?<![A-Za-z\\d])(?:${anyOf(this.#unnamed, '').source})(?![A-Za-z\\d])`;
    const search = new RegExp([MASK.source, String.raw`\$\{[^{}]+\}`, words].join('|'), 'g');
    return text.replaceAll(search, (found) => (this.#unnamed.has(found) && this.#masks.get(found)) || found);
  }

  /** Also hides a credential that is not known, in its place: what a server puts in a header is not searched for. */
  maskHeader(name: string, value: string): string {
    const hide: Hide = (label, secret) => this.#masks.get(secret) ?? maskFor(labelFor(label));
    return this.mask(hideNamed(name, value, hide, this.#markedHeaders));
  }

  /** For the address of a request, which comes from the settings. */
  maskUrl(url: string): string {
    return this.#maskUnnamed(this.maskHeader('', url));
  }

  /** Of JSON only the insides of strings change. */
  mask(text: string): string {
    return replaceSpans(text, this.#find(text), (match) => this.#maskOf(match));
  }

  /** Returns the same value where there is nothing to mask. */
  maskStrings<T>(value: T): T {
    return this.#masks.size > 0 ? mapStrings(value, (text) => this.mask(text)) : value;
  }

  /** For texts that somebody else has cut out of `whole`: masks a long start or end of each secret in that. */
  partMasker(whole: string): (text: string) => string {
    const cut = [...this.#masks].filter(([value]) => value.length > SHORTEST_PART && whole.includes(value));
    return (text) => cut.reduce((masked, [value, mask]) => maskParts(masked, value, mask), text);
  }

  /** How much of the end of an unfinished line must wait for its rest, since the two may make a secret. */
  heldBack(line: string): number {
    if (this.#ordinary.continues(line)) return line.length;
    for (let start = Math.max(0, line.length - this.#distinctive.longest); start < line.length; start++) {
      // The last letter of any word may be the first of a secret.
      const isChance = line.length - start < 4 && /\w\w/.test(line.slice(Math.max(0, start - 1), start + 1));
      if (!isChance && this.#distinctive.continues(line.slice(start))) return line.length - start;
    }
    return 0;
  }

  /** Masks that are not ours stay; see `firstMask`. */
  unmaskJson(text: string): string {
    if (!text.includes('[masked:')) return text;
    return replaceSpans(text, findInStrings(text, masksIn), ({ nesting }, mask) => {
      let value = inJsonString(this.secretOf(mask) ?? mask);
      for (let level = 1; level < nesting; level++) value = inJsonString(value);
      return value;
    });
  }

  unmaskConfig(config: ServerConfig): ServerConfig {
    return mapStrings(config, (text) => text.replaceAll(MASK, (mask) => this.secretOf(mask) ?? mask));
  }

  #maskOf({ text }: Match): string {
    return this.#masks.get(text) ?? maskFor('secret');
  }

  /** Most texts hold no secret, and are not taken apart. */
  #mayBeIn(text: string): boolean {
    if (this.#distinctive.matches(text).length > 0 || this.#ordinary.mayBeIn(text)) return true;
    if (!this.#mayBeEscaped || !text.includes('\\')) return false;
    const plain = unescaped(text);
    // A run of backslashes would be halved again and again.
    return plain.includes('\\') || this.#mayBeIn(plain);
  }

  #find(text: string): Nested<Match>[] {
    if (this.#masks.size === 0 || !this.#mayBeIn(text)) return [];
    const find = (part: string, member: string | undefined): Match[] => {
      // A mask's label may spell a secret, as with the password "password".
      const rest = part.replaceAll(MASK, (mask) => '\0'.repeat(mask.length));
      return [...this.#distinctive.matches(rest), ...this.#ordinary.matches(rest, member)];
    };
    return findInStrings(text, find);
  }
}
