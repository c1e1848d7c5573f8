// A config with a blank for each secret and each value that is still to be given.

import { MASK } from '@inspector/secrets/masks';
import { namedValues, type ServerConfig } from '@inspector/config/server';
import { mapAllTexts, placeholder, replacePlaceholders, textsOf, type ServerEntry } from '../entry.ts';
import { maskedConfig } from '../masked.ts';
import { PART_PREFIX } from '../secrets/split.ts';

export type Exportable = Pick<ServerEntry, 'name' | 'config'> &
  Partial<Pick<ServerEntry, 'requiredVariables' | 'secrets'>>;

/** Not `${NAME}`, which a config may hold as text of its own. It stays whole in JSON and in quotes. */
export const blankFor = (name: string): string => `[masked:${name}]`;

const variableName = (label: string): string =>
  label
    .replaceAll(/\W+/g, '_')
    .replace(/^(?=\d)/, '_')
    .toUpperCase();

export const blanksIn = (text: string): string[] => [
  ...new Set(Array.from(text.matchAll(MASK), ([, name = '']) => name)),
];

export const fillBlanks = (text: string, spell: (name: string) => string): string =>
  text.replaceAll(MASK, (_, name: string) => spell(name));

/** The `${NAME}` that are text for the server, as in mcp-remote's `--header Authorization:${AUTH}`. */
export const ownVariables = (config: ServerConfig): string[] => [
  ...new Set(
    textsOf(config).flatMap((text) => Array.from(text.matchAll(/\$\{(\w+)\}/g), ([, name = '']) => name)),
  ),
];

export function withBlanks({ config, requiredVariables = [], secrets }: Exportable): ServerConfig {
  /** By what it stands for. Two of these never get one name. */
  const names = new Map<string, string>();
  const blank = (source: string, label: string): string => {
    const taken = new Set(names.values());
    let name = names.get(source) ?? variableName(label);
    for (let count = 2; !names.has(source) && taken.has(name); count++)
      name = `${variableName(label)}_${count}`;
    names.set(source, name);
    return blankFor(name);
  };
  const masked = maskedConfig({ config, secrets });
  const asked = new Set(requiredVariables.map(({ name }) => name));
  const own = ownVariables(masked).filter((name) => !asked.has(name));
  // A host may fill `${AUTH}` from its own environment, so there the variable must hold the whole value.
  const whole =
    masked.type === 'stdio' ? own.filter((name) => blanksIn(masked.env[name] ?? '').length > 0) : [];
  for (const name of own) names.set(whole.includes(name) ? `env ${name}` : placeholder(name), name);
  const emptied =
    masked.type === 'stdio'
      ? { ...masked, env: { ...masked.env, ...Object.fromEntries(whole.map((name) => [name, ''])) } }
      : masked;
  // First, so that a variable's blank has the variable's name.
  for (const value of Object.values(namedValues(emptied))) value.replaceAll(MASK, blank);
  const blanked = replacePlaceholders(
    mapAllTexts(emptied, (text) => text.replaceAll(MASK, blank)),
    (name) => (asked.has(name) ? blank(placeholder(name), name.replace(PART_PREFIX, '')) : undefined),
  );
  if (blanked.type !== 'stdio') return blanked;
  return {
    ...blanked,
    env: { ...blanked.env, ...Object.fromEntries(whole.map((name) => [name, blankFor(name)])) },
  };
}
