// What a name says about whether its value is a credential.

import { isDistinctive, isGenerated, isPlaceholder, isSetting } from './values.ts';

const words = (list: string): Set<string> => new Set(list.split(/\s+/));

/** Spares most names the closer look. */
export const HINT =
  /auth|bearer|cookie|cred|dpop|jwt|key|pass|pat|pw|secret|sig|token|パスワード|トークン|キー/i;
/** Also at the end of a word, as in `PGPASSWORD`. */
const PASSWORD = /(?:passwords?|passwd|passphrase|passcode|pwd)$|^pw$/;
const CERTAIN =
  /(?:secrets?|token|credentials?|(?:api|secret|access|private|auth|master|signing|encryption|license|subscription)keys?)$|^(?:authorization|bearer|jwt|creds)$/;
/** In a server's data these are as often something else: a function's signature, a test's pass. */
const LIKELY = words('auth cookie cookies dpop pass pat sig signature');
/** These keys are generated too, and are no credentials. */
const PUBLIC_QUALIFIERS = words(
  'dedup deduplication idempotence idempotency progress public publishable socket websocket',
);
/** `SORT_KEY` and `page_token` are no credentials. */
const HARMLESS_QUALIFIERS = words(
  `bos cache cancel cancellation column continuation cursor delta eos field filter foreign group hot index issue lock
  max min next num object order pad page pagination paging partition prev previous primary project range resume
  resumption routing row shard sort space start stop sync total unique`,
);
/** A name that ends in one of these says which secret is meant or where it is, and holds none. */
const PUBLIC_ENDINGS = words(
  'arn dir directory endpoint file filename id ids name names nonce path sock uri url',
);
/** These mostly say something about a secret. */
const HARMLESS_ENDINGS = words(
  `alg algorithm at audience budget column count days disabled domain enabled encoding env expiration expires expiry
  field format hint host in interval issuer length lifetime limit limits location max method methods min minutes mode
  model ms policy port prefix provider region required scheme scope scopes seconds server size source store strategy
  supported threshold through timeout ttl type types usage user username var version`,
);
/** In data, `key` is mostly that of a map, an issue or a file. */
const KEY_QUALIFIERS = words(
  'access account admin api app auth client encryption license master private secret service session signing subscription',
);
const JAPANESE = /(?:パスワード|アクセストークン|APIキー)$/i;

/**
 * - `likely` and `key` count in settings, and in data only with a telling value or a qualifier such as `api`.
 * - `qualified` is one of those with another word after it: `AUTH_JIRA`, but also `AUTH_LEVEL`.
 * - `unlikely` has a harmless word too. It counts only for a generated value, as `COSMOS_PRIMARY_KEY` has.
 */
type Strength = 'password' | 'certain' | 'likely' | 'key' | 'qualified' | 'unlikely';

function strengthOfWord(word: string, before = ''): Strength | undefined {
  if (PASSWORD.test(word)) return 'password';
  const isPlain = /^(?:keys?|tokens?)$/.test(word);
  if (/^(?:page|next|progress)token$/.test(word) || (isPlain && PUBLIC_QUALIFIERS.has(before)))
    return undefined;
  if (isPlain && HARMLESS_QUALIFIERS.has(before)) return 'unlikely';
  if (CERTAIN.test(word) || (isPlain && KEY_QUALIFIERS.has(before))) return 'certain';
  if (word === 'tokens' && before !== '') return 'unlikely';
  if (isPlain) return 'key';
  return LIKELY.has(word) ? 'likely' : undefined;
}

function strengthOf(name: string): Strength | undefined {
  if (name.length > 100 || !HINT.test(name)) return undefined;
  if (JAPANESE.test(name)) return 'password';
  const parts = name
    .replaceAll(/([a-z])([A-Z])|([A-Z])([A-Z][a-z]{2})/g, '$1$3 $2$4')
    .toLowerCase()
    .split(/[^a-z]+/)
    .filter(Boolean);
  const ending = parts.at(-1) ?? '';
  if (PUBLIC_ENDINGS.has(ending) || parts[0] === 'no') return undefined;
  const found = parts.map((word, index) => strengthOfWord(word, parts[index - 1]));
  const strongest = (['password', 'certain', 'likely', 'key', 'unlikely'] as const).find((each) =>
    found.includes(each),
  );
  if (strongest === undefined) return undefined;
  if (HARMLESS_ENDINGS.has(ending)) return 'unlikely';
  const isWeak = strongest === 'likely' || strongest === 'key';
  return isWeak && found.at(-1) === undefined && !/^(?:header|value|string)$/.test(ending)
    ? 'qualified'
    : strongest;
}

/** Whether a value of this name can be a credential at all. */
export const mayNameSecret = (name: string): boolean => strengthOf(name) !== undefined;

/** Whether a header, variable, flag or query parameter of this name is taken to hold a credential. */
export function isSecretName(name: string): boolean {
  return (strengthOf(name) ?? 'unlikely') !== 'unlikely';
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
  if (strength === 'unlikely') return isGenerated(value);
  if (strength === 'qualified' && /^[a-z_. -]+$/i.test(value) && !isGenerated(value)) return false;
  return strength === 'password' ? !/^(?:true|false)$/.test(value) : !isSetting(value);
};

/** For arguments, `_meta` and results, where `key` and `signature` are ordinary names. */
export const isSecretMember: HoldsSecret = (name, value) => {
  if (!isSecretSetting(name, value)) return false;
  const strength = strengthOf(name);
  // A variable, as in a dump of the environment.
  if (strength === 'password' || strength === 'certain' || /^[A-Z\d]+_[A-Z\d_]+$/.test(name)) return true;
  if (strength !== 'likely') return /^tokens$/i.test(name) && isGenerated(value);
  return /pass$/i.test(name)
    ? name.length > 4 || isDistinctive(value)
    : isDistinctive(value) && !/[(<]|\w \w/.test(value);
};
