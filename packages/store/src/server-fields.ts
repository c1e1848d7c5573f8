// The fields of one server, in every spelling that a host or the catalog uses.

import { remoteConfigFor } from '@inspector/config/command-line';
import { configFault, MAX_TIMEOUT_MS } from '@inspector/config/validate';
import { isRecord, kindAt, parseJson } from '@inspector/json/text';
import { LOG_LEVELS } from '@inspector/protocol/constants';
import type { RemoteConfig, ServerConfig, Settings, StdioConfig } from '@inspector/config/server';
import { StoreError, type ServerEntry, type ServerFile } from './entry.ts';
import { readOAuth } from './oauth-fields.ts';
import { ID_MEMBER } from './secrets/entry-ids.ts';
import { partNamesOf } from './secrets/split.ts';
import { Fields } from './syntax/fields.ts';

export const SPELLINGS = {
  type: ['type', 'transportType', 'transport'],
  url: ['url', 'serverUrl', 'httpUrl'],
  env: ['env', 'environment'],
  headers: ['headers', 'http_headers'],
} as const;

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

export function withoutUnset<T extends object>(members: T): T {
  for (const key in members) if (members[key] === undefined) delete members[key];
  return members;
}

/** Without the members that say nothing: unset, false or empty. */
export function filledMembers(members: Record<string, unknown>): Record<string, unknown> {
  const isFilled = (value: unknown): boolean =>
    typeof value === 'object' && value !== null
      ? Object.keys(value).length > 0
      : value !== undefined && value !== false;
  return Object.fromEntries(Object.entries(members).filter(([, value]) => isFilled(value)));
}

export function milliseconds(amount: number | undefined, unit = 1): number | undefined {
  return amount === undefined ? undefined : Math.min(Math.ceil(amount * unit), MAX_TIMEOUT_MS);
}

/** `remote` leaves the choice between Streamable HTTP and SSE open. */
export function declaredType(fields: Fields): ServerConfig['type'] | 'remote' | undefined {
  const word = fields.word(SPELLINGS.type);
  if (word === undefined) return fields.has('httpUrl') ? 'http' : undefined;
  const type = TYPES.get(
    word
      .normalize('NFKC')
      .toLowerCase()
      .replaceAll(/[\s._-]/g, ''),
  );
  if (type) return type;
  throw new StoreError(`Inspector has no transport "${word}". It has stdio, http and sse.`);
}

function readMetadata(fields: Fields): Settings['metadata'] {
  // Older catalogs hold a list of pairs.
  if (fields.kind('metadata') === 'array') {
    const pairs = fields.objects('metadata') ?? [];
    return Object.fromEntries(pairs.map((pair) => [pair.text('key') ?? '', pair.text('value') ?? '']));
  }
  const metadata = parseJson(fields.objectText('metadata') ?? '');
  return isRecord(metadata) ? metadata : undefined;
}

function readSwitches(fields: Fields | undefined): Record<string, boolean> | undefined {
  return fields && Object.fromEntries(fields.members.map(([id]) => [id, fields.flag(id) === true]));
}

export function readSettings(fields: Fields): Settings {
  return {
    protocolEra: fields.choice('protocolEra', ['legacy', 'auto', 'modern']),
    protocolVersion: fields.word('protocolVersion'),
    connectionTimeout: milliseconds(fields.number('connectionTimeout')),
    requestTimeout: milliseconds(fields.number('requestTimeout')),
    roots: fields.objects('roots')?.flatMap((root) => {
      const uri = root.word('uri');
      return uri === undefined ? [] : withoutUnset({ uri, name: root.word('name') });
    }),
    metadata: readMetadata(fields),
    traceparent: fields.flag('traceparent') || undefined,
    modernLogLevel: fields.choice('modernLogLevel', [...LOG_LEVELS, 'off']),
    disabledCapabilities: fields.texts('disabledCapabilities'),
    advertisedExtensions: readSwitches(fields.object('advertisedExtensions')),
    taskTtl: milliseconds(fields.number('taskTtl')),
    secretNames: fields.texts('secretNames'),
    paginatedLists: fields.flag('paginatedLists') || undefined,
    autoRefreshOnListChanged: fields.flag('autoRefreshOnListChanged'),
  };
}

function readCommand(fields: Fields): StdioConfig {
  // Zed once nested the command in an object, and OpenCode has it in one list with its arguments.
  const nested = fields.kind('command') === 'object' ? fields.object('command') : undefined;
  const words = fields.kind('command') === 'array' ? fields.texts('command') : undefined;
  const command = words ? words[0] : (nested ?? fields).word(nested ? 'path' : 'command');
  if (command === undefined) throw new StoreError('It has no "command".');
  return {
    type: 'stdio',
    command,
    args: [...(words?.slice(1) ?? []), ...((nested ?? fields).texts('args') ?? [])],
    env: (nested ?? fields).record(SPELLINGS.env),
    cwd: fields.word('cwd'),
    inheritEnv: fields.flag('inheritEnv') || undefined,
  };
}

function readRemote(fields: Fields, type: 'http' | 'sse' | undefined): RemoteConfig {
  const url = fields.word(SPELLINGS.url);
  if (url === undefined) throw new StoreError('It has no "url".');
  const sseFallback = (type === 'http' && fields.flag('sseFallback')) || undefined;
  return {
    ...(type ? { type, url, sseFallback } : remoteConfigFor(url)),
    headers: fields.record(SPELLINGS.headers),
    caFile: fields.word('caFile'),
    insecure: fields.flag('insecure') || undefined,
    certFile: fields.word('certFile'),
    certKeyFile: fields.word('certKeyFile'),
    certPassphrase: fields.text('certPassphrase'),
    proxy: fields.text('proxy')?.trim(),
    oauth: readOAuth(fields),
  };
}

export function looksLikeServer(fields: Fields): boolean {
  const command = fields.kind('command') === 'object' ? fields.object('command')?.has('path') : undefined;
  return (command ?? fields.has('command')) || fields.kind(SPELLINGS.url) === 'string';
}

/** `bareUrl` is the transport for a URL without a type; by default the URL's look decides. */
export function readConfig(fields: Fields, bareUrl?: 'http' | 'sse'): ServerConfig {
  const type = declaredType(fields);
  if (type === undefined && !fields.has(['command', ...SPELLINGS.url])) {
    throw new StoreError(
      fields.has('settings')
        ? 'An extension of its host starts it, so the file has no command for it.'
        : 'It has neither a "command" nor a "url".',
    );
  }
  const hasCommand = fields.has('command') && fields.raw('command') !== '""';
  const reach =
    type === 'stdio' || (type === undefined && (hasCommand || !fields.has(SPELLINGS.url)))
      ? readCommand(fields)
      : readRemote(fields, type === 'remote' ? undefined : (type ?? bareUrl));
  return withoutUnset({ ...reach, ...readSettings(fields) });
}

export function isDisabled(fields: Fields): boolean {
  return fields.flag('disabled') === true || fields.flag('enabled') === false;
}

export function checkConfig(config: ServerConfig): void {
  const fault = configFault(config);
  if (fault !== undefined) throw new StoreError(fault);
}

/** Also of an entry that cannot be read, whose secrets must not pass to another. */
export function idIn(entry: string): string | undefined {
  const fields = kindAt(entry) === 'object' ? new Fields(entry) : undefined;
  const id = parseJson(fields?.raw(ID_MEMBER) ?? '');
  return typeof id === 'string' ? id : undefined;
}

export interface Candidate {
  name: string;
  id?: string;
  /** Its name is written more than once. */
  repeated?: boolean;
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
      if (candidate.repeated) entry.warnings.push('The file has this name more than once. The last counts.');
      file.entries.push(entry);
    } catch (error) {
      if (!(error instanceof StoreError)) throw error;
      file.problems.push({ name, ...(id && { id }), message: error.message });
    }
  }
  return file;
}
