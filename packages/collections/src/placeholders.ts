// Keeps secrets out of a file, by writing `${env:NAME}` in their places.

import { kindAt, objectText, textAt, unquote } from '@inspector/json/text';
import { labelFor, labelIn, MASK } from '@inspector/secrets/masks';
import { findCredentials } from '@inspector/secrets/scrubber';
import { Secrets } from '@inspector/secrets/secrets';
import { replaceSpans } from '@inspector/secrets/strings';
import type { SavedCall } from '@inspector/api/tests';
import { variableFor } from './variables.ts';
import { escapeReferences } from './template.ts';

export class Placeholders {
  /** The value of each variable that was written, where it is known. */
  readonly values = new Map<string, string | undefined>();
  readonly suspects: SavedCall['suspects'] = [];
  readonly #secrets: Secrets;
  readonly #harmless: readonly string[];
  /** The suspects that the user did not call harmless. */
  readonly #hidden = new Secrets();
  /** The mask of each suspect's value. A harmless one has none. */
  readonly #suspected = new Map<string, string | undefined>();
  readonly #valueInUse: (variable: string) => string | undefined;

  /** A variable that has another value already is not taken for a new one. */
  constructor(
    secrets: Secrets,
    harmless: readonly string[],
    valueInUse: (variable: string) => string | undefined,
  ) {
    this.#secrets = secrets;
    this.#harmless = harmless;
    this.#valueInUse = valueInUse;
  }

  /** For what was sent or received, which may hold credentials that the server's settings do not. */
  data(json: string): string {
    const known = this.#secrets.mask(json);
    const found = replaceSpans(
      known,
      findCredentials(known),
      ({ name, value }, written) => this.#suspect(name, value) ?? written,
    );
    return this.masked(escapeReferences(this.#hidden.mask(found)));
  }

  /** For an expected value. `member` is the key that it is under. */
  expected(json: string, member: string): string {
    // A result may repeat a password by itself, however ordinary that looks.
    const repeated = kindAt(json) === 'string' ? this.#suspected.get(unquote(json)) : undefined;
    const value = repeated === undefined ? json : JSON.stringify(repeated);
    return textAt(this.data(objectText([[member, value]])), [member]) ?? this.data(value);
  }

  /** Changes only known secrets and their masks. */
  masked(json: string): string {
    return this.#secrets.mask(json).replaceAll(MASK, (mask) => {
      const variable = variableFor(labelIn(mask));
      const value = this.#hidden.secretOf(mask) ?? this.#secrets.secretOf(mask);
      if (!this.values.has(variable)) this.values.set(variable, value);
      return `\${env:${variable}}`;
    });
  }

  #suspect(key: string, value: string): string | undefined {
    if (this.#suspected.has(value)) return this.#suspected.get(value);
    const isTaken = (name: string): boolean =>
      this.suspects.some((other) => other.variable === name) || (this.#valueInUse(name) ?? value) !== value;
    const wanted = variableFor(labelFor(key));
    let variable = wanted;
    for (let count = 2; isTaken(variable); count++) variable = `${wanted}_${count}`;
    this.suspects.push({ key, variable });
    this.#suspected.set(
      value,
      this.#harmless.includes(variable) ? undefined : this.#hidden.add(variable, value),
    );
    return this.#suspected.get(value);
  }
}
