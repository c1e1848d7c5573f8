// Values against a JSON Schema. A pattern can be slow: callers set a deadline on each check.

import { RetrievalError } from '@hyperjump/browser';
import {
  buildSchemaDocument,
  compile,
  type CompiledSchema,
  getSchema,
} from '@hyperjump/json-schema/experimental';
import { fromJs, type JsonNode } from '@hyperjump/json-schema/instance/experimental';
import { messageOf } from '@inspector/errors/error';
import { isRecord, pathText } from '@inspector/json/text';
import type { Validation } from '@inspector/protocol/finding';
import { type Dialect, dialectOf, DIALECTS } from './dialect.ts';
import { failuresOf } from './validation/failures.ts';
import { formats } from './validation/keywords.ts';
import { prepare } from './validation/prepare.ts';
import { explain, MAX_VIOLATIONS, ROUNDED, type Violation } from './validation/violations.ts';

const MAX_CACHED = 32;
/** The validator needs a few hundred bytes for each. */
const MAX_VALUES = 2_000_000;
const FOLDER = 'inspector:/';
const ROOT = `${FOLDER}root`;

/** Never throws. */
export type Check = (value: unknown) => Validation;

const nodeOf = (value: unknown): JsonNode => fromJs(value as Parameters<typeof fromJs>[0]);
const unchecked = (why: string): Validation => ({ violations: [], unchecked: why });

export function countValues(value: unknown): number {
  if (typeof value !== 'object' || value === null) return 1;
  return Object.values(value).reduce((sum: number, member) => sum + countValues(member), 1);
}

function violationsOf(schema: CompiledSchema, node: JsonNode, assertsAll = false): Violation[] {
  Object.assign(formats, { assertsAll, wasMissed: false });
  return explain(failuresOf(schema, node));
}

function validate(schema: CompiledSchema, node: JsonNode): Validation {
  const all = violationsOf(schema, node);
  const errors = all.filter(({ keyword }) => keyword !== ROUNDED);
  if (all[0] && errors.length === 0)
    return unchecked(`${pathText(all[0].path) || 'The value'} ${all[0].message}`);
  const strict = formats.wasMissed ? violationsOf(schema, node, true) : [];
  const placeOf = ({ path }: Violation): string => JSON.stringify(path);
  const missed = new Map(
    strict
      .filter(({ keyword }) => keyword === 'format' || errors.length === 0)
      .map((each) => [placeOf(each), each]),
  );
  const found = new Map<string, Validation['violations'][number]>();
  for (const error of errors) {
    // Zod spells out every format as a long pattern too, and the format says it better.
    const { path, message } = (error.keyword === 'pattern' && missed.get(placeOf(error))) || error;
    found.set(placeOf(error) + message, { path, message });
  }
  for (const [place, { path, message }] of missed) {
    if (!found.has(place + message))
      found.set(place, { path, message: message.replace('must', 'should'), isWarning: true });
  }
  return { violations: [...found.values()].slice(0, MAX_VIOLATIONS) };
}

const metaSchemas: Partial<Record<Dialect, Promise<CompiledSchema>>> = {};

/** What the meta-schema finds, except what leaves the meaning clear, such as a name that is required twice. */
async function firstError(schema: unknown, dialect: Dialect): Promise<Violation | undefined> {
  const metaSchema = await (metaSchemas[dialect] ??= getSchema(DIALECTS[dialect]).then(compile));
  return violationsOf(metaSchema, nodeOf(schema)).find(
    ({ keyword, path }) =>
      !/^(?:uniqueItems|pattern|format)$/.test(keyword) &&
      !(keyword === 'minItems' && path.at(-1) === 'required'),
  );
}

function reason(error: unknown): string {
  if (error instanceof RangeError)
    return 'The schema refers to itself in an endless loop, or the nesting is too deep';
  const message = messageOf(error).replaceAll(ROOT, '').replaceAll(FOLDER, '');
  if (error instanceof RetrievalError)
    return `The schema does not contain its $ref ${/'(.*?)'\./.exec(message)?.[1]}, and Inspector does not fetch other schemas`;
  return `The schema is not valid: ${message}`;
}

async function compileCheck(schema: unknown): Promise<Check> {
  if (!isRecord(schema) && typeof schema !== 'boolean') throw new TypeError('it is not an object');
  const $schema = isRecord(schema) ? schema.$schema : undefined;
  const named = dialectOf($schema);
  if (named === 'unknown')
    return () => unchecked(`Inspector does not know the schema's dialect, ${String($schema)}`);
  let dialect = named ?? '2020-12';
  const prepared = prepare(schema, dialect) as Parameters<typeof buildSchemaDocument>[0];
  let error = await firstError(prepared, dialect);
  // MCP's default is 2020-12, but many servers name no dialect and write the tuples of the one before.
  if (error && !named) error = await firstError(prepared, (dialect = '2019-09'));
  if (error) throw new TypeError(`${pathText(error.path)} ${error.message}`);

  // Not registered, so that no schema can see the ids of another.
  const { baseUri, embedded } = buildSchemaDocument(prepared, ROOT, DIALECTS[dialect]);
  const browser = { _cache: { ...embedded } } as unknown as Parameters<typeof getSchema>[1];
  const compiled = await compile(await getSchema(baseUri, browser));
  return (value) => {
    try {
      if (countValues(value) <= MAX_VALUES) return validate(compiled, nodeOf(value));
      return unchecked(`Inspector checks at most ${MAX_VALUES.toLocaleString('en')} values at once`);
    } catch (failure) {
      return unchecked(reason(failure));
    }
  };
}

const checks = new Map<string, Check>();

/**
 * The check tells how a value breaks the schema, in at most 50 messages. A missing or forbidden key is reported
 * at its own path. Compiling runs no pattern, and so needs no deadline. Never rejects.
 */
export async function checkFor(schema: unknown): Promise<Check> {
  try {
    const text = JSON.stringify(schema ?? null);
    const check = checks.get(text) ?? (await compileCheck(schema));
    checks.delete(text);
    checks.set(text, check);
    const [oldest] = checks.keys();
    if (checks.size > MAX_CACHED && oldest !== undefined) checks.delete(oldest);
    return check;
  } catch (error) {
    return () => unchecked(reason(error));
  }
}

/** With no deadline. */
export const validateValue = async (schema: unknown, value: unknown): Promise<Validation> =>
  (await checkFor(schema))(value);
