// Finds credentials by where they stand: as a named value, in a URL, or after `name=` in a longer text.

import type { Span } from '../json.ts';
import { firstMask } from './masks.ts';
import { type HoldsSecret, isSecretMember, isSecretName, isSecretSetting } from './names.ts';
import { isDistinctive, isPlaceholder, isTokenLike } from './values.ts';

export interface Credential extends Span {
  name: string;
}

const SCHEME = /^(?:bearer|basic|dpop|token) +(?=\S)/i;
const BEARER = /\bBearer +([\w.~+/=-]+)/g;
/** Only outside HTTP is a slash taken for a part of the password, since there it begins a path. */
const USER_INFO =
  /:\/\/(?:(?<=https?:\/\/)([^\s/:@"]{0,256})(?::([^\s/"]{0,512}))?|([^\s/:@"]{0,256}):([^\s"]{1,512}))@/gi;
/** As Go's MySQL driver writes it. */
const BARE_PASSWORD = /(?<=(?:^|[\s=])[\w.-]{1,64}:)[^\s"]{1,256}(?=@(?:tcp|unix)\()/g;
const PAIR = /(?<![\w.-])(?:(--[\w-]{1,64}) +(?!-)|([\w.-]{1,64})["']? {0,3}(=>?|:(?!\/\/)) {0,3})/g;
const QUOTED = /^(?:"((?:[^"\\\n]|\\.)*)|'([^'\n]*)|\{([^{}"\n]*)\}(?=;|$))/;
const IN_QUERY = /^[^\s&#"'<>]*/;
/** A quote or a semicolon may be part of a password, unless it plainly ends one. */
const ENDING = String.raw`["'](?![^\s,;)\]}])|;(?:\s|$|[\w .-]{1,40}=)|[,)](?:\s|$)|[\r\n]`;
const IN_CONNECTION_STRING = new RegExp(`${ENDING}|$`);
const IN_LINE = new RegExp(String.raw`${ENDING}|\s|$`);
const MAX_VALUE_LENGTH = 8192;

/** The value after its scheme, if it is a credential. It begins at `offset`. */
export function namedCredential(name: string, value: string, holds: HoldsSecret, offset = 0): Credential[] {
  const start = SCHEME.exec(value)?.[0].length ?? 0;
  const isSecret = holds(name, value.slice(start));
  return isSecret ? [{ name, start: offset + start, end: offset + value.length }] : [];
}

function inUrls(text: string): Credential[] {
  const found: Credential[] = [];
  for (const { index, 1: webUser, 2: webPassword, 3: otherUser, 4: otherPassword } of text.matchAll(
    USER_INFO,
  )) {
    const [user = '', password = ''] = [webUser ?? otherUser, webPassword ?? otherPassword];
    const start = index + '://'.length;
    // A port, with an address further on.
    if (/^\d{1,5}[/?#,]/.test(password)) continue;
    const isToken = password === '' ? isDistinctive(user) && !/[?#]/.test(user) : isTokenLike(user);
    if (webUser && isToken && !isPlaceholder(user))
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

/** Where the value is in `rest`, which follows a name that has `before` in front of it. */
function valueIn(rest: string, before: string): Span & { isQuoted?: true } {
  const quoted = QUOTED.exec(rest);
  if (quoted)
    return { start: 1, end: 1 + (quoted[1] ?? quoted[2] ?? quoted[3] ?? '').length, isQuoted: true };
  if (/[?&]$/.test(before)) return { start: 0, end: IN_QUERY.exec(rest)?.[0].length ?? 0 };
  const scheme = SCHEME.exec(rest)?.[0].length ?? 0;
  const ending = before.endsWith(';') ? IN_CONNECTION_STRING : IN_LINE;
  return { start: 0, end: scheme + rest.slice(scheme).search(ending) };
}

function inPairs(text: string, holds: HoldsSecret): Credential[] {
  const found: Credential[] = [];
  let taken = 0;
  for (const { index, 0: head, 1: flag, 2: key, 3: separator } of text.matchAll(PAIR)) {
    const name = flag ?? key ?? '';
    if (index < taken || !isSecretName(name)) continue;
    const from = index + head.length;
    const before = text.slice(Math.max(0, index - 8), index);
    const { start, end, isQuoted } = valueIn(text.slice(from, from + MAX_VALUE_LENGTH), before);
    const value = text.slice(from + start, from + end);
    taken = from + end;
    // "Password: the one that you chose" and `token = read()` are prose and code.
    const isLoose = !isQuoted && flag === undefined && (separator !== '=' || head.includes(' '));
    const looksSecret = SCHEME.test(value) || (isDistinctive(value) && /\d/.test(value));
    if ((isLoose && !looksSecret) || (!isQuoted && /^[\w.]+\(|^[[{=]/.test(value))) continue;
    if (before.endsWith('[masked:') || firstMask(value)) continue;
    const isParameter = /[?&]$/.test(before) && isTokenLike(value);
    found.push(...namedCredential(name, value, isParameter ? isSecretSetting : holds, from + start));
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
