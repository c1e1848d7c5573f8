// A small vocabulary for describing the specification. A JSON Schema validator would load too slowly,
// and could not say how to fix an error.

import { isRecord, parseJson } from '@inspector/json/text';
import { describe, type SpecError, quote, type Scan } from './scan.ts';

export interface Shape {
  /** For people: "a string". */
  expected: string;
  fits: (value: unknown) => boolean;
  /** Looks closer at a value that fits. */
  inspect?: (value: unknown, scan: Scan) => void;
  /** How to fix its absence, where there is more to say than "add it". */
  whenMissing?: string;
  /** How to fix a value that does not fit. */
  whenWrong?: string;
  /** Of an array. */
  item?: Shape;
  /** The first version that has it. Earlier ones let it be anything. */
  since?: string;
  /** The last version that has it. */
  until?: string;
}

/** Keys that end in `?` are optional. */
export type Members = Record<string, Shape>;

export const since = (version: string, shape: Shape): Shape => ({ ...shape, since: version });
export const until = (version: string, shape: Shape): Shape => ({ ...shape, until: version });

export const isIn = (version: string, range: Pick<Shape, 'since' | 'until'>): boolean =>
  (range.since === undefined || version >= range.since) &&
  (range.until === undefined || version <= range.until);

function mismatch(shape: Shape, value: unknown, optional: boolean): SpecError {
  let fix = shape.whenWrong ?? `Make it ${shape.expected}.`;
  if (value === null && optional) {
    fix = 'Omit the member instead of sending null (in Python, exclude_none=True; in Go, omitempty).';
  } else if (typeof value === 'string' && value.length < 100_000 && isEncoded(shape, value)) {
    fix = 'Send the value itself, not its JSON inside a string.';
  } else if (shape.whenWrong === undefined && shape.item?.fits(value)) {
    fix = 'Put it in an array, even when there is only one.';
  } else if (shape.fits({}) && Array.isArray(value) && value.length === 0) {
    fix = 'Send {} for an empty object. Some encoders, such as those of PHP and Lua, write it as [].';
  }
  return { rule: 'spec-invalid', says: `is ${describe(value)}, but must be ${shape.expected}`, fix };
}

function isEncoded(shape: Shape, text: string): boolean {
  const decoded = parseJson(text);
  return decoded !== undefined && shape.fits(decoded);
}

export function check(shape: Shape, value: unknown, scan: Scan, optional = false): void {
  if (shape.fits(value)) shape.inspect?.(value, scan);
  else scan.report(mismatch(shape, value, optional));
}

export function checkAt(
  key: string | number,
  shape: Shape,
  value: unknown,
  scan: Scan,
  optional = false,
): void {
  const fits = shape.fits(value);
  if (fits && !shape.inspect) return;
  scan.path.push(key);
  if (fits) shape.inspect?.(value, scan);
  else scan.report(mismatch(shape, value, optional));
  scan.path.pop();
}

/** With every member, in one order. V8 reads objects of one layout several times faster, which a long list shows. */
export const uniform = (shape: Shape): Shape => ({
  expected: shape.expected,
  fits: shape.fits,
  inspect: shape.inspect,
  whenMissing: shape.whenMissing,
  whenWrong: shape.whenWrong,
  item: shape.item,
  since: shape.since,
  until: shape.until,
});

/** A shape with one more test, which is put only to values that fit it. */
export function refine(shape: Shape, test: (value: unknown, scan: Scan) => void): Shape {
  const first = shape.inspect;
  const both: typeof test = (value, scan) => {
    first?.(value, scan);
    test(value, scan);
  };
  return uniform({ ...shape, inspect: first ? both : test });
}

export const anything: Shape = { expected: 'any JSON value', fits: () => true };
export const string: Shape = { expected: 'a string', fits: (value) => typeof value === 'string' };
export const number: Shape = { expected: 'a number', fits: (value) => typeof value === 'number' };
export const integer: Shape = { expected: 'an integer', fits: Number.isInteger };
export const boolean: Shape = { expected: 'true or false', fits: (value) => typeof value === 'boolean' };
export const anyObject: Shape = { expected: 'an object', fits: isRecord };
export const anyArray: Shape = { expected: 'an array', fits: Array.isArray };
export const nothing: Shape = { expected: 'null', fits: (value) => value === null };
export const count: Shape = {
  expected: 'an integer of 0 or more',
  fits: (value) => Number.isInteger(value) && Number(value) >= 0,
};
export const fraction: Shape = {
  expected: 'a number from 0 to 1',
  fits: (value) => typeof value === 'number' && value >= 0 && value <= 1,
};

const listed = (words: readonly string[]): string =>
  words.length > 1 ? `${words.slice(0, -1).join(', ')} or ${words.at(-1)}` : words.join('');

export function oneOf(...words: readonly string[]): Shape {
  return {
    expected: listed(words.map(quote)),
    fits: (value) => typeof value === 'string' && words.includes(value),
  };
}

export function either(...shapes: Shape[]): Shape {
  return {
    expected: listed(shapes.map(({ expected }) => expected)),
    fits: (value) => shapes.some((shape) => shape.fits(value)),
    inspect: (value, scan) => shapes.find((shape) => shape.fits(value))?.inspect?.(value, scan),
  };
}

/** For what changed from one version to the next. */
export function changedIn(version: string, before: Shape, after: Shape): Shape {
  return {
    ...anything,
    expected: before.expected,
    inspect: (value, scan) => check(scan.version >= version ? after : before, value, scan),
  };
}

export function arrayOf(item: Shape): Shape {
  return refine({ ...anyArray, item }, (value, scan) => {
    if (!Array.isArray(value)) return;
    for (let index = 0; index < value.length && !scan.isFull; index++)
      checkAt(index, item, value[index], scan);
  });
}

export function mapOf(shape: Shape): Shape {
  const member = uniform(shape);
  return refine(anyObject, (value, scan) => {
    if (!isRecord(value)) return;
    for (const key in value) {
      if (scan.isFull) return;
      checkAt(key, member, value[key], scan);
    }
  });
}

const looseName = (name: string): string => name.replaceAll(/(?<=.)[_-]/g, '').toLowerCase();

function missing(name: string, shape: Shape): SpecError {
  return {
    rule: 'spec-missing',
    says: 'is missing',
    fix: shape.whenMissing ?? `Add ${name}: ${shape.expected}.`,
  };
}

/** Members that it does not name are allowed, unless they look like a typo of one that it does. */
export function object(members: Members): Shape {
  const all = Object.entries(members).map(([key, shape]) => {
    const optional = key.endsWith('?');
    return { name: optional ? key.slice(0, -1) : key, shape: uniform(shape), optional };
  });
  const byName = new Map(all.map((member) => [member.name, member]));
  const required = all.filter(({ optional }) => !optional);

  return refine(anyObject, (value, scan) => {
    if (!isRecord(value)) return;
    let misspelt: string[] | undefined;
    let requiredSeen = 0;
    for (const key in value) {
      const member = byName.get(key);
      if (member) {
        if (!member.optional) requiredSeen++;
        if (isIn(scan.version, member.shape)) checkAt(key, member.shape, value[key], scan, member.optional);
        continue;
      }
      const loose = looseName(key);
      const meant = all.find(({ name }) => name.length === loose.length && name.toLowerCase() === loose);
      if (!meant || Object.hasOwn(value, meant.name) || !isIn(scan.version, meant.shape)) continue;
      (misspelt ??= []).push(meant.name);
      const fix = `Rename it to ${meant.name}. With pydantic, dump with by_alias=True.`;
      const severity = meant.optional ? 'warning' : 'error';
      scan.report(
        {
          rule: 'spec-misspelt',
          severity,
          says: `is ignored, because the correct name is ${meant.name}`,
          fix,
        },
        key,
      );
    }
    if (requiredSeen === required.length) return;
    for (const { name, shape } of required) {
      if (Object.hasOwn(value, name) || misspelt?.includes(name) || !isIn(scan.version, shape)) continue;
      scan.report(missing(name, shape), name);
    }
  });
}

/** Objects of several kinds, told apart by the member `tag`. */
export function tagged(tag: string, kinds: Members): Shape {
  const byName = new Map(Object.entries(kinds));
  return refine(anyObject, (value, scan) => {
    if (!isRecord(value)) return;
    const name = value[tag];
    const kind = typeof name === 'string' ? byName.get(name) : undefined;
    if (kind && isIn(scan.version, kind)) return check(kind, value, scan);

    const known = oneOf(...[...byName].filter(([, shape]) => isIn(scan.version, shape)).map(([key]) => key));
    if (name === undefined) return scan.report(missing(tag, known), tag);
    const later = kind ? `, or use protocol ${kind.since} or later` : '';
    scan.report(
      {
        rule: 'spec-unknown-kind',
        says: `is ${typeof name === 'string' ? quote(name) : describe(name)}, which protocol ${scan.version} does not have here`,
        fix: `Use ${known.expected}${later}. Real hosts may reject the whole message.`,
      },
      tag,
    );
  });
}
