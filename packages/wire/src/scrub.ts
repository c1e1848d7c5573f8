// For the page, which has no `Secrets`: finds credentials in what the user typed, by their names and places.

import { credentialsInside, namedCredential } from './secrets/credentials.ts';
import { labelFor, maskFor } from './secrets/masks.ts';
import { isSecretMember } from './secrets/names.ts';
import { findInStrings, replaceSpans } from './secrets/strings.ts';

/** The text may be half typed. `masked` has the names of what was replaced. */
export function scrubJson(text: string): { text: string; masked: string[] } {
  const found = findInStrings(text, (part, name) => [
    ...(name === undefined ? [] : namedCredential(name, part, isSecretMember)),
    ...credentialsInside(part, isSecretMember),
  ]);
  return {
    text: replaceSpans(text, found, ({ name }) => maskFor(labelFor(name))),
    masked: [...new Set(found.map(({ name }) => labelFor(name)))],
  };
}
