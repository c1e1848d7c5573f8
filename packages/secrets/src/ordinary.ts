// A secret that could be an ordinary word or number is recognised only where it stands as a credential.

import { isSecretMember } from './names.ts';
import type { Match } from './search.ts';

/** Each costs a search of every text, and only a tapped host's headers could bring so many. */
const MAX_SECRETS = 256;
const CONTEXT_LENGTH = 100;
const BEFORE_VALUE = `=:> "'{/`;
const AFTER_NAME =
  /(?<![\w.-])([\w.-]+)\\*["']?(?: *(?:=>?|:) *| +(?:is +)?)\\*["'{]?(?:(?:bearer|basic) +)?$/i;
const WORD_CHARACTER = /^(?:[\p{L}\p{N}_]|[.-][\p{L}\p{N}]|:\/\/)/u;

export class OrdinarySecrets {
  /** The names that each has had, in lower case. */
  readonly #names = new Map<string, Set<string>>();

  add(name: string, value: string): void {
    const names = this.#names.get(value) ?? new Set();
    if (names.size > 0 || this.#names.size < MAX_SECRETS)
      this.#names.set(value, names.add(name.toLowerCase()));
  }

  mayBeIn(text: string): boolean {
    for (const value of this.#names.keys()) if (text.includes(value)) return true;
    return false;
  }

  /** `name` is that of the member whose value the text is. */
  matches(text: string, name: string | undefined): Match[] {
    const found: Match[] = [];
    for (const value of this.#names.keys()) {
      for (let start = text.indexOf(value); start !== -1; start = text.indexOf(value, start + value.length)) {
        const end = start + value.length;
        if (start > 0 && !BEFORE_VALUE.includes(text.charAt(start - 1))) continue;
        const before = text.slice(Math.max(0, start - CONTEXT_LENGTH), start);
        const isWhole = end === text.length && /^(?:\w+ )?$/.test(before);
        const isNamed = isWhole && name !== undefined && this.#isNameOf(name, value);
        if (isNamed || this.#standsIn(before, value, text.slice(end, end + 3)))
          found.push({ start, end, text: value });
      }
    }
    return found;
  }

  /** Whether a line that is not finished ends where one of these is about to be, or in the middle of one. */
  continues(line: string): boolean {
    for (const value of this.#names.keys()) {
      // "Password: " is a prompt, which must be seen.
      for (let length = line.endsWith(' ') ? 1 : 0; length <= value.length; length++) {
        if (!line.endsWith(value.slice(0, length))) continue;
        const before = line.slice(0, line.length - length).slice(-CONTEXT_LENGTH);
        if (/:\/\/[^\s/:]*:$/.test(before) || (length < value.length && this.#follows(before, value)))
          return true;
      }
    }
    return false;
  }

  #standsIn(before: string, value: string, after: string): boolean {
    if (after.startsWith('@') && /(?:\w:|\/\/:|https?:\/\/)$/.test(before)) return true;
    return !WORD_CHARACTER.test(after) && this.#follows(before, value);
  }

  #follows(before: string, value: string): boolean {
    if (/\bBearer $/.test(before)) return true;
    const name = AFTER_NAME.exec(before)?.[1];
    return name !== undefined && this.#isNameOf(name, value);
  }

  #isNameOf(name: string, value: string): boolean {
    // The value is known to be a secret, so only the name is in question.
    return this.#names.get(value)?.has(name.toLowerCase()) === true || isSecretMember(name, 'A1b2C3d4');
  }
}
