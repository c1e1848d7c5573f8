// An edit of a server as the settings that it changes, so that it leaves everybody else's edits alone.

import { isRecord } from '@inspector/json/text';
import type { ServerConfig } from './server.ts';
import type { Kind } from './setting.ts';
import { pathOf, SETTINGS } from './settings.ts';

export interface NamedConfig {
  name: string;
  config: ServerConfig;
}

export interface Change {
  /** `["name"]`, or a place in the config: `["url"]`, `["env", "PORT"]`, `["secretNames", "DSN"]`. */
  path: string[];
  /** The value that the user saw. Absent if there was none. */
  from?: unknown;
  /** Absent to remove it. */
  to?: unknown;
}

const placesOf = (...kinds: Kind[]): string[] =>
  SETTINGS.filter(({ kind }) => kinds.includes(kind)).map((setting) => pathOf(setting).join(' '));

/** The settings whose members change one by one. */
const GROUPS = new Set(['oauth', ...placesOf('pairs', 'switches', 'json')]);
/** Lists in which order means nothing. Each item is a setting whose value is `true`. */
const SETS = new Set(placesOf('names'));

type Setting = [path: string[], value: unknown];

const keyOf = (path: string[]): string => JSON.stringify(path);
const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

function settingsIn(value: unknown, path: string[]): Setting[] {
  const place = path.join(' ');
  if (SETS.has(place) && Array.isArray(value)) return value.map((item) => [[...path, String(item)], true]);
  if (!isRecord(value) || (path.length > 0 && !GROUPS.has(place)))
    return value === undefined ? [] : [[path, value]];
  return Object.entries(value).flatMap(([key, member]) => settingsIn(member, [...path, key]));
}

export function settingsOf({ name, config }: NamedConfig): Setting[] {
  return settingsIn({ name, ...config }, []);
}

const byKey = (server: NamedConfig): Map<string, Setting> =>
  new Map(settingsOf(server).map((setting) => [keyOf(setting[0]), setting]));

export function valueAt(server: NamedConfig, path: string[]): unknown {
  return byKey(server).get(keyOf(path))?.[1];
}

export function changesBetween(before: NamedConfig, after: NamedConfig): Change[] {
  const [old, wanted] = [byKey(before), byKey(after)];
  return Array.from(new Map([...old, ...wanted]), ([key, [path]]) => ({
    path,
    from: old.get(key)?.[1],
    to: wanted.get(key)?.[1],
  })).filter(({ from, to }) => !isSame(from, to));
}

/** The changes to settings that somebody else has meanwhile changed in another way. */
export function conflictsWith(current: NamedConfig, changes: Change[]): Change[] {
  return changes.filter(
    ({ path, from, to }) => ![from, to].some((each) => isSame(each, valueAt(current, path))),
  );
}

function objectOf(settings: Setting[], path: string[]): unknown {
  const whole = settings.find(([each]) => each.length === path.length);
  if (whole) return whole[1];
  const keys = [...new Set(settings.map(([each]) => each[path.length] ?? ''))];
  if (SETS.has(path.join(' '))) return keys;
  const within = (key: string): Setting[] => settings.filter(([each]) => each[path.length] === key);
  return Object.fromEntries(keys.map((key) => [key, objectOf(within(key), [...path, key])]));
}

/** The name and the members of the config, side by side. They are still to be validated. */
export function withChanges(server: NamedConfig, changes: Change[]): unknown {
  const settings = byKey(server);
  for (const { path, to } of changes) {
    if (to === undefined) settings.delete(keyOf(path));
    else settings.set(keyOf(path), [path, to]);
  }
  return objectOf([...settings.values()], []);
}
