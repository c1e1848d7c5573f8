// What Zod finds wrong with a value, in plain words. Its own are those of a type checker.

import { isRecord, pathText } from './text.ts';

/** By its shape, because the SDK may have a Zod of its own. */
interface Issue {
  code?: string;
  path?: readonly PropertyKey[];
  message?: string;
  input?: unknown;
  expected?: unknown;
  origin?: unknown;
  minimum?: unknown;
  maximum?: unknown;
  inclusive?: unknown;
  values?: unknown;
  options?: unknown;
  format?: unknown;
  pattern?: unknown;
  keys?: unknown;
}

const TYPES = new Map<unknown, string>([
  ['string', 'a string'],
  ['number', 'a number'],
  ['int', 'a whole number'],
  ['boolean', 'true or false'],
  ['array', 'a list'],
  ['tuple', 'a list'],
  ['object', 'an object'],
  ['record', 'an object'],
]);

const UNITS = new Map<unknown, string>([
  ['string', 'characters'],
  ['array', 'items'],
]);

function choiceRule(values: unknown): string {
  const texts = Array.isArray(values) ? values.map((value) => JSON.stringify(value)) : [];
  const last = texts.pop();
  if (last === undefined) return 'has none of the allowed forms';
  return `must be ${texts.length > 0 ? `${texts.join(', ')} or ` : ''}${last}`;
}

function limitRule({ code, origin, minimum, maximum, inclusive }: Issue): string {
  const isLow = code === 'too_small';
  const limit = String(isLow ? minimum : maximum);
  const unit = UNITS.get(origin);
  if (unit && isLow && limit === '1') return 'must not be empty';
  if (unit) return `must have at ${isLow ? 'least' : 'most'} ${limit} ${unit}`;
  const side = isLow ? 'more' : 'less';
  return inclusive ? `must be ${limit} or ${side}` : `must be ${side} than ${limit}`;
}

/** For the `error` option of a parse, where a schema's own message comes first. It never quotes the value. */
export function brokenRule(issue: Issue): string {
  const { code, expected, format, pattern, keys } = issue;
  // An issue that has been thrown no longer has its input.
  if ('input' in issue ? issue.input === undefined : issue.message?.endsWith('received undefined'))
    return 'is missing';
  if (code === 'invalid_type' && TYPES.has(expected)) return `must be ${TYPES.get(expected)}`;
  if (code === 'too_small' || code === 'too_big') return limitRule(issue);
  if (code === 'invalid_value' || code === 'invalid_union') return choiceRule(issue.values ?? issue.options);
  if (format === 'url') return 'must be a URL';
  if (format === 'regex') return `must match ${String(pattern)}`;
  return Array.isArray(keys) ? `must not have the key ${keys.join(' or ')}` : 'is not valid';
}

/** A rule continues the name of its place. A message that begins with a capital is a sentence already. */
export function issueText({ path = [], message = '' }: Issue, name?: string): string {
  const place = name ?? pathText(path.filter((key) => typeof key !== 'symbol'));
  if (/^[a-z]/.test(message)) return `${place || 'The input'} ${message}.`;
  return place === '' ? message : `${place}: ${message}`;
}

/** For the error of a parse that was given no `error` option. `undefined` for an error that is not Zod's. */
export function schemaErrorText(error: unknown): string | undefined {
  if (!isRecord(error) || !Array.isArray(error.issues)) return undefined;
  const issues: Issue[] = error.issues.filter(isRecord);
  return issues
    .map((issue) =>
      issueText(
        issue.code === 'custom' ? issue : { ...issue, message: brokenRule(issue) },
        issue.path?.length ? undefined : 'It',
      ),
    )
    .join(' ');
}
