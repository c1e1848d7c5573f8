// Whether a schema is a JSON Schema at all. Only what is wrong in every dialect is reported.

import { isRecord, MAX_JSON_DEPTH } from '@inspector/json/text';
import { type SpecError, quote, type Scan } from './scan.ts';
import {
  anyArray,
  anyObject,
  arrayOf,
  boolean,
  checkAt,
  count,
  either,
  mapOf,
  number,
  oneOf,
  refine,
  type Shape,
  string,
} from './shape.ts';

export const TOO_DEEP: SpecError = {
  rule: 'too-deep',
  says: `is nested more than ${MAX_JSON_DEPTH} levels deep, so Inspector shows it as text`,
};

const typeName = oneOf('string', 'number', 'integer', 'boolean', 'object', 'array', 'null');

/** The schema that `$ref` starts from. A walk is never interrupted by another, so one variable serves. */
let root: unknown;

function pointsAtSomething(pointer: string): boolean {
  let node = root;
  for (const step of pointer.split('/').slice(1)) {
    const key = step.replaceAll('~1', '/').replaceAll('~0', '~');
    if (typeof node !== 'object' || node === null || !Object.hasOwn(node, key)) return false;
    node = Reflect.get(node, key);
  }
  return true;
}

function decoded(reference: string): string {
  try {
    return decodeURIComponent(reference);
  } catch {
    return reference;
  }
}

const reference = refine(string, (value, scan) => {
  const target = String(value);
  if (!target.startsWith('#/') || pointsAtSomething(decoded(target))) return;
  scan.report({ rule: 'schema-ref-missing', says: `is ${quote(target)}, which points at nothing` });
});

function inspectKeywords(node: unknown, scan: Scan): void {
  if (!isRecord(node)) return;
  if (scan.path.length > MAX_JSON_DEPTH) return scan.report(TOO_DEEP);
  const outer = root;
  if (root === undefined || (typeof node.$id === 'string' && !node.$id.startsWith('#'))) root = node;
  try {
    for (const key in node) {
      const keyword = KEYWORDS.get(key);
      if (keyword) checkAt(key, keyword, node[key], scan, true);
    }
  } finally {
    root = outer;
  }
}

const subschema: Shape = {
  expected: 'a schema, such as {"type": "string"}',
  fits: (value) => isRecord(value) || typeof value === 'boolean',
  inspect: inspectKeywords,
};

const KEYWORDS = new Map<string, Shape>(
  (
    [
      ['type', { ...either(typeName, arrayOf(typeName)), expected: typeName.expected }],
      [
        'required',
        {
          ...arrayOf(string),
          expected: 'an array of names',
          whenWrong:
            'List the names next to properties, as in "required": ["city"], and not inside each property.',
        },
      ],
      ['$ref', reference],
      ['enum', anyArray],
      ['items', either(subschema, arrayOf(subschema))],
      ['$schema title description pattern format', string],
      ['minimum maximum multipleOf', number],
      ['minLength maxLength minItems maxItems minProperties maxProperties', count],
      ['uniqueItems', boolean],
      ['properties patternProperties $defs definitions', mapOf(subschema)],
      ['allOf anyOf oneOf prefixItems', arrayOf(subschema)],
      ['additionalProperties propertyNames contains not if then else', subschema],
    ] as const
  ).flatMap(([names, shape]) => names.split(' ').map((name): [string, Shape] => [name, shape])),
);

export const jsonSchema: Shape = { ...anyObject, expected: 'a JSON Schema object', inspect: inspectKeywords };
