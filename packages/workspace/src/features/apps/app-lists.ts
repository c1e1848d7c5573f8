import type { ListBody } from '@inspector/api/views';
import { declaredAppUri } from '@inspector/protocol/apps';
import { isRecord, parseJson } from '@inspector/json/text';

const parsedWithMeta = new WeakMap<ListBody, Record<string, unknown>[]>();

/** Few items of a long list have `_meta`, and only those are parsed. */
export function itemsWithMeta(body: ListBody): Record<string, unknown>[] {
  const items =
    parsedWithMeta.get(body) ??
    body.items
      .filter((text) => text.includes('"_meta"'))
      .map(parseJson)
      .filter(isRecord);
  parsedWithMeta.set(body, items);
  return items;
}

export function countApps(tools: ListBody): number {
  return itemsWithMeta(tools).filter((tool) => declaredAppUri(tool) !== undefined).length;
}
