// For the page, which knows no secret: finds credentials in what the user typed.

import { type Credential, dataCredentials } from './credentials.ts';
import { labelFor, maskFor } from './masks.ts';
import { findInStrings, replaceSpans } from './strings.ts';

let tokensIn = (_text: string): Credential[] => [];

/** The rules for tokens' shapes are large, and few texts need them; see `mayHoldToken`. */
export async function loadTokenShapes(): Promise<void> {
  ({ tokensIn } = await import('./token-shapes.ts'));
}

/** The text may be half typed. `masked` has the names of what was replaced. */
export function scrubJson(text: string): { text: string; masked: string[] } {
  const found = findInStrings(text, (part, name) => dataCredentials(part, name, tokensIn));
  return {
    text: replaceSpans(text, found, ({ name }) => maskFor(labelFor(name))),
    masked: [...new Set(found.map(({ name }) => labelFor(name)))],
  };
}
