import { environmentOf, type ServerConfig } from '@inspector/config/server';
import { credentialsOf, hideSecrets } from '@inspector/secrets/config';
import { labelIn } from '@inspector/secrets/masks';
import { Secrets } from '@inspector/secrets/secrets';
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

/** `apiKey` and `x-api-key` as a shell spells its variables. */
export function variableFor(name: string): string {
  return name.replaceAll(/(?<=[a-z])(?=[A-Z])|[^\p{L}\p{N}_]|^(?=\d)/gu, '_').toUpperCase();
}

/** A server's own variables, and its credentials under the names that a saved call uses for them. */
function variablesOf(config: ServerConfig): Map<string, string> {
  const own = new Map(Object.entries((config.type === 'stdio' ? config.env : config.startEnv) ?? {}));
  const secrets = new Secrets();
  hideSecrets(config, (label, value) => {
    own.set(variableFor(labelIn(secrets.add(label, value))), value);
    return value;
  });
  return own;
}

/** The value of `${env:NAME}`, wherever tests run: what the user gave, else the environment, else the server's settings. */
export function variableLookup(given: ReadonlyMap<string, string>, config?: ServerConfig): Values['env'] {
  const environment = new Map(Object.entries(environmentOf(config) ?? process.env));
  return (name) => given.get(name) ?? environment.get(name) ?? (config && variablesOf(config).get(name));
}
