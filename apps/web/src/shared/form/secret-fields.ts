import { formatOf } from '@inspector/schema/describe';
import { type Field, rootField } from '@inspector/schema/field';
import { keyword } from '@inspector/schema/source';
import { itemField, memberField, propertiesOf } from '@inspector/schema/structure';

const MAX_FIELDS = 10_000;
/** A key that no schema declares. */
const OTHER_KEY = '\0';

const isMarked = ({ parts, variants }: Field): boolean =>
  variants.some(
    (shape) =>
      formatOf(shape) === 'password' ||
      keyword([...parts, ...shape.parts], 'writeOnly').some((flag) => flag.is(true)),
  );

/** The names of the properties, at any depth, that hold a value with `format: "password"` or `writeOnly`. */
export function secretFields(schema: string | undefined): string[] {
  if (schema === undefined || !/"(?:password|writeOnly)"/.test(schema)) return [];
  const names = new Set<string>();
  const opened = new Set<Field>();
  // The items of a list and the values of a map go by its name.
  const queue: [name: string, field: Field][] = [['', rootField(schema)]];
  for (const [name, field] of queue) {
    if (isMarked(field)) names.add(name);
    if (opened.has(field) || opened.size === MAX_FIELDS) continue;
    opened.add(field);
    for (const shape of field.variants) {
      if (shape.kind === 'array') queue.push([name, itemField(shape, 0)]);
      if (shape.kind !== 'object') continue;
      queue.push([name, memberField(shape, OTHER_KEY)]);
      for (const key of propertiesOf(shape).keys()) queue.push([key, memberField(shape, key)]);
    }
  }
  return [...names];
}
