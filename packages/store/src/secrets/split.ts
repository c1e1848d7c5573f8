// A config as a file holds it, apart from its secrets. A secret variable, header or setting is "" there, as
// with the official Inspector. A secret within any other text is `${secret.NAME}`, and the rest stays readable.

import { labelIn, MASK } from '@inspector/secrets/masks';
import { Secrets } from '@inspector/secrets/secrets';
import type { ServerConfig } from '@inspector/config/server';
import { mapAllTexts, placeholder, textsOf, type ServerEntry } from '../entry.ts';
import { maskedConfig, recognisedSecrets } from '../masked.ts';
import { audienceOf, mapPlaces, placesOf, secretPlacesOf } from './places.ts';

export const PART_PREFIX = 'secret.';
const PART = /\$\{(secret\.[\w.-]+)\}/g;
const URL_IN_TEXT = /(?<![\w+.-])([a-z][\w+.-]*:\/\/)(?:[^\s"'/]*@)?([^\s"'/?#]*)[^\s"']*/gi;

/** Where a file lacks a value that the secret store may have. */
export interface Gap {
  id: string;
  /** Whom the value is for. */
  audience: string;
  name: string;
  /** A `part` is within a text. The user can be asked for any but a `setting`. */
  kind: 'named' | 'setting' | 'part';
}

/** The end of a secret's name in the store. */
export const slotOf = ({ audience, id }: Gap): string => `${audience} ${id}`;

/** A password in a URL is for that URL's host, also when the URL is an argument of a command. */
function partAt(config: ServerConfig, name: string, text: string, at: number): Gap {
  const url = [...text.matchAll(URL_IN_TEXT)].find(
    (found) => found.index <= at && at < found.index + found[0].length,
  );
  const audience = url && config.type === 'stdio' ? `${url[1]}${url[2]}` : audienceOf(config);
  return { id: `part/${name}`, audience, name, kind: 'part' };
}

type ValueOf = (gap: Gap) => string | undefined;

function fillParts(config: ServerConfig, valueOf: ValueOf): ServerConfig {
  return mapAllTexts(config, (text) =>
    text.replaceAll(
      PART,
      (whole, name: string, at: number) => valueOf(partAt(config, name, text, at)) ?? whole,
    ),
  );
}

export function fillGaps(config: ServerConfig, valueOf: ValueOf): ServerConfig {
  return mapPlaces(fillParts(config, valueOf), ({ id, name, isNamed, value }) =>
    value === ''
      ? (valueOf({ id, audience: audienceOf(config, id), name, kind: isNamed ? 'named' : 'setting' }) ?? '')
      : value,
  );
}

export function gapsOf(config: ServerConfig): Gap[] {
  const gaps: Gap[] = [];
  fillGaps(config, (gap) => void gaps.push(gap));
  return gaps;
}

/** By name, the stored parts that stand where no credential is looked for. */
export function unrecognisedParts(config: ServerConfig, valueOf: ValueOf): [string, string][] {
  const parts = gapsOf(config).flatMap((gap): [string, string][] => {
    const value = gap.kind === 'part' ? valueOf(gap) : undefined;
    return value === undefined ? [] : [[gap.name.slice(PART_PREFIX.length), value]];
  });
  const found = parts.length > 0 ? recognisedSecrets(fillParts(config, valueOf)) : [];
  return parts.filter(
    ([, value]) =>
      found.filter((each) => each.includes(value)).length < parts.filter(([, each]) => each === value).length,
  );
}

export type WithSecrets = Pick<ServerEntry, 'config'> &
  Partial<Pick<ServerEntry, 'requiredVariables' | 'secrets' | 'stored'>>;

/** Whatever the page would get a mask for is taken out. `values` is by slot. */
export function splitSecrets(entry: WithSecrets): { config: ServerConfig; values: Map<string, string> } {
  const { config, requiredVariables = [], stored = [] } = entry;
  const lacking = partNamesOf(config);
  const asked = [...requiredVariables.map(({ name }) => name), ...lacking].map(placeholder);
  // What is still to be asked for must stay where it can be seen.
  const isOpen = (value: string): boolean => value === '' || asked.some((each) => value.includes(each));
  const known = new Secrets();
  for (const name of lacking) known.reserve(name.slice(PART_PREFIX.length));
  const masked = maskedConfig(entry, known);

  const shown = new Map(placesOf(masked).map(({ id, value }) => [id, value]));
  const whole = placesOf(config).filter(
    ({ id, value }) => !isOpen(value) && (stored.includes(id) || shown.get(id) !== value),
  );
  const byId = new Map(whole.map(({ id, value }) => [id, value]));
  const emptied = mapPlaces(masked, ({ id, value }) => (byId.has(id) ? '' : value));
  const withParts = mapAllTexts(emptied, (text) =>
    text.replaceAll(MASK, (mask) => {
      const [name, value = ''] = [PART_PREFIX + labelIn(mask), known.secretOf(mask)];
      if (isOpen(value)) return mask;
      byId.set(`part/${name}`, value);
      return placeholder(name);
    }),
  );
  const inFile = known.unmaskConfig(withParts);

  // One that was known only by its value is marked, so that it is still masked when it is read back.
  const recognised = new Set(secretPlacesOf(config).map(({ id }) => id));
  const marked = whole.filter(
    ({ id, value, isNamed }) => isNamed && !recognised.has(id) && shown.get(id) !== value,
  );
  if (marked.length > 0)
    inFile.secretNames = [...(config.secretNames ?? []), ...marked.map(({ name }) => name)];

  const values = gapsOf(inFile).flatMap((gap): [string, string][] => {
    const value = byId.get(gap.id);
    return value === undefined ? [] : [[slotOf(gap), value]];
  });
  return { config: inFile, values: new Map(values) };
}

export const partNamesOf = (config: ServerConfig): string[] => [
  ...new Set(textsOf(config).flatMap((text) => Array.from(text.matchAll(PART), ([, name = '']) => name))),
];
