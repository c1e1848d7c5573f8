import { entriesOf, kindAt } from '@inspector/json/text';
import { holds, valueKey, type Field, type Shape } from './field.ts';
import { itemField, memberField, propertiesOf, tagsOf } from './structure.ts';

const TAG_WEIGHT = 1000;
const ITEMS_COMPARED = 8;

function takes({ variants, nullable }: Field, text: string): boolean {
  return (nullable && text === 'null') || variants.some((shape) => holds(shape, text));
}

function objectLikeness(shape: Shape, text: string): number {
  const members = new Map(entriesOf(text));
  const properties = propertiesOf(shape);
  let score = 0;
  for (const [name, tag] of tagsOf(shape)) {
    const given = members.get(name);
    if (given !== undefined) score += valueKey(given) === valueKey(tag) ? TAG_WEIGHT : -TAG_WEIGHT;
  }
  for (const [name, { required }] of properties) {
    const given = members.get(name);
    if (given !== undefined) score += takes(memberField(shape, name), given) ? 4 : 2;
    else if (required) score -= 1;
  }
  return score;
}

function likeness(shape: Shape, text: string): number {
  switch (shape.kind) {
    case 'any':
      return -TAG_WEIGHT / 2;
    case 'choice':
      return TAG_WEIGHT;
    case 'integer':
      return Number.isInteger(Number(text)) ? 1 : -1;
    case 'object':
      return objectLikeness(shape, text);
    case 'array':
      return entriesOf(text)
        .slice(0, ITEMS_COMPARED)
        .filter(([index, item]) => takes(itemField(shape, Number(index)), item)).length;
    default:
      return 0;
  }
}

/** The variant that a value is most like, valid or not. None if it has the type of no variant. */
export function variantFor({ variants }: Field, text: string): Shape | undefined {
  const candidates = variants.filter((shape) => holds(shape, text));
  if (candidates.length < 2) return candidates[0];
  const scores = candidates.map((shape) => likeness(shape, text));
  return candidates[scores.indexOf(Math.max(...scores))];
}

export function isContainer({ kind }: Shape): boolean {
  return kind === 'object' || kind === 'array';
}

/** What is worth keeping of an object when another variant is chosen: the keys that both declare. */
export function sharedMembers(text: string | undefined, shape: Shape): [string | number, string][] {
  if (text === undefined || kindAt(text) !== 'object') return [];
  const tags = new Map(tagsOf(shape));
  return entriesOf(text).filter(([key]) => propertiesOf(shape).has(String(key)) && !tags.has(String(key)));
}
