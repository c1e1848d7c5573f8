// Whether a schema is valid by its dialect's meta-schema. Running that itself would be too slow for
// 10,000 tools, and could not say how to fix an error. A test holds the two to the same answers.

import { isRecord, MAX_JSON_DEPTH } from '@inspector/json/text';
import { type Dialect, DIALECT_NAMES, dialectOf } from '@inspector/schema/dialect';
import { pattern } from './patterns.ts';
import { describe, type SpecError, quote, type Scan } from './scan.ts';
import {
  anyArray,
  anyObject,
  anything,
  arrayOf,
  boolean,
  check,
  checkAt,
  count,
  either,
  mapOf,
  number,
  oneOf,
  refine,
  type Shape,
  string,
  uniform,
} from './shape.ts';
import { typeMeant, writeType } from './type-names.ts';
import { NOVEMBER_2025 } from './versions.ts';

export const TOO_DEEP: SpecError = {
  rule: 'too-deep',
  says: `is nested more than ${MAX_JSON_DEPTH} levels deep, so Inspector shows it as text`,
};

/** The schema that `$ref` starts from. A walk is never interrupted by another, so one variable serves. */
let root: unknown;
/** That of `root`. Before protocol 2025-11-25, a schema that names none has none. */
let dialect: Dialect | undefined;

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
  // Destructuring an array is slow until this is compiled.
  const outerRoot = root;
  const outerDialect = dialect;
  const id = dialect === 'draft-04' ? node.id : node.$id;
  if (root === undefined || (typeof id === 'string' && !id.startsWith('#'))) {
    const named = dialectOf(node.$schema);
    if (named === 'unknown') {
      const says = `is ${quote(String(node.$schema))}, which is not a dialect that Inspector knows`;
      return scan.report({ rule: 'schema-dialect', says }, '$schema');
    }
    root = node;
    dialect = named ?? dialect ?? (scan.version >= NOVEMBER_2025 ? '2020-12' : undefined);
  }
  try {
    const keywords = KEYWORDS.get(dialect);
    for (const key in node) {
      const keyword = keywords?.get(key);
      if (keyword) checkAt(key, keyword, node[key], scan, true);
    }
    if (dialect === 'draft-04') requireBounds(node, scan);
  } finally {
    root = outerRoot;
    dialect = outerDialect;
  }
}

function requireBounds(node: Record<string, unknown>, scan: Scan): void {
  for (const [flag, bound] of Object.entries({ exclusiveMinimum: 'minimum', exclusiveMaximum: 'maximum' })) {
    if (flag in node && !(bound in node))
      scan.report(
        { rule: 'spec-missing', says: 'is missing', fix: `In draft-04, ${flag} needs ${bound}.` },
        bound,
      );
  }
}

/** A shape with a further condition. `errorOf` says what is wrong, and how to fix it. */
function where(shape: Shape, errorOf: (value: unknown) => [says: string, fix: string] | false): Shape {
  return refine(shape, (value, scan) => {
    const error = errorOf(value);
    if (error) scan.report({ rule: 'spec-invalid', says: error[0], fix: error[1] });
  });
}

const filled = (list: Shape): Shape =>
  where(
    list,
    (value) => Array.isArray(value) && value.length === 0 && ['is empty', 'Give it an item, or remove it.'],
  );

const distinct = (list: Shape): Shape =>
  where(list, (value) => {
    if (!Array.isArray(value) || new Set(value).size === value.length) return false;
    const seen = new Set();
    const repeated = value.find((item) => seen.size === seen.add(item).size);
    return [`has ${describe(repeated)} twice`, 'List each only once.'];
  });

const matching = (form: RegExp, expected: string): Shape => ({
  expected,
  fits: (value) => typeof value === 'string' && form.test(value),
});

const subschema: Shape = {
  expected: 'a schema, such as {"type": "string"}',
  fits: (value) => isRecord(value) || (typeof value === 'boolean' && dialect !== 'draft-04'),
  inspect: inspectKeywords,
};
const subschemas = filled(arrayOf(subschema));

const knownType = oneOf('string', 'number', 'integer', 'boolean', 'object', 'array', 'null');
const typeName = refine(anything, (value, scan) => {
  if (knownType.fits(value)) return;
  const meant = typeMeant(value);
  check(meant ? { ...knownType, whenWrong: writeType(meant) } : knownType, value, scan);
});

const typeNames = filled(distinct(arrayOf(typeName)));
const type = refine(anything, (value, scan) => {
  if (!knownType.fits(value)) check(Array.isArray(value) ? typeNames : typeName, value, scan);
});

const names: Shape = { ...distinct(arrayOf(string)), expected: 'an array of names' };
const required: Shape = {
  ...names,
  whenWrong: 'List the names next to properties, as in "required": ["city"], and not inside each property.',
};

const patternProperties = refine(mapOf(subschema), (value, scan) => {
  for (const key of Object.keys(isRecord(value) ? value : {})) checkAt(key, pattern, key, scan);
});

const NEWEST = '2020-12';

/** The keywords of the dialects from the first to the last. Of two rows for one keyword, the later counts. */
const ROWS: [first: Dialect, last: Dialect, keywords: string, Shape][] = [
  ['draft-04', NEWEST, 'type', type],
  ['draft-04', NEWEST, 'required', required],
  ['draft-04', NEWEST, '$ref', reference],
  ['draft-04', NEWEST, 'enum', anyArray],
  ['draft-04', NEWEST, 'pattern', pattern],
  ['draft-04', NEWEST, '$schema title description format', string],
  ['draft-04', NEWEST, 'minimum maximum', number],
  [
    'draft-04',
    NEWEST,
    'multipleOf',
    { expected: 'a number above 0', fits: (value) => typeof value === 'number' && value > 0 },
  ],
  ['draft-04', NEWEST, 'minLength maxLength minItems maxItems minProperties maxProperties', count],
  ['draft-04', NEWEST, 'uniqueItems', boolean],
  ['draft-04', NEWEST, 'properties $defs definitions', mapOf(subschema)],
  ['draft-04', NEWEST, 'patternProperties', patternProperties],
  ['draft-04', NEWEST, 'dependencies', mapOf(either(subschema, names))],
  ['draft-04', NEWEST, 'allOf anyOf oneOf', subschemas],
  ['draft-04', NEWEST, 'not', subschema],
  ['draft-04', NEWEST, 'additionalProperties', either(subschema, boolean)],
  ['draft-04', '2019-09', 'additionalItems', either(subschema, boolean)],
  ['draft-04', '2019-09', 'items', either(subschema, subschemas)],
  ['draft-04', 'draft-04', 'id', string],
  ['draft-04', 'draft-04', 'exclusiveMinimum exclusiveMaximum', boolean],
  ['draft-04', 'draft-04', 'required', filled(required)],
  ['draft-04', 'draft-07', 'enum', filled(distinct(anyArray))],
  [
    'draft-06',
    NEWEST,
    'exclusiveMinimum exclusiveMaximum',
    {
      ...number,
      whenWrong: 'Give the bound itself, as in "exclusiveMinimum": 0. Only draft-04 has true or false here.',
    },
  ],
  ['draft-06', NEWEST, 'propertyNames contains', subschema],
  ['draft-06', NEWEST, 'examples', { ...anyArray, item: anything }],
  ['draft-06', 'draft-07', '$id', string],
  ['draft-07', NEWEST, 'if then else', subschema],
  ['draft-07', NEWEST, '$comment contentEncoding contentMediaType', string],
  ['draft-07', NEWEST, 'readOnly writeOnly', boolean],
  ['2019-09', NEWEST, '$id', matching(/^[^#]*#?$/, 'a URI with nothing after a #')],
  ['2019-09', NEWEST, '$vocabulary', mapOf(boolean)],
  ['2019-09', NEWEST, 'deprecated', boolean],
  ['2019-09', NEWEST, 'minContains maxContains', count],
  ['2019-09', NEWEST, 'dependentRequired', mapOf(names)],
  ['2019-09', NEWEST, 'dependentSchemas', mapOf(subschema)],
  ['2019-09', NEWEST, 'unevaluatedItems unevaluatedProperties contentSchema', subschema],
  ['2019-09', '2019-09', '$anchor', matching(/^[a-z][\w.:-]*$/i, 'a name such as "node"')],
  ['2019-09', '2019-09', '$recursiveRef', string],
  ['2019-09', '2019-09', '$recursiveAnchor', boolean],
  [NEWEST, NEWEST, '$anchor $dynamicAnchor', matching(/^[a-z_][\w.-]*$/i, 'a name such as "node"')],
  [NEWEST, NEWEST, '$dynamicRef', string],
  [NEWEST, NEWEST, 'prefixItems', subschemas],
  [
    NEWEST,
    NEWEST,
    'items',
    {
      ...subschema,
      whenWrong:
        'Give one schema for all items. In 2020-12, the schemas of a tuple go in prefixItems, next to items.',
    },
  ],
];

function keywordsOf(name: Dialect): [string, Shape][] {
  const at = (each: Dialect): number => DIALECT_NAMES.indexOf(each);
  return ROWS.filter(([first, last]) => at(first) <= at(name) && at(name) <= at(last)).flatMap(
    ([, , keywords, shape]) =>
      keywords.split(' ').map((keyword): [string, Shape] => [keyword, uniform(shape)]),
  );
}

const KEYWORDS = new Map<Dialect | undefined, Map<string, Shape>>([
  ...DIALECT_NAMES.map((name) => [name, new Map(keywordsOf(name))] as const),
  // Servers of that time write both.
  [undefined, new Map([...keywordsOf(NEWEST), ...keywordsOf('draft-07')])],
]);

export const jsonSchema: Shape = { ...anyObject, expected: 'a JSON Schema object', inspect: inspectKeywords };
