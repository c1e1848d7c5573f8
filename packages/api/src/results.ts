// Values in the results of earlier calls, and the calls that use them.

import type { Outcome } from '@inspector/events/row';
import type { JsonPath } from '@inspector/json/text';

export interface ValuePlace {
  path: JsonPath;
  /** A place in the JSON that the string at `path` holds. */
  inner?: JsonPath;
  /** The value is the word that follows this text, in the string at `path`. Empty for its first word. */
  after?: string;
}

export const VALUE_TYPES = ['string', 'number'] as const;
export type ValueType = (typeof VALUE_TYPES)[number];

export interface PlacedValue {
  place: ValuePlace;
  /** Its member's name, or the word before it. */
  key: string;
  /** The exact text of a JSON string or number. */
  value: string;
}

/** A tool, resource or prompt. */
export interface Callee {
  method: string;
  name: string;
}

/** The latest successful result of one of them. */
export interface EarlierResult extends Callee {
  values: PlacedValue[];
}

/** What a form's field takes its value from. */
export interface Source extends Callee {
  place: ValuePlace;
  type?: ValueType;
}

/** `isOld`: the result is from before the server's latest start. */
export type Followed = { row: number; value: string; isOld: boolean } | { error: string };

export interface SetupCall extends Callee {
  /** The call that was marked, and then its latest repetition. */
  rows: [first: number, latest: number];
  outcome: Outcome | undefined;
  /** Why it was not made after the latest start. */
  error?: string;
}
