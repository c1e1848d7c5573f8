// What is inside an object or an array shape.

import { objectText } from '@inspector/json/text';
import { expand } from './alternatives.ts';
import { fieldOf, type Field, type Shape } from './field.ts';
import { keyword, type Source } from './source.ts';

interface Property {
  sources: Source[];
  required: boolean;
  /** Its place in the schema's order. */
  rank: number;
}

const propertiesByShape = new WeakMap<Shape, Map<string, Property>>();

function membersOf(parts: readonly Source[], name: string): [string, Source][] {
  return keyword(parts, name).flatMap((map) => (map.kind === 'object' ? [...map.members] : []));
}

/** The names in `properties`, those that only a condition adds, and those that are only in `required`. */
export function propertiesOf(shape: Shape): ReadonlyMap<string, Property> {
  const known = propertiesByShape.get(shape);
  if (known) return known;
  const { parts } = shape;
  const properties = new Map<string, Property>();
  const declare = (name: string): Property => {
    const property = properties.get(name) ?? { sources: [], required: false, rank: properties.size };
    properties.set(name, property);
    return property;
  };
  for (const [name, source] of membersOf(parts, 'properties')) declare(name).sources.push(source);
  const conditional = [
    ...keyword(parts, 'then'),
    ...keyword(parts, 'else'),
    ...[...membersOf(parts, 'dependentSchemas'), ...membersOf(parts, 'dependencies')].map(
      ([, source]) => source,
    ),
  ];
  for (const [name, source] of membersOf(expand(conditional).common, 'properties')) {
    if (!properties.has(name)) declare(name).sources.push(source);
  }
  for (const { string: name } of keyword(parts, 'required').flatMap((names) => names.items)) {
    if (name !== undefined) declare(name).required = true;
  }
  propertiesByShape.set(shape, properties);
  return properties;
}

/** A server's patterns are never run here, where nothing could stop a slow one, so several count as none. */
function otherMembers({ parts }: Shape): Source[] {
  const patterns = membersOf(parts, 'patternProperties').map(([, source]) => source);
  const others = [...keyword(parts, 'additionalProperties'), ...keyword(parts, 'unevaluatedProperties')];
  const schemas = others.filter((source) => source.kind === 'object');
  if (patterns.length === 0) return schemas;
  return patterns.length === 1 && schemas.length === 0 ? patterns : [];
}

/** Whether the schema invites keys that it does not name. */
export function isMap(shape: Shape): boolean {
  const others = keyword(shape.parts, 'additionalProperties');
  if (keyword(shape.parts, 'patternProperties').length > 0) return true;
  if (others.length > 0) return !others.some((source) => source.is(false));
  return otherMembers(shape).length > 0 || keyword(shape.parts, 'properties').length === 0;
}

export function memberField(shape: Shape, name: string): Field {
  const sources = propertiesOf(shape).get(name)?.sources;
  return fieldOf(sources?.length ? sources : otherMembers(shape));
}

/** A tuple is `prefixItems` and `items` in 2020-12, but `items` and `additionalItems` in draft-07. */
function itemsOf(part: Source): { fixed: Source[]; rest: Source | undefined } {
  const items = part.get('items');
  return items?.kind === 'array'
    ? { fixed: items.items, rest: part.get('additionalItems') }
    : { fixed: part.get('prefixItems')?.items ?? [], rest: items };
}

export function tupleLength({ parts }: Pick<Shape, 'parts'>): number {
  return parts.reduce((length, part) => Math.max(length, itemsOf(part).fixed.length), 0);
}

export function itemSources(parts: Source[], index: number): Source[] {
  return parts.map(itemsOf).flatMap(({ fixed, rest }) => fixed[index] ?? rest ?? []);
}

export function itemField({ parts }: Shape, index: number): Field {
  return fieldOf(itemSources(parts, index));
}

/** The properties that can have only one value, as the `kind` of a discriminated union does. */
export function tagsOf(shape: Shape): [name: string, text: string][] {
  if (shape.kind !== 'object') return [];
  return [...propertiesOf(shape).keys()].flatMap((name): [string, string][] => {
    const { variants, nullable } = memberField(shape, name);
    const [only, second] = variants[0].options;
    return only && !second && variants.length === 1 && !nullable ? [[name, only.text]] : [];
  });
}

/** The least that a value of this shape can be. `tagged` also writes the tags that are optional. */
export function blankOf(shape: Shape, tagged = false): string {
  switch (shape.kind) {
    case 'object':
      return objectText(tagsOf(shape).filter(([name]) => tagged || propertiesOf(shape).get(name)?.required));
    case 'array':
      return '[]';
    case 'number':
    case 'integer':
      return '0';
    case 'boolean':
      return 'false';
    default:
      return shape.options[0]?.text ?? '""';
  }
}

/** Whether a container that shows `count` children expects further ones. They can be added all the same. */
export function invitesMore(shape: Shape, count: number): boolean {
  if (shape.kind === 'object') return isMap(shape);
  return tupleLength(shape) === 0 || itemField(shape, count).variants[0].kind !== 'any';
}
