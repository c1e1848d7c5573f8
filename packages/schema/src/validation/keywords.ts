// Sets up the validator: its dialects, no fetching, and the keywords that need another answer than its own.

import * as Browser from '@hyperjump/browser';
import '@hyperjump/json-schema/draft-04';
import '@hyperjump/json-schema/draft-06';
import '@hyperjump/json-schema/draft-07';
import '@hyperjump/json-schema/draft-2019-09';
import { setShouldValidateSchema } from '@hyperjump/json-schema/draft-2020-12';
import { addKeyword, getKeyword, type Keyword, Validation } from '@hyperjump/json-schema/experimental';
import '@hyperjump/json-schema/formats-lite';
import * as Instance from '@hyperjump/json-schema/instance/experimental';
import { canonicalNumber } from '@inspector/json/equality';
import { isRecord } from '@inspector/json/text';
import { fullFormats } from 'ajv-formats/dist/formats.js';
import { DIALECT_NAMES, isBefore2019 } from '../dialect.ts';

for (const scheme of ['http', 'https', 'file']) Browser.removeUriSchemePlugin(scheme);
// `validate.ts` does that, and can say what is wrong.
setShouldValidateSchema(false);

function replace<Compiled>(
  name: string,
  change: (own: Keyword<Compiled>) => Partial<Keyword<Compiled>>,
): void {
  const own = getKeyword<Compiled>(`https://json-schema.org/keyword/${name}`);
  addKeyword({ ...own, ...change(own) });
}

/** By decimal digits, since in binary 19.99 is no multiple of 0.01, and any tolerance is wrong at some size. */
function isMultiple(value: number, step: number): boolean {
  if (Number.isSafeInteger(value) && Number.isSafeInteger(step)) return value % step === 0;
  const [digits = '0', power = '0'] = canonicalNumber(String(value)).split('e');
  const [stepDigits = '1', stepPower = '0'] = canonicalNumber(String(step)).split('e');
  const shift = BigInt(power) - BigInt(stepPower);
  return digits === '0' || (shift >= 0n && (BigInt(digits) * 10n ** shift) % BigInt(stepDigits) === 0n);
}

replace<number>('multipleOf', () => ({
  interpret: (step, node) => node.type !== 'number' || isMultiple(Instance.value(node), step),
}));

/** Its own joins all names and patterns into one expression, which renumbers their groups. */
replace<[{ test(name: string): boolean }, string]>('additionalProperties', () => ({
  async compile(schema, ast, parent) {
    const { properties, patternProperties } = Browser.value<Record<string, object | undefined>>(parent);
    const names = new Set(Object.keys(properties ?? {}));
    const patterns = Object.keys(patternProperties ?? {}).map((pattern) => new RegExp(pattern, 'u'));
    const test = (name: string): boolean => names.has(name) || patterns.some((pattern) => pattern.test(name));
    return [{ test }, await Validation.compile(schema, ast, parent)];
  },
}));

const withSortedKeys = (_: string, value: unknown): unknown =>
  isRecord(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;

/** The same for equal values. */
export const textOf = (value: unknown): string =>
  typeof value === 'object' ? JSON.stringify(value, withSortedKeys) : JSON.stringify(value);

/** `prepare.ts` gives each object and array as its text in an array. */
for (const name of ['const', 'enum']) {
  replace<Set<string>>(name, () => ({
    async compile(schema) {
      const listed = name === 'enum' ? Browser.value<unknown[]>(schema) : [Browser.value(schema)];
      return new Set(listed.map((value) => textOf(Array.isArray(value) ? JSON.parse(value[0]) : value)));
    },
    interpret: (texts, node) => texts.has(textOf(Instance.value(node))),
  }));
}

/** The very checks that the TypeScript SDK's clients apply. */
function fitsFormat(name: string, value: unknown): boolean {
  const format: unknown = Object.hasOwn(fullFormats, name) && Reflect.get(fullFormats, name);
  const { type = 'string', validate = format } = isRecord(format) ? format : {};
  if (typeof value !== type) return true;
  if (validate instanceof RegExp) return validate.test(String(value));
  return typeof validate !== 'function' || validate(value) === true;
}

/** For the evaluation in progress: whether every `format` is asserted, and whether a value has missed one. */
export const formats = { assertsAll: false, wasMissed: false };

for (const dialect of DIALECT_NAMES) {
  replace<string>(`${isBefore2019(dialect) ? '' : 'draft-'}${dialect}/format`, (own) => ({
    interpret(name, node, context) {
      if (fitsFormat(name, Instance.value(node))) return true;
      formats.wasMissed = true;
      // The SDK also refuses some values that the standard allows, such as root@localhost.
      return !formats.assertsAll && own.interpret(name, node, context);
    },
  }));
}
