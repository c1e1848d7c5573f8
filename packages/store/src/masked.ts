import { hideSecrets } from '@inspector/wire/secrets/config';
import { MASK } from '@inspector/wire/secrets/masks';
import { Secrets } from '@inspector/wire/secrets/secrets';
import { isDistinctive } from '@inspector/wire/secrets/values';
import type { ServerConfig } from '@inspector/wire/server-config';
import { mapAllTexts, type ServerEntry } from './entry.ts';

/** The credentials that their places or shapes give away. */
export function recognisedSecrets(config: ServerConfig): string[] {
  const found: string[] = [];
  hideSecrets(config, (_, value) => {
    found.push(value);
    return value;
  });
  return found;
}

const asWord = (value: string): string =>
  `(?<![A-Za-z\\d])${value.replaceAll(/[$()*+.?[\\\]^{|}]/g, '\\$&')}(?![A-Za-z\\d])`;

/** An entry's config with masks for its secrets, which `known` learns. The place of a need stays readable. */
export function maskedConfig(
  { config, secrets = {} }: Pick<ServerEntry, 'config' | 'secrets'>,
  known = new Secrets(),
): ServerConfig {
  const masks = new Map(Object.entries(secrets).map(([name, value]) => [value, known.add(name, value)]));
  const masked = known.maskConfig(config);
  // These could be ordinary words, so they have not been searched for.
  const words = [...masks.keys()].filter((value) => value !== '' && !isDistinctive(value));
  if (words.length === 0) return masked;
  const longestFirst = words.toSorted((a, b) => b.length - a.length).map(asWord);
  const search = new RegExp([MASK.source, '\\$\\{[^{}]+\\}', ...longestFirst].join('|'), 'g');
  return mapAllTexts(masked, (text) => text.replaceAll(search, (found) => masks.get(found) ?? found));
}
