// The validator's failures as messages for people.

import { type JsonNode, value as valueOf } from '@hyperjump/json-schema/instance/experimental';
import { isRecord, type JsonPath } from '@inspector/json/text';
import { hasMaskWord } from '@inspector/secrets/masks';
import { pointerKeys } from '../reference.ts';
import type { Failure } from './failures.ts';
import { textOf } from './keywords.ts';

export interface Violation {
  path: JsonPath;
  message: string;
  keyword: string;
  /** For a wrong type or constant: what would have been right, and what was there. */
  mismatch?: { of: 'type' | 'value'; expected: string[]; found: unknown };
}

export const MAX_VIOLATIONS = 50;
/** In place of a keyword that the exact number may pass. */
export const ROUNDED = 'rounded';
const MAX_LISTED = 8;
const TYPE_NAMES: Record<string, string> = {
  integer: 'an integer',
  object: 'an object',
  array: 'an array',
  null: 'null',
};
const COMPARISONS: Record<string, string> = {
  maximum: 'at most',
  minimum: 'at least',
  exclusiveMaximum: 'less than',
  exclusiveMinimum: 'greater than',
  multipleOf: 'a multiple of',
};
const COUNTED: Record<string, string> = { Length: 'character', Items: 'item', Properties: 'key' };

const counted = (count: unknown, noun: string): string => `${String(count)} ${noun}${count === 1 ? '' : 's'}`;
const typeName = (type: string): string => TYPE_NAMES[type] ?? `a ${type}`;
const clipped = (text: string): string => (text.length > 120 ? `${text.slice(0, 120)}…` : text);

function foundName(value: unknown): string {
  if (typeof value === 'number' && !Number.isInteger(value)) return 'a fraction';
  return typeName(value === null ? 'null' : Array.isArray(value) ? 'array' : typeof value);
}

function mismatch(path: JsonPath, of: 'type' | 'value', wanted: string[], found: unknown): Violation {
  const expected = [...new Set(wanted)];
  const listed = expected.slice(0, MAX_LISTED);
  const last = expected.length > MAX_LISTED ? `one of ${expected.length - MAX_LISTED} more` : listed.pop();
  const options = listed.length > 0 ? `${listed.join(', ')} or ${last}` : last;
  const message = `must be ${options}${of === 'type' ? `, not ${foundName(found)}` : ''}`;
  return { path, message, keyword: of === 'type' ? of : 'enum', mismatch: { of, expected, found } };
}

/** A pointer does not tell an index from a key, but the value does. That of a property's name begins with `*`. */
function pathOf({ root, pointer }: JsonNode): JsonPath {
  let inner: unknown = valueOf(root);
  return pointerKeys(pointer).map((key) => {
    const step = Array.isArray(inner) ? Number(key) : key;
    inner = Array.isArray(inner) ? inner[Number(key)] : isRecord(inner) ? inner[key] : undefined;
    return step;
  });
}

/** Parsing rounds an integer of this size, so its last digits are not known. */
const mayBeRounded = (value: unknown): boolean =>
  typeof value === 'object' && value !== null
    ? Object.values(value).some(mayBeRounded)
    : typeof value === 'number' &&
      Math.abs(value) > Number.MAX_SAFE_INTEGER &&
      Number(value.toPrecision(14)) !== value;

/** A recording has no more than the type of a masked value. */
const isAboutMask = ({ keyword, node }: Failure): boolean =>
  /^(?:pattern|format|m..Length|enum|const)$/.test(keyword) && hasMaskWord(textOf(valueOf(node)));

/** The first item that equals an earlier one, and that one. */
function repeatIn(items: unknown[]): [number, number] {
  const firsts = new Map<string, number>();
  for (const [index, item] of items.entries()) {
    const first = firsts.get(textOf(item));
    if (first !== undefined) return [index, first];
    firsts.set(textOf(item), index);
  }
  return [0, 0];
}

function isAboutRounding({ keyword, operand, node }: Failure): boolean {
  const value = valueOf(node);
  if (keyword === 'uniqueItems' && Array.isArray(value)) return mayBeRounded(value[repeatIn(value)[0]]);
  return (keyword === 'multipleOf' || value === [operand].flat()[0]) && mayBeRounded(value);
}

function containsMessage({ operand, passed, branches }: Failure): string | undefined {
  const { minContains = 1, maxContains } = isRecord(operand) ? operand : {};
  if (passed >= Number(minContains)) return `must contain at most ${counted(maxContains, 'matching item')}`;
  if (branches.some((failures) => explain(failures).length === 0)) return undefined;
  return `must contain at least ${counted(minContains, 'matching item')}`;
}

/** For a keyword that is about the value as a whole. */
function messageOf(failure: Failure): string | undefined {
  const { keyword, operand, node } = failure;
  const [, bound, noun = ''] = /^(min|max)(Length|Items|Properties)$/.exec(keyword) ?? [];
  if (bound)
    return `must have at ${bound === 'min' ? 'least' : 'most'} ${counted(operand, COUNTED[noun] ?? '')}`;
  if (keyword in COMPARISONS) {
    // Draft-04 has a flag next to the bound.
    const [limit, isExclusive] = [operand].flat();
    return `must be ${COMPARISONS[isExclusive ? keyword.replace('m', 'exclusiveM') : keyword]} ${String(limit)}`;
  }
  if (operand instanceof RegExp) return `must match ${clipped(operand.source.replaceAll('\\/', '/'))}`;
  switch (keyword) {
    case 'format':
      return `must be a valid ${String(operand)}`;
    case 'uniqueItems':
      return `must not repeat an item, but [${repeatIn(valueOf(node)).join('] equals [')}]`;
    case 'contains':
      return containsMessage(failure);
    case 'oneOf':
      return 'matches more than one variant of a oneOf, but must match exactly one';
    case 'not':
      return 'is a value that the schema forbids with "not"';
    default:
      return 'is not allowed';
  }
}

/** The complaints of the branch that was meant: one of the right type, with the right tag, and the fewest errors. */
function likeliest(branches: Violation[][], depth: number): Violation[] {
  let candidates = branches;
  const tests = [
    ({ path, mismatch: wrong }: Violation): boolean => path.length === depth && wrong !== undefined,
    ({ path, mismatch: wrong }: Violation): boolean => path.length === depth + 1 && wrong?.of === 'value',
  ];
  for (const rulesOut of tests) {
    const misses = candidates.map((violations) => violations.findLast(rulesOut));
    const left = candidates.filter((_, index) => !misses[index]);
    const [first] = misses;
    if (left.length > 0) candidates = left;
    else if (first?.mismatch && misses.every((miss) => miss?.path.at(-1) === first.path.at(-1))) {
      const of = misses.every((miss) => miss?.mismatch?.of === 'type') ? 'type' : 'value';
      const expected = misses.flatMap((miss) => miss?.mismatch?.expected ?? []);
      return [mismatch(first.path, of, expected, first.mismatch.found)];
    }
  }
  // A missing key counts double: a branch whose keys are present but wrong is the likelier one.
  const cost = (violations: Violation[]): number =>
    violations.filter(({ keyword }) => keyword !== ROUNDED).length +
    violations.filter(({ keyword }) => keyword === 'required').length;
  return candidates.reduce((best, next) => (cost(next) < cost(best) ? next : best), candidates[0] ?? []);
}

function missingKeys({ keyword, operand, node }: Failure): Violation[] {
  const has = (name: unknown): boolean => Object.hasOwn(valueOf(node), String(name));
  const lacking = (names: unknown, message: string): Violation[] =>
    (Array.isArray(names) ? names : [])
      .filter((name) => !has(name))
      .map((name) => ({ path: [...pathOf(node), name], message, keyword }));
  if (keyword === 'required') return lacking(operand, 'is required');
  return (Array.isArray(operand) ? operand : []).flatMap(([given, names]) =>
    has(given) ? lacking(names, `is required when ${given} is given`) : [],
  );
}

function violationsOf(failure: Failure): Violation[] {
  if (isAboutMask(failure)) return [];
  const { keyword, operand, node, branches, passed } = failure;
  const path = pathOf(node);
  if (isAboutRounding(failure)) return [{ path, message: 'has too many digits to check', keyword: ROUNDED }];
  if (keyword === 'type')
    return [mismatch(path, 'type', [operand].flat().map(String).map(typeName), valueOf(node))];
  if (operand instanceof Set && operand.size > 0)
    return [mismatch(path, 'value', [...operand].map(clipped), valueOf(node))];
  if (/^(?:required|dependentRequired|dependencies)$/.test(keyword))
    return [...missingKeys(failure), ...explain(branches.flat())];
  if ((keyword === 'anyOf' || keyword === 'oneOf') && passed === 0)
    return likeliest(branches.map(explain), path.length);
  if (branches.length === 0 || keyword === 'contains' || keyword === 'oneOf') {
    const message = messageOf(failure);
    return message === undefined ? [] : [{ path, message, keyword }];
  }
  const inner = explain(branches.flat());
  if (keyword === 'propertyNames')
    return inner.map((violation) => ({ ...violation, message: `has a name that ${violation.message}` }));
  return /^(?:additional|unevaluated)Properties$/.test(keyword)
    ? inner.map((violation) =>
        violation.keyword === 'false' && violation.path.length === path.length + 1
          ? { ...violation, message: 'is not a property that the schema allows' }
          : violation,
      )
    : inner;
}

/** Stops soon after `MAX_VIOLATIONS`. */
export function explain(failures: Failure[]): Violation[] {
  const violations: Violation[] = [];
  for (const failure of failures) {
    if (violations.push(...violationsOf(failure).slice(0, MAX_VIOLATIONS)) >= MAX_VIOLATIONS) break;
  }
  return violations;
}
