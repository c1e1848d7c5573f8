// One server's entry, in every spelling that a host or the catalog uses.

import { remoteConfigFor } from '@inspector/config/command-line';
import {
  type RemoteConfig,
  type ServerConfig,
  type StdioConfig,
  withoutUnset,
} from '@inspector/config/server';
import type { Kind } from '@inspector/config/setting';
import { isOAuth, type Setting, SETTINGS, settingsFor } from '@inspector/config/settings';
import { checkConfig, MAX_TIMEOUT_MS } from '@inspector/config/validate';
import { InspectorError } from '@inspector/errors/error';
import { HOST_CONFIGS } from '@inspector/hosts/list';
import type * as z from 'zod/mini';
import type { ServerEntry, ServerFile } from './entry.ts';
import { ID_MEMBER } from './secrets/entry-ids.ts';
import { partNamesOf } from './secrets/split.ts';
import { pairs } from './syntax/pairs.ts';
import {
  anyObject,
  choice,
  flag,
  isObject,
  list,
  mapped,
  type Members,
  number,
  object,
  orList,
  read,
  type Read,
  record,
  type Shape,
  text,
  word,
} from './syntax/values.ts';

const OTHER_SPELLINGS: Record<string, string>[] = [
  ...HOST_CONFIGS.map(({ spellings = {} }) => spellings),
  { type: 'transport', redirectUri: 'redirect_uri' },
];

/** Ours first. */
export const spellingsOf = (key: string): string[] => [
  key,
  ...OTHER_SPELLINGS.flatMap((each) => each[key] ?? []),
];

/** The spelling that an entry has a value under. */
export const keyIn = (entry: Members, key: string): string | undefined =>
  spellingsOf(key).find((each) => (key === 'oauth' ? isObject(entry[each]) : entry[each] != null));

/** Reads the members that a shape names, under whichever spelling they have. */
export function readShape<Of extends Shape>(shape: Of, entry: Members, path: string[] = []): Read<Of> {
  const values = Object.entries(shape).flatMap(([key, schema]) => {
    const written = keyIn(entry, key);
    return written === undefined ? [] : [[key, read(schema, entry[written], [...path, written])]];
  });
  return withoutUnset(Object.fromEntries(values));
}

export const milliseconds = (amount: number): number => Math.min(Math.ceil(amount), MAX_TIMEOUT_MS);

/** Space-separated, or a list. */
export const words = orList(
  word,
  mapped(list(text), (all) => all.join(' ') || undefined),
);

const KINDS: Record<Exclude<Kind, 'choice' | 'switch'>, z.ZodMiniType> = {
  text: word,
  path: word,
  scopes: words,
  milliseconds: mapped(number, milliseconds),
  count: mapped(number, (amount) => (Number.isSafeInteger(amount) && amount > 0 ? amount : undefined)),
  names: list(text),
  switches: record(flag),
  pairs: mapped(pairs, (all) => (Object.keys(all).length > 0 ? all : undefined)),
  roots: mapped(list(object({ uri: word, name: word })), (roots) =>
    roots.filter(({ uri }) => uri).map(withoutUnset),
  ),
  json: orList<unknown>(
    mapped(anyObject, (value) => JSON.parse(JSON.stringify(value))),
    // Older catalogs hold a list of pairs.
    mapped(list(object({ key: text, value: text })), (all) =>
      Object.fromEntries(all.map(({ key = '', value = '' }) => [key, value])),
    ),
  ),
};

function schemaOf({ kind, secret, choices = {}, default: usual }: Setting): z.ZodMiniType {
  // An empty secret is the place of one that is in the secret store.
  if (secret) return mapped(text, (value) => (secret === 'always' ? value : value.trim()));
  if (kind === 'switch') return usual ? flag : mapped(flag, (isOn) => isOn || undefined);
  return kind === 'choice' ? choice(Object.keys(choices)) : KINDS[kind];
}

const shapeOf = (settings: Setting[]): Shape =>
  Object.fromEntries(settings.map((setting) => [setting.key, schemaOf(setting)]));

export const OAUTH = shapeOf(SETTINGS.filter(isOAuth));
export const COMMAND = {
  ...shapeOf(settingsFor('stdio')),
  // OpenCode has the command and its arguments in one list.
  command: orList(
    mapped(word, (command) => (command === undefined ? [] : [command])),
    list(text),
  ),
  args: list(text),
};
export const REMOTE = {
  ...shapeOf(settingsFor('http').filter((setting) => !isOAuth(setting))),
  url: word,
  sseFallback: flag,
};
export const STATE = { disabled: flag, enabled: flag };

const TYPES = new Map<string, ServerConfig['type'] | 'remote'>([
  ['stdio', 'stdio'],
  ['local', 'stdio'],
  ['http', 'http'],
  ['streamablehttp', 'http'],
  ['httpstream', 'http'],
  ['streamable', 'http'],
  ['sse', 'sse'],
  ['remote', 'remote'],
]);

/** `remote` leaves the choice between Streamable HTTP and SSE open. */
export function declaredType(entry: Members): ServerConfig['type'] | 'remote' | undefined {
  const { type: written } = readShape({ type: word }, entry);
  if (written === undefined) return entry.httpUrl == null ? undefined : 'http';
  const type = TYPES.get(
    written
      .normalize('NFKC')
      .toLowerCase()
      .replaceAll(/[\s._-]/g, ''),
  );
  if (type) return type;
  throw new InspectorError(`Inspector has no transport "${written}". It has stdio, http and sse.`);
}

/** Zed once had the command, its arguments and its variables in an object. */
export function flattened(entry: Members): Members {
  if (!isObject(entry.command)) return entry;
  const { path, ...rest } = entry.command;
  return { ...entry, ...rest, command: path };
}

/** An entry's OAuth settings, as they are written. OpenCode's `"oauth": false` holds none. */
export function oauthIn(entry: Members): [members: Members, path: string[]] {
  const key = keyIn(entry, 'oauth');
  return key === undefined ? [{}, []] : [read(anyObject, entry[key]), [key]];
}

function readCommand(entry: Members): StdioConfig {
  const { command: [command, ...first] = [], args = [], ...settings } = readShape(COMMAND, flattened(entry));
  if (command === undefined) throw new InspectorError('It has no "command".');
  return { type: 'stdio', command, args: [...first, ...args], env: {}, ...settings };
}

function readRemote(entry: Members, type: 'http' | 'sse' | undefined): RemoteConfig {
  const { url, sseFallback, ...settings } = readShape(REMOTE, entry);
  if (url === undefined) throw new InspectorError('It has no "url".');
  const oauth = readShape(OAUTH, ...oauthIn(entry));
  return {
    ...(type
      ? { type, url, headers: {}, ...(type === 'http' && sseFallback && { sseFallback }) }
      : remoteConfigFor(url)),
    ...settings,
    ...(Object.keys(oauth).length > 0 && { oauth }),
  };
}

export const isServer = (entry: unknown): boolean =>
  isObject(entry) &&
  (flattened(entry).command != null || typeof entry[keyIn(entry, 'url') ?? 'url'] === 'string');

/** `bareUrl` is the transport for a URL without a type. By default, the end of the URL decides. */
export function readConfig(entry: Members, bareUrl?: 'http' | 'sse'): ServerConfig {
  const type = declaredType(entry);
  const hasUrl = keyIn(entry, 'url') !== undefined;
  if (type === undefined && entry.command == null && !hasUrl) {
    throw new InspectorError(
      entry.settings == null
        ? 'It has neither a "command" nor a "url".'
        : 'An extension of its host starts it, so the file has no command for it.',
    );
  }
  return type === 'stdio' || (type === undefined && (!hasUrl || (entry.command ?? '') !== ''))
    ? readCommand(entry)
    : readRemote(entry, type === 'remote' ? undefined : (type ?? bareUrl));
}

export function isDisabled(entry: Members): boolean {
  const { disabled = false, enabled = true } = readShape(STATE, entry);
  return disabled || !enabled;
}

/** Also of an entry that cannot be read, whose secrets must not pass to another. */
export const idIn = (entry: unknown): string | undefined =>
  isObject(entry) && typeof entry[ID_MEMBER] === 'string' ? entry[ID_MEMBER] : undefined;

export interface Candidate {
  name: string;
  id?: string;
  /** Its name is written more than once. */
  isRepeated?: boolean;
  read(): Omit<ServerEntry, 'name'> | Promise<Omit<ServerEntry, 'name'>>;
}

/** One entry that cannot be read becomes a problem, and hides no other. */
export async function readEach(candidates: Candidate[]): Promise<ServerFile> {
  const file: ServerFile = { entries: [], problems: [] };
  for (const candidate of candidates) {
    const { name, id } = candidate;
    try {
      const entry = { name, ...(id && { id }), ...(await candidate.read()) };
      checkConfig(entry.config);
      for (const part of partNamesOf(entry.config))
        entry.requiredVariables.push({ name: part, description: 'not in the secret store', secret: true });
      if (candidate.isRepeated)
        entry.warnings.push('The file has this name more than once. The last one is used.');
      file.entries.push(entry);
    } catch (error) {
      if (!(error instanceof InspectorError)) throw error;
      file.problems.push({ name, ...(id && { id }), message: error.message });
    }
  }
  return file;
}
