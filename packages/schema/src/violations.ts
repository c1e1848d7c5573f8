// Ajv's errors as messages for people.

import { isRecord, type JsonPath } from '@inspector/json/text';
import type { ErrorObject } from 'ajv';
import { pointerKeys } from './reference.ts';

export interface Violation {
  path: JsonPath;
  message: string;
  /** For a wrong type or constant: what would have been right, and what was there. */
  mismatch?: { of: 'type' | 'value'; expected: string[]; found: unknown };
}

/** The errors that one branch of a union gives for a value. */
export type BranchErrors = (branches: unknown[], index: number, value: unknown) => ErrorObject[];

const MAX_LISTED = 8;
const TYPE_NAMES: Record<string, string> = {
  integer: 'an integer',
  object: 'an object',
  array: 'an array',
  null: 'null',
};
const COMPARISONS: Record<string, string> = {
  '<=': 'at most',
  '>=': 'at least',
  '<': 'less than',
  '>': 'greater than',
};
const COUNTED: Record<string, string> = { Length: 'character', Items: 'item', Properties: 'key' };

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
  return { path, message, mismatch: { of, expected, found } };
}

/** A pointer does not tell an index from a key, but the value does. */
function pathIn(value: unknown, pointer: string): JsonPath {
  let inner = value;
  return pointerKeys(pointer).map((key) => {
    const step = Array.isArray(inner) ? Number(key) : key;
    inner = Array.isArray(inner) ? inner[Number(key)] : isRecord(inner) ? inner[key] : undefined;
    return step;
  });
}

function describe(error: ErrorObject, path: JsonPath): Violation | undefined {
  const params: Record<string, unknown> = error.params;
  const param = (name: string): string => String(params[name]);
  const at = (name: string, message: string): Violation => ({ path: [...path, param(name)], message });
  const literals = (values: unknown[]): string[] => values.map((value) => clipped(JSON.stringify(value)));
  const [, bound, counted = ''] = /^(min|max)(Length|Items|Properties)$/.exec(error.keyword) ?? [];
  if (bound) {
    const amount = `${param('limit')} ${COUNTED[counted]}${params.limit === 1 ? '' : 's'}`;
    return { path, message: `must have at ${bound === 'min' ? 'least' : 'most'} ${amount}` };
  }
  if ('comparison' in params)
    return { path, message: `must be ${COMPARISONS[param('comparison')]} ${param('limit')}` };
  switch (error.keyword) {
    case 'type':
      return mismatch(path, 'type', param('type').split(',').map(typeName), error.data);
    case 'const':
      return mismatch(path, 'value', literals([params.allowedValue]), error.data);
    case 'enum':
      return mismatch(path, 'value', literals([params.allowedValues].flat()), error.data);
    case 'required':
      return at('missingProperty', 'is required');
    case 'dependencies':
    case 'dependentRequired':
      return at('missingProperty', `is required when ${param('property')} is given`);
    case 'additionalProperties':
      return at('additionalProperty', 'is not a property that the schema allows');
    case 'unevaluatedProperties':
      return at('unevaluatedProperty', 'is not a property that the schema allows');
    case 'pattern':
      return { path, message: `must match ${clipped(param('pattern'))}` };
    case 'format':
      return { path, message: `must be a valid ${param('format')}` };
    case 'uniqueItems':
      return { path, message: `must not repeat an item, but [${param('j')}] equals [${param('i')}]` };
    case 'false schema':
      return { path, message: 'is not allowed' };
    case 'not':
      return { path, message: 'is a value that the schema forbids with "not"' };
    // These only sum up the errors before them.
    case 'if':
    case 'propertyNames':
      return undefined;
    default:
      return { path, message: (error.message ?? 'is not valid').replace('NOT', 'not') };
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
    violations.length + violations.filter(({ message }) => message === 'is required').length;
  return candidates.reduce((best, next) => (cost(next) < cost(best) ? next : best), candidates[0] ?? []);
}

export function explain(
  errors: ErrorObject[],
  value: unknown,
  branchErrors: BranchErrors,
  base: JsonPath = [],
): Violation[] {
  const groups: Violation[][] = [];
  // Zod spells out every format as a long pattern too, and the format says it better.
  const misformatted = new Set(
    errors.flatMap((error) => (error.keyword === 'format' ? error.instancePath : [])),
  );
  // Backwards, because a union's own error follows those of its branches.
  for (let at = errors.length - 1, error = errors[at]; error; error = errors[--at]) {
    const { keyword, schema, data, propertyName } = error;
    const path = [...base, ...pathIn(value, error.instancePath)];
    let found: Violation[];
    if ((keyword === 'anyOf' || keyword === 'oneOf') && Array.isArray(schema)) {
      const passing: unknown = error.params.passingSchemas;
      const tried = Array.isArray(passing) ? schema.slice(0, Number(passing[1])) : schema;
      const branches = tried.map((_, index) => branchErrors(schema, index, data));
      at -= branches.reduce((count, { length }) => count + length, 0);
      found = Array.isArray(passing)
        ? [{ path, message: 'matches more than one variant of a oneOf, but must match exactly one' }]
        : likeliest(
            branches.map((branch) => explain(branch, data, branchErrors, path)),
            path.length,
          );
    } else {
      const isNoise =
        /\/contains\/(?!properties$)[^/]/.test(error.schemaPath) ||
        (keyword === 'pattern' && misformatted.has(error.instancePath));
      const violation = isNoise ? undefined : describe(error, path);
      found = violation ? [violation] : [];
    }
    groups.push(
      propertyName === undefined
        ? found
        : found.map(({ message }) => ({
            path: [...path, propertyName],
            message: `has a name that ${message}`,
          })),
    );
  }
  return groups.toReversed().flat();
}
