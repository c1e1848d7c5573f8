// Finds credentials by where they stand: as a named value, in a URL, or after `name=` in a longer text.

import type { Span } from '@inspector/json/text';
import { firstMask } from './masks.ts';
import { type HoldsSecret, isSecretMember, isSecretName, isSecretSetting, mayNameSecret } from './names.ts';
import { isDistinctive, isPlaceholder, isTokenLike } from './values.ts';

export interface Credential extends Span {
  name: string;
}

const SCHEME = /^(?:bearer|basic|dpop|token) +(?=\S)/i;
const BEARER = /\bBearer +([\w.~+/=-]+)/g;
const USER_INFO = /:\/\/([^\s"]{1,768})@/g;
/** With an address further on in the path or the query. */
const PORT = /^\d{1,5}(?:\/|\?\w+=|,[\w.-]+:\d)/;
/** As Go's MySQL driver writes it. */
const BARE_PASSWORD = /(?<=(?:^|[\s=])[\w.-]{1,64}:)[^\s"]{1,256}(?=@(?:tcp|unix)\()/g;
const PAIR = /(?<![\w.-])(?:(--[\w-]{1,64}) +(?!-)|([\w.-]{1,64})["']? {0,3}(=>?|:(?!\/\/)) {0,3})/g;
const QUOTED = /^(?:"((?:[^"\\\n]|\\.)*)|'([^'\n]*)|\{([^{}"\n]*)\}(?=;|$))/;
const IN_QUERY = /^[^\s&#"'<>]*/;
/** A quote or a semicolon may be part of a password, unless it plainly ends one. */
const ENDING = String.raw`["'](?![^\s,;)\]}])|;(?:\s|$|[\w .-]{1,40}=)|[\r\n]`;
const IN_CONNECTION_STRING = new RegExp(`${ENDING}|$`);
const IN_LINE = new RegExp(String.raw`${ENDING}|[,)](?:\s|$)|\s|$`);
const CODE = /^(?:[\w.]{1,100}[([]|[[{=])/;
const FROM_ENVIRONMENT = /^(?:process\.env|os\.(?:environ|getenv)|\$\()/;
const MAX_VALUE_LENGTH = 8192;

/** The value after its scheme, if it is a credential. It begins at `offset`. */
export function namedCredential(name: string, value: string, holds: HoldsSecret, offset = 0): Credential[] {
  const start = SCHEME.exec(value)?.[0].length ?? 0;
  const isSecret = holds(name, value.slice(start));
  return isSecret ? [{ name, start: offset + start, end: offset + value.length }] : [];
}

/** `rest` is what stands between `://` and the last `@`. */
function userInfoIn(rest: string, isWeb: boolean): string {
  const [authority = ''] = rest.split('/', 1);
  if (authority === rest) return rest;
  if (authority.includes('@')) return authority.slice(0, authority.lastIndexOf('@'));
  // Only outside HTTP is a slash taken for a part of the password.
  return isWeb || !authority.includes(':') ? '' : (rest.split('@', 1)[0] ?? '');
}

function inUrls(text: string): Credential[] {
  const found: Credential[] = [];
  const search = new RegExp(USER_INFO);
  for (let match; (match = search.exec(text));) {
    const start = match.index + '://'.length;
    const isWeb = /https?$/i.test(text.slice(Math.max(0, match.index - 5), match.index));
    const info = userInfoIn(match[1] ?? '', isWeb);
    // Another URL may follow in the same word.
    search.lastIndex = start;
    const [, user = '', password = ''] = /^([^:]*):?(.*)/s.exec(info) ?? [];
    if (PORT.test(password) || /[?#]/.test(user)) continue;
    const isToken = password === '' ? isDistinctive(user) : isTokenLike(user);
    if (isWeb && isToken && !isPlaceholder(user))
      found.push({ name: 'token', start, end: start + user.length });
    const from = start + user.length + 1;
    // A mask in the user's place has a colon of its own.
    if (!isPlaceholder(password) && !/^(?:\[masked|\$?\{\w+)$/.test(user))
      found.push({ name: 'password', start: from, end: from + password.length });
  }
  if (!text.includes('(')) return found;
  for (const { index, 0: password } of text.matchAll(BARE_PASSWORD))
    if (!isPlaceholder(password))
      found.push({ name: 'password', start: index, end: index + password.length });
  return found;
}

/** There a password may hold spaces and brackets. */
function isInConnectionString(name: string, before: string, rest: string): boolean {
  if (!/^(?:password|pwd)$/i.test(name)) return before.endsWith(';') && /^[A-Z][a-z]/.test(name);
  return /=[^;]*; *$/.test(before) || /^(?:(?! -)[^;"\n]){0,100}; ?[A-Za-z ]{1,40}=/.test(rest);
}

/** Where the value is in `rest`, which follows a name that has `before` in front of it. */
function valueIn(name: string, rest: string, before: string): (Span & { isQuoted?: true }) | undefined {
  const quoted = QUOTED.exec(rest);
  if (quoted)
    return { start: 1, end: 1 + (quoted[1] ?? quoted[2] ?? quoted[3] ?? '').length, isQuoted: true };
  if (/[?&]$/.test(before)) return { start: 0, end: IN_QUERY.exec(rest)?.[0].length ?? 0 };
  if (isInConnectionString(name, before, rest)) return { start: 0, end: rest.search(IN_CONNECTION_STRING) };
  const isVariableOrFlag = /^-|^[A-Z\d_]+$/.test(name);
  if (FROM_ENVIRONMENT.test(rest) || (!isVariableOrFlag && CODE.test(rest))) return undefined;
  const scheme = SCHEME.exec(rest)?.[0].length ?? 0;
  return { start: 0, end: scheme + rest.slice(scheme).search(IN_LINE) };
}

function inPairs(text: string, holds: HoldsSecret): Credential[] {
  const found: Credential[] = [];
  let taken = 0;
  for (const { index, 0: head, 1: flag, 2: key, 3: separator } of text.matchAll(PAIR)) {
    const name = flag ?? key ?? '';
    // An image's tag follows its path.
    if (index < taken || !mayNameSecret(name) || (text[index - 1] === '/' && head.endsWith(':'))) continue;
    const from = index + head.length;
    const before = text.slice(Math.max(0, index - 100), index);
    const span = valueIn(name, text.slice(from, from + MAX_VALUE_LENGTH), before);
    if (!span) continue;
    const value = text.slice(from + span.start, from + span.end);
    taken = from + span.end;
    // "Password: the one that you chose" and `token = other` are prose and code.
    const isSpaced = head.includes(' ') && !/; *$/.test(before);
    const isLoose = !span.isQuoted && flag === undefined && (separator !== '=' || isSpaced);
    const looksSecret = SCHEME.test(value) || (isDistinctive(value) && /\d/.test(value));
    if ((isLoose && !looksSecret) || before.endsWith('[masked:') || firstMask(value)) continue;
    const isParameter = /[?&]$/.test(before) && isSecretName(name) && isTokenLike(value);
    found.push(...namedCredential(name, value, isParameter ? isSecretSetting : holds, from + span.start));
  }
  return found;
}

/** The credentials inside a text. They may overlap. */
export function credentialsInside(text: string, holds: HoldsSecret): Credential[] {
  const bearers = Array.from(
    text.includes('Bearer') ? text.matchAll(BEARER) : [],
    ({ index, 0: whole, 1: token = '' }) =>
      isTokenLike(token)
        ? [{ name: 'token', start: index + whole.length - token.length, end: index + whole.length }]
        : [],
  );
  return [
    ...(/[=:]|--/.test(text) ? inPairs(text, holds) : []),
    ...(text.includes('@') ? inUrls(text) : []),
    ...bearers.flat(),
  ];
}

/** In arguments, `_meta` and results. `name` is that of the member whose value the text is. */
export function dataCredentials(
  text: string,
  name: string | undefined,
  tokensIn: (text: string) => Credential[],
): Credential[] {
  const whole = name === undefined ? [] : namedCredential(name, text, isSecretMember);
  return whole.length > 0 ? whole : [...credentialsInside(text, isSecretMember), ...tokensIn(text)];
}
