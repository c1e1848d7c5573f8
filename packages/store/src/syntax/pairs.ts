// Variables or headers, as an object or as a list of `{name, value}`.

import * as z from 'zod/mini';
import { appendItems, removeItem, setMember } from './edit.ts';
import { anyObject, flag, isObject, list, mapped, members, orList, record, text, word } from './values.ts';

const NAME_AND_VALUE = 'must be an object with a "name" and a "value"';

const item = mapped(
  z.pipe(
    z.pipe(z.custom(isObject, NAME_AND_VALUE), members),
    // `key` and `enabled` are how the official Inspector writes its lists.
    z.partial(z.object({ name: word, key: word, value: text, enabled: flag, disabled: flag })),
  ),
  ({ key, name = key, value, enabled = true, disabled = false }) => ({
    name,
    value,
    // A form leaves a blank row behind.
    isUsed: enabled && !disabled && (name !== undefined || value !== ''),
  }),
);

const items = list(item).check(
  z.superRefine((all, context) => {
    const seen = new Set<string | undefined>();
    for (const [index, { name, value, isUsed }] of all.entries()) {
      if (!isUsed) continue;
      const lacking = name === undefined ? 'name' : value === undefined && 'value';
      const message = lacking ? `has no "${lacking}"` : seen.has(name) && 'has the name of an earlier item';
      if (message) context.addIssue({ code: 'custom', path: [index], message });
      seen.add(name);
    }
  }),
);

export const pairs = orList(
  record(text),
  mapped(items, (all) =>
    Object.fromEntries(all.flatMap(({ name = '', value = '', isUsed }) => (isUsed ? [[name, value]] : []))),
  ),
);

/** Changes the list at `path`, which holds `written`, item by item. Comments and unused items stay. */
export function withPairs(json: string, path: string[], written: unknown[], wanted: object): string {
  const left = new Map(Object.entries(wanted));
  let changed = json;
  // From the end, so that a removal moves no item that is still to come.
  for (const [index, { name = '', value, isUsed }] of [...items.parse(written).entries()].toReversed()) {
    if (!isUsed) continue;
    if (!left.has(name)) changed = removeItem(changed, path, index);
    else if (left.get(name) !== value)
      changed = setMember(changed, [...path, String(index), 'value'], left.get(name));
    left.delete(name);
  }
  const key = 'key' in anyObject.parse(written[0]) ? 'key' : 'name';
  return appendItems(
    changed,
    path,
    Array.from(left, ([name, value]) => ({ [key]: name, value })),
  );
}
