// Schemas for the values of a config file, as people write them. `null` is absent.
// They are of zod/mini, since `--cli --config` loads them before it starts a server.

import { isRecord, type JsonPath, pathText } from '@inspector/json/text';
import * as z from 'zod/mini';
import { InspectorError } from '@inspector/errors/error';
import { BACKSLASH_ADVICE, EATEN_BACKSLASH } from './syntax-error.ts';

export type Members = Record<string, unknown>;

/** A number whose digits JavaScript would change. As text, 3.10 is not 3.1. */
export class Digits {
  readonly #text: string;

  constructor(text: string) {
    this.#text = text;
  }

  toString(): string {
    return this.#text;
  }

  toJSON(): number {
    return Number(this.#text);
  }
}

export const isObject = (value: unknown): value is Members => isRecord(value) && !(value instanceof Digits);

/** The first error is thrown. It names the key, and quotes no value, which may be a credential. */
export function read<Output>(schema: z.ZodMiniType<Output>, value: unknown, path: JsonPath = []): Output {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  const where = pathText([...path, ...(issue?.path ?? []).filter((key) => typeof key !== 'symbol')]);
  throw new InspectorError(`${where || 'It'} ${issue?.message}.`);
}

export const mapped = <Input, Output>(
  schema: z.ZodMiniType<Input>,
  change: (value: Input) => Output,
): z.ZodMiniType<Output> => z.pipe(schema, z.transform(change));

export const anyObject = z.custom<Members>(isObject, 'must be an object, in braces');
export const members = mapped(anyObject, (value) =>
  Object.fromEntries(Object.entries(value).filter(([, member]) => member != null)),
);

export type Shape = Record<string, z.ZodMiniType>;
export type Read<Of extends Shape> = { [Key in keyof Of]?: z.output<Of[Key]> };

/** Every member is optional, and others are ignored. */
export const object = <Of extends Shape>(shape: Of): z.ZodMiniType<Read<Of>> =>
  z.pipe(members, z.partial(z.object<Shape>(shape))) as z.ZodMiniType<Read<Of>>;

export const list = <Item>(item: z.ZodMiniType<Item>): z.ZodMiniType<Item[]> =>
  z.array(item, 'must be a list, in brackets');

/** For a value that may also be written as a list. An error is that of the form which was written. */
export const orList = <Output>(
  usual: z.ZodMiniType<Output>,
  asList: z.ZodMiniType<Output>,
): z.ZodMiniType<Output> =>
  z.transform((value, { issues }) => {
    const result = (Array.isArray(value) ? asList : usual).safeParse(value);
    for (const { path, message } of result.error?.issues ?? [])
      issues.push({ code: 'custom', input: value, path, message });
    return result.success ? result.data : z.NEVER;
  });

/** PHP and Lua write an empty map as `[]`. */
export const record = <Item>(item: z.ZodMiniType<Item>): z.ZodMiniType<Record<string, Item>> =>
  z.pipe(
    z.pipe(
      z.transform((value): unknown => (Array.isArray(value) && value.length === 0 ? {} : value)),
      members,
    ),
    z.record(z.string(), item),
  );

const isScalar = (value: unknown): boolean => typeof value !== 'object' || value instanceof Digits;

export const text = mapped(z.custom(isScalar, 'must be text'), String).check(
  z.refine((value) => !EATEN_BACKSLASH.test(value), `has an ${BACKSLASH_ADVICE}`),
);

/** For a name, path or address, where spaces around it are a typo and an empty one says nothing. */
export const word = mapped(text, (value) => value.trim() || undefined);

export const number = mapped(
  text.check(
    z.refine((value) => /^\d+(?:\.\d+)?(?:e\+?\d+)?$/i.test(value.trim()), 'must be a number, 0 or more'),
  ),
  Number,
);

export const choice = (choices: string[]): z.ZodMiniType<string> =>
  mapped(text, (value) => value.trim().toLowerCase()).check(
    z.refine((value) => choices.includes(value), `must be one of ${choices.join(', ')}`),
  );

export const flag = mapped(choice(['true', 'false']), (value) => value === 'true');
