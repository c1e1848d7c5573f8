// Ajv compiles with `eval`, so the page never imports this. A pattern can be slow: callers set a deadline.

import { InspectorError, messageOf } from '@inspector/errors/error';
import { isRecord } from '@inspector/json/text';
import type { Validation } from '@inspector/protocol/finding';
import { hasMaskWord } from '@inspector/secrets/masks';
import { Ajv, MissingRefError, type ErrorObject, type Options, type ValidateFunction } from 'ajv';
import addFormats from 'ajv-formats';
import { Ajv2019 } from 'ajv/dist/2019.js';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { explain, type BranchErrors } from './violations.ts';

const MAX_VIOLATIONS = 50;
const MAX_CACHED = 32;
const ROOT = 'inspector:root';

type Check = (value: unknown) => Validation;

/** Patterns written for Python or for older JavaScript, such as `\-`, are errors in Unicode mode only. */
function compilePattern(pattern: string, flags: string): RegExp {
  try {
    return new RegExp(pattern, flags);
  } catch {
    return new RegExp(pattern);
  }
}

const OPTIONS: Options = {
  allErrors: true,
  verbose: true,
  strict: false,
  logger: false,
  validateSchema: false,
  ownProperties: true,
  inlineRefs: false,
  multipleOfPrecision: 9,
  code: { optimize: false, regExp: Object.assign(compilePattern, { code: 'compilePattern' }) },
};

/** Drops the keywords that mean something to Ajv alone, and notes the pointer of every list of schemas. */
function prepare(node: unknown, pointer: string, pointers: Map<unknown, string>, isMap = false): void {
  if (Array.isArray(node)) pointers.set(node, pointer);
  else if (!isRecord(node)) return;
  else if (!isMap) {
    for (const name of ['$schema', '$async', 'id']) delete node[name];
    if (node.type === undefined || node.nullable !== true) delete node.nullable;
  }
  for (const [key, child] of Object.entries(node)) {
    if (!isMap && /^(const|enum|default|examples)$/.test(key)) continue;
    const step = encodeURIComponent(key.replaceAll('~', '~0').replaceAll('/', '~1'));
    const holdsMap = !isMap && /^(properties|patternProperties|\$defs|definitions|dependen\w+)$/.test(key);
    prepare(child, `${pointer}/${step}`, pointers, holdsMap);
  }
}

/** A recording has no more than the type of a masked value. */
const isAboutMask = ({ keyword, data }: ErrorObject): boolean =>
  typeof data === 'string' && /^(?:pattern|format|m..Length|enum|const)$/.test(keyword) && hasMaskWord(data);

/** An instance remembers every `$id` and function that it has seen, so each schema gets its own. */
function compileWith(Dialect: typeof Ajv, text: string): Check {
  const schema: unknown = JSON.parse(text);
  if (!isRecord(schema) && typeof schema !== 'boolean') throw new InspectorError('it is not an object');
  const pointers = new Map<unknown, string>();
  prepare(schema, '', pointers);
  const ajv = new Dialect(OPTIONS);
  addFormats(ajv, { keywords: false });
  ajv.addSchema(schema, ROOT);
  const errorsOf = (validate: ValidateFunction | undefined, value: unknown): ErrorObject[] => {
    if (!validate) throw new InspectorError('a part of it could not be found');
    return validate(value) ? [] : (validate.errors ?? []).filter((error) => !isAboutMask(error));
  };
  const branchErrors: BranchErrors = (branches, index, value) =>
    errorsOf(ajv.getSchema(`${ROOT}#${pointers.get(branches)}/${index}`), value);
  const root = ajv.getSchema(ROOT);
  return (value) => {
    const violations = new Map<string, Validation['violations'][number]>();
    for (const { path, message } of explain(errorsOf(root, value), value, branchErrors)) {
      if (violations.size === MAX_VIOLATIONS) break;
      violations.set(JSON.stringify([path, message]), { path, message });
    }
    return { violations: [...violations.values()] };
  };
}

function compile(text: string, dialect: unknown): Check {
  if (typeof dialect === 'string' && /draft-0[467]/.test(dialect)) return compileWith(Ajv, text);
  if (typeof dialect === 'string' && dialect.includes('2019-09')) return compileWith(Ajv2019, text);
  try {
    return compileWith(Ajv2020, text);
  } catch (error) {
    // MCP's default is 2020-12, but many servers write draft-07 tuples and name no dialect.
    if (dialect === undefined) return compileWith(Ajv, text);
    throw error;
  }
}

function reason(error: unknown): string {
  if (error instanceof MissingRefError) {
    return `The schema does not contain its $ref ${error.missingRef.replace(ROOT, '')}, and Inspector does not fetch other schemas`;
  }
  if (error instanceof RangeError)
    return 'The schema refers to itself in an endless loop, or the nesting is too deep';
  return `The schema is not valid: ${messageOf(error)}`;
}

const checks = new Map<string, Check>();

export const isCompiled = (schema: unknown): boolean => checks.has(JSON.stringify(schema ?? null));

/** How a value breaks a schema, in at most 50 messages. A missing or forbidden key is reported at its own path. */
export function validateValue(schema: unknown, value: unknown): Validation {
  try {
    const text = JSON.stringify(schema ?? null);
    const check = checks.get(text) ?? compile(text, isRecord(schema) ? schema.$schema : undefined);
    checks.delete(text);
    checks.set(text, check);
    const [oldest] = checks.keys();
    if (checks.size > MAX_CACHED && oldest !== undefined) checks.delete(oldest);
    return check(value);
  } catch (error) {
    return { violations: [], unchecked: reason(error) };
  }
}
