import { credentialsOf } from '@inspector/secrets/config';
import type { Values } from './template.ts';

/** As an issuer makes them. No word, id or address has so long a run of letters and digits. */
const GENERATED = /^(?=.*\d)(?=.*[a-z])[\w+/=-]*[a-z\d]{20}[\w+/=-]*$/i;

/** The credentials among a file's variables, or inside them, each with the name for its mask. */
export function secretsOf(names: Iterable<string>, env: Values['env']): [name: string, value: string][] {
  return [...new Set(names)].flatMap((name) => {
    const value = env(name) ?? '';
    const marked = value.length < 1000 && GENERATED.test(value) ? [name] : [];
    return credentialsOf(value, name, marked).map(({ start, end }): [string, string] => [
      name,
      value.slice(start, end),
    ]);
  });
}
