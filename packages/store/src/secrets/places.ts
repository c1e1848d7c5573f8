// The places of a config whose whole values go to the secret store, and the address that they are bound to.

import { hideSecrets } from '@inspector/secrets/config';
import { namedValues, type ServerConfig } from '@inspector/config/server';
import { mapSettings } from '@inspector/config/settings';

export interface Place {
  /** Unique within a config. */
  id: string;
  /** Of the variable, header or setting. */
  name: string;
  /** A variable or header, whose value the user can be asked for. */
  isNamed: boolean;
  value: string;
}

/** Passes each value that could be a secret through `change`. */
export function mapPlaces(config: ServerConfig, change: (place: Place) => string): ServerConfig {
  const at = (group: string, name: string, value: string): string =>
    change({ id: `${group}/${name}`, name, isNamed: group !== 'setting', value });
  const named = (group: string): Record<string, string> =>
    Object.fromEntries(
      Object.entries(namedValues(config)).map(([name, value]) => [name, at(group, name, value)]),
    );
  const changed =
    config.type === 'stdio' ? { ...config, env: named('env') } : { ...config, headers: named('header') };
  return mapSettings(changed, (value, { key, secret }) =>
    secret && typeof value === 'string' ? at('setting', key, value) : value,
  );
}

export function placesOf(config: ServerConfig): Place[] {
  const places: Place[] = [];
  mapPlaces(config, (place) => {
    places.push(place);
    return place.value;
  });
  return places;
}

/** Part of a secret's name, so that a URL changed by a pull or another program gets no old credential. */
export function audienceOf(config: ServerConfig, id = ''): string {
  if (config.type === 'stdio') return 'command';
  const url = (id.startsWith('setting/idp') && config.oauth?.idpIssuer) || config.url;
  return URL.canParse(url) ? new URL(url).origin : 'url';
}

/** What is masked, in whole or in part, is what is kept out of the catalog. */
export function secretPlacesOf(config: ServerConfig): Place[] {
  const hidden = placesOf(hideSecrets(config, (_, value) => `${value}*`));
  return placesOf(config).filter(({ value }, index) => value !== hidden[index]?.value);
}
