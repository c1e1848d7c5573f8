// The other forms in which a secret may appear, apart from JSON's escapes.

import { credentialsOf } from './config.ts';
import { unescaped } from './strings.ts';
import { isDistinctive, isGenerated } from './values.ts';

/** Each is the ending of its label, and its text. */
type Variant = [suffix: string, text: string];

function encodings(value: string): Variant[] {
  if (/^[\w.-]*$/.test(value)) return [];
  const inForm = new URLSearchParams({ v: value }).toString().slice('v='.length);
  // By way of the form, because `encodeURIComponent` throws on half a surrogate pair.
  const inUrl = encodeURIComponent(decodeURIComponent(inForm.replaceAll('+', ' ')));
  const decoded = new URLSearchParams(`v=${value.replaceAll('+', '%2B').replaceAll('&', '%26')}`).get('v');
  return [
    ['encoded', inUrl],
    ['encoded', inForm],
    // Python leaves slashes as they are.
    ['encoded', inUrl.replaceAll('%2F', '/')],
    ['decoded', decoded ?? value],
    ['decoded', unescaped(value)],
  ];
}

/** The keys of a list, the values of cookies, the lines of a key file, the password in an address. */
function parts(value: string): string[] {
  if (/^[\w.~+-]*=*$/.test(value)) return [];
  const inner = credentialsOf(value).map(({ start, end }) => value.slice(start, end));
  const isList = /^[^\s,"{]+(?:, ?[^\s,"]+)+$/.test(value);
  // A base64 key is not split at its slashes, but an address is.
  const pieces = unescaped(value).split(value.includes('://') ? /[\s;"/?&@]|=(?!=|$)/ : /[\s;"]|=(?!=|$)/);
  return [
    ...inner.map(unescaped),
    // A server's output is recorded by the line.
    ...value.split(/\r?\n/).filter((line) => /^(?!-----)\S{32,}$/.test(line)),
    ...(isList ? value.split(/, ?/).filter(isDistinctive) : []),
    // Beside the credential there may be the name of a project or a database.
    ...pieces.filter((piece) => isGenerated(piece) && !/\.[a-z]{2,}$/.test(piece)),
  ];
}

export function variantsOf(value: string): Variant[] {
  const own = parts(value).flatMap((part): Variant[] => [['part', part], ...encodings(part)]);
  return [...encodings(value), ...own].filter(([, text]) => text !== value && text !== '');
}
