// The fields of a form that follow a value in an earlier result. The draft has what was typed, and they are laid over it.

import type { Followed, Source } from '@inspector/api/results';
import type { Item } from '@inspector/display/items';
import { isRecord, type JsonPath, textAt, withValueAt } from '@inspector/json/text';
import { type Draft, draftValue } from '@inspector/schema/draft';
import { isSameJson } from '@inspector/json/equality';
import { readStored } from '../ui/stored.ts';
import { memoryKey, type Owner } from './memory.ts';

export interface Follow {
  /** The field's place in the arguments. */
  field: JsonPath;
  source: Source;
  /** What the value is called in the result. */
  label: string;
}

export const NO_FOLLOWS: Follow[] = [];

export const areFollows = (value: unknown): value is Follow[] =>
  Array.isArray(value) &&
  value.every((each) => isRecord(each) && Array.isArray(each.field) && isRecord(each.source));

export const readFollows = (server: Owner, item: Item): Follow[] =>
  readStored(memoryKey('follows', server, item), areFollows) ?? NO_FOLLOWS;

export const startsWith = (path: JsonPath, start: JsonPath): boolean =>
  start.every((step, at) => step === path[at]);

/** `values` are in the order of `follows`. Text that is not JSON is left as it is. */
export function withFollowed(draft: Draft, follows: Follow[], values: readonly Followed[]): Draft {
  return follows.reduce((before, { field }, index) => {
    const [followed, whole] = [values[index], draftValue(before)];
    if (
      !followed ||
      'error' in followed ||
      'error' in whole ||
      isSameJson(textAt(whole.text, field), followed.value)
    )
      return before;
    const text = withValueAt(before.text.trim() || '{}', field, followed.value) ?? before.text;
    return { ...before, text, notes: before.notes.filter(({ path }) => !startsWith(path, field)) };
  }, draft);
}

/** A field whose value the user has changed follows nothing any more. */
export function stillFollowing(follows: Follow[], before: Draft, after: Draft): Follow[] {
  const [old, current] = [draftValue(before), draftValue(after)];
  if ('error' in old || 'error' in current) return follows;
  return follows.filter(({ field }) => isSameJson(textAt(old.text, field), textAt(current.text, field)));
}
