// What a value's own look says about whether it is a credential.

/** No shorter secret is searched for. */
const MIN_DISTINCTIVE_LENGTH = 8;
const MAX_WORD_LENGTH = 14;
const MAX_NUMBER_LENGTH = 15;

const PLACEHOLDER =
  /^(?:\$\{[^{}]+\}|\$[A-Z_][A-Z_\d]*|%\w+%|\{\{[^{}]+\}\}|\{(?:env|file):[^{}]+\}|<[^<>]+>|\*+|\.{3}|…)$/;
const INSTRUCTION = /^your[ _-][a-z _-]{0,40}(?:key|token|secret|password|here)$/i;
const SWITCH =
  /^(?:true|false|yes|no|on|off|none|null|undefined|[01]|auto|default|required|optional|enabled|disabled|basic|bearer|oauth2?|oidc|jwt|token|api[_-]?key|include|omit|same-origin|latest|v?\d+\.\d+(?:\.\d+)?(?:-[a-z]+[.\d]*)?)$/i;
/** A base64 key may begin with a slash, so a slash alone does not make a path. */
const PATH =
  /^(?:\.{1,2}|~|[a-z]:|\/(?:home|users|root|etc|var|run|tmp|opt|usr|mnt|app))[\\/]|^[\w./\\ -]+\.(?:json|pem|key|p8|p12|pfx|crt|txt|ya?ml|[cm]?[jt]s|py)$/i;
/** A date, a version, an address, an amount. */
const NUMBER = /^[\d.,:+-]+$/;

/** Stands where a value is still to be put, or is a mask already. */
export function isPlaceholder(value: string): boolean {
  return (
    value === '' || /^\[masked:[\w.-]+\]$/.test(value) || PLACEHOLDER.test(value) || INSTRUCTION.test(value)
  );
}

/** Switches a feature, as in `AUTH=required`, or says where a credential is. */
export function isSetting(value: string): boolean {
  return SWITCH.test(value) || PATH.test(value);
}

const isWord = (word: string): boolean =>
  word.length <= MAX_WORD_LENGTH && /^(?:[A-Z]?[a-z]+|[A-Z]+)$/.test(word) && !/[^aeiouy]{5}/i.test(word);

/** Whether a value could not be there by chance, unlike `postgres`, `created_at` or `10000000`. */
export function isDistinctive(value: string): boolean {
  if (value.length < MIN_DISTINCTIVE_LENGTH) return false;
  if (value.length > 2 * MAX_WORD_LENGTH) return true;
  if (NUMBER.test(value)) return value.length > MAX_NUMBER_LENGTH;
  // Two words may be an identifier. With a hyphen or a space between them they are taken for a passphrase.
  const words = value.split(/[_./]|(?<=[a-z])(?=[A-Z])/);
  return words.length > 2 || !words.every(isWord);
}

/** Looks generated: long, unbroken, and with both letters and digits. */
export function isTokenLike(value: string): boolean {
  return value.length >= 16 && /^[\w.~+/=%-]+$/.test(value) && /\d/.test(value) && /[a-z]/i.test(value);
}

/** Has a run that nobody would type, unlike `acme-analytics-412907`. */
export function isGenerated(value: string): boolean {
  return (
    isTokenLike(value) && (value.match(/[a-z\d]{12,}/gi) ?? []).some((run) => /\d|[A-Z].*[A-Z]/.test(run))
  );
}

/** Every token with a known shape has a long unbroken run. Most texts have none, but for names, ids and hashes. */
export function mayHoldToken(text: string): boolean {
  for (const [run] of text.matchAll(/[\w-]{20,}/g))
    if (!/^(?:[\da-f-]+|[\dA-F-]+|[a-z_-]+|[A-Z_]+)$/.test(run)) return true;
  return text.includes('-----BEGIN');
}
