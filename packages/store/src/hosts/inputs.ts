// VS Code's `inputs`: values that it asks the user for.

import { type RequiredVariable, type ServerConfig, withoutUnset } from '@inspector/config/server';
import { InspectorError } from '@inspector/errors/error';
import { hideSecrets } from '@inspector/secrets/config';
import { isSecretName } from '@inspector/secrets/names';
import { isDistinctive } from '@inspector/secrets/values';
import { replacePlaceholders, textsOf } from '../entry.ts';
import { recognisedSecrets } from '../masked.ts';
import { choices } from '../syntax/choices.ts';
import { flag, type Members, object, read, text, word } from '../syntax/values.ts';

const INPUT = object({ type: word, description: word, default: text, password: flag, options: choices });

export function readInput(name: string, written: Members | undefined): RequiredVariable {
  if (!written)
    return { name, description: 'not among the "inputs" of its file', secret: isSecretName(name) };
  const { type, description, default: usual, password, options } = read(INPUT, written, ['inputs', name]);
  if (type !== 'pickString')
    return withoutUnset({
      name,
      description,
      secret: password ?? isSecretName(name),
      default: usual || undefined,
    });
  if (!options?.length) throw new InspectorError(`The input ${name} is a pickString, and has no "options".`);
  // To VS Code, a default only says which option comes first.
  const first = options.find(({ value }) => value === usual)?.value;
  return withoutUnset({ name, description, secret: password ?? false, default: first, choices: options });
}

const filled = (config: ServerConfig, name: string, value: string): ServerConfig =>
  replacePlaceholders(config, (each) => (each === name ? value : undefined));

/** Whether its place says that it is a credential, as in `"GITHUB_TOKEN": "${GH}"`. */
function fillsSecret(name: string, config: ServerConfig): boolean {
  const probe = '\0';
  const probed = filled(config, name, probe);
  const count = (some: ServerConfig): number => textsOf(some).join().split(probe).length;
  return count(hideSecrets(probed, () => '')) < count(probed);
}

function offersSecret(
  { name, choices: all = [], default: usual }: RequiredVariable,
  config: ServerConfig,
): boolean {
  const others = new Set(recognisedSecrets(filled(config, name, '')));
  // An option that is a plain word, as in AUTH=oauth, selects something.
  const options = all.map(({ value }) => value).filter(isDistinctive);
  return (all.length === 0 && usual ? [usual] : options).some((value) =>
    recognisedSecrets(filled(config, name, value)).some((secret) => !others.has(secret)),
  );
}

/**
 * Finds which variables are credentials. A variable's default and choices are shown and saved as they are, so those of a
 * credential are taken from it: the default goes into the config, where it is masked and stored as any other secret.
 */
export function withSecretsApart(
  open: ServerConfig,
  variables: RequiredVariable[],
  lookUp: (name: string) => string | undefined,
): { config: ServerConfig; requiredVariables: RequiredVariable[]; secrets: [string, string][] } {
  let config = open;
  const secrets: [string, string][] = [];
  const requiredVariables = variables.flatMap((variable) => {
    const { choices: all, default: usual, ...rest } = variable;
    const hasValues = all !== undefined || usual !== undefined;
    if (!variable.secret && !(hasValues ? offersSecret(variable, open) : fillsSecret(variable.name, open)))
      return variable;
    if (usual === undefined) return { ...rest, secret: true };
    const value = lookUp(variable.name) ?? usual;
    config = filled(config, variable.name, value);
    if (variable.secret && value !== '') secrets.push([variable.name, value]);
    return [];
  });
  return { config, requiredVariables, secrets };
}
