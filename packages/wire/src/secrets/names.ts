// What a name says about whether its value is a credential.

import { isDistinctive, isPlaceholder, isSetting } from './values.ts';

const words = (list: string): Set<string> => new Set(list.split(/\s+/));

/** Spares most names the closer look. */
export const HINT =
  /auth|bearer|cookie|cred|dpop|jwt|key|pass|pat|pwd|secret|sig|token|パスワード|トークン|キー/i;
/** Also at the end of a word, as in `PGPASSWORD`. */
const PASSWORD = /(?:passwords?|passwd|passphrase|passcode|pwd)$/;
const CERTAIN =
  /(?:secrets?|token|credentials?|(?:api|secret|access|private|auth|master|signing|encryption|license|subscription)keys?)$|^(?:authorization|bearer|jwt|creds)$/;
/** In a server's data these are as often something else: a function's signature, a test's pass. */
const LIKELY = words('auth cookie cookies dpop pass pat sig signature');
/** `PUBLIC_KEY` and `page_token` are no credentials. */
const HARMLESS_QUALIFIERS = words(
  `bos cache cancel cancellation column continuation cursor dedup deduplication delta eos field filter foreign
  group hot idempotency idempotence index issue lock max min next num object order pad page pagination paging
  partition prev previous primary progress project public publishable range resume resumption routing row shard sort
  space start stop sync total socket unique websocket`,
);
/** A name that ends in one of these says something about a secret and holds none. */
const HARMLESS_ENDINGS = words(
  `alg algorithm arn at audience budget column count days dir directory disabled domain enabled encoding endpoint env
  expiration expires expiry field file filename format hint host id ids in interval issuer length lifetime limit limits
  location max method methods min minutes mode model ms name names nonce path policy port prefix provider region required
  scheme scope scopes seconds server size sock source store strategy supported threshold through timeout ttl type types
  uri url usage user username var version`,
);
/** In data, `key` is mostly that of a map, an issue or a file. */
const KEY_QUALIFIERS = words(
  'access account admin api app auth client encryption license master private secret service session signing subscription',
);
const JAPANESE = /(?:パスワード|アクセストークン|APIキー)$/i;

/** `likely` counts in settings. `key` does too, but in data only with a qualifier such as `api`. */
type Strength = 'password' | 'certain' | 'likely' | 'key';

function strengthOf(name: string): Strength | undefined {
  if (name.length > 100 || !HINT.test(name)) return undefined;
  if (JAPANESE.test(name)) return 'password';
  const parts = name
    .replaceAll(/([a-z])([A-Z])|([A-Z])([A-Z][a-z]{2})/g, '$1$3 $2$4')
    .toLowerCase()
    .split(/[^a-z]+/)
    .filter(Boolean);
  if (HARMLESS_ENDINGS.has(parts.at(-1) ?? '') || parts[0] === 'no') return undefined;
  if (parts.some((word) => PASSWORD.test(word))) return 'password';
  let strength: Strength | undefined;
  for (const [index, word] of parts.entries()) {
    const before = parts[index - 1] ?? '';
    const isPlain = /^(?:keys?|tokens?)$/.test(word);
    if (isPlain ? HARMLESS_QUALIFIERS.has(before) : /^(?:page|next|progress)token$/.test(word)) continue;
    if (CERTAIN.test(word) || (isPlain && KEY_QUALIFIERS.has(before))) return 'certain';
    if (LIKELY.has(word)) strength = 'likely';
    else if (isPlain && (word !== 'tokens' || parts.length === 1 || before === 'bot')) strength ??= 'key';
  }
  return strength;
}

/** Whether a header, variable, flag or query parameter of this name is taken to hold a credential. */
export function isSecretName(name: string): boolean {
  return strengthOf(name) !== undefined;
}

/** Without regard to case, as for headers and, on Windows, variables. */
export function isMarked(name: string, secretNames: string[] = []): boolean {
  return secretNames.some((marked) => marked.toLowerCase() === name.toLowerCase());
}

export type HoldsSecret = (name: string, value: string) => boolean;

/** For a server's settings, where a doubtful name counts. */
export const isSecretSetting: HoldsSecret = (name, value) => {
  const strength = strengthOf(name);
  if (strength === undefined || isPlaceholder(value)) return false;
  // The shell's own, unlike the PWD of an ODBC connection string.
  if (/^(?:old)?pwd$/i.test(name) && /^(?:\/|[a-z]:[\\/])/i.test(value)) return false;
  return strength === 'password' ? !/^(?:true|false)$/.test(value) : !isSetting(value);
};

/** For arguments, `_meta` and results, where `key` and `signature` are ordinary names. */
export const isSecretMember: HoldsSecret = (name, value) => {
  if (!isSecretSetting(name, value)) return false;
  const strength = strengthOf(name);
  // A variable, as in a dump of the environment.
  if (strength === 'password' || strength === 'certain' || /^[A-Z\d]+_[A-Z\d_]+$/.test(name)) return true;
  if (strength !== 'likely') return false;
  return /pass$/i.test(name)
    ? name.length > 4 || isDistinctive(value)
    : isDistinctive(value) && !/[(<]|\w \w/.test(value);
};
