// The settings form as it is typed, and the config that it stands for.

import { targetText } from '@inspector/display/target-text';
import type { WorkspaceView } from '@inspector/api/views';
import { parseTarget, remoteConfigFor } from '@inspector/config/command-line';
import { CommandLineError } from '@inspector/config/command-words';
import { configFault, MAX_TIMEOUT_MS } from '@inspector/config/validate';
import { isRecord, parseJson } from '@inspector/json/text';
import { isMarked } from '@inspector/secrets/names';
import type { RemoteConfig, ServerConfig, Settings, StdioConfig } from '@inspector/config/server';
import { oauthDraftOf, readOAuthDraft, type OAuthDraft } from './oauth-draft.ts';

type Platform = WorkspaceView['platform'];
export type Pair = [name: string, value: string, isMarkedSecret?: boolean];

export interface Draft {
  target: string;
  env: Pair[];
  cwd: string;
  inheritEnv: boolean;
  headers: Pair[];
  /** Empty: by the look of the URL. */
  transport: RemoteConfig['type'] | '';
  caFile: string;
  insecure: boolean;
  certFile: string;
  certKeyFile: string;
  certPassphrase: string;
  proxy: string;
  protocolEra: NonNullable<Settings['protocolEra']> | '';
  protocolVersion: string;
  /** In seconds. */
  connectionTimeout: string;
  requestTimeout: string;
  /** Each name with its path or URI. */
  roots: Pair[];
  /** The text of a JSON object. */
  metadata: string;
  traceparent: boolean;
  disabledCapabilities: string[];
  advertisedExtensions: Record<string, boolean>;
  oauth: OAuthDraft;
}

/** What is typed cannot be used. The message is for the user. */
class DraftError extends Error {}

const secondsText = (ms: number | undefined): string => (ms === undefined ? '' : String(ms / 1000));

export function draftOf(config: ServerConfig | undefined, platform: Platform): Draft {
  const command = config?.type === 'stdio' ? config : undefined;
  const remote = config?.type === 'stdio' ? undefined : config;
  const pairsOf = (values: Record<string, string> = {}): Pair[] =>
    Object.entries(values).map(([name, value]) => [name, value, isMarked(name, config?.secretNames)]);
  return {
    target: config ? targetText(config, platform) : '',
    env: pairsOf(command?.env),
    cwd: command?.cwd ?? '',
    inheritEnv: command?.inheritEnv ?? false,
    headers: pairsOf(remote?.headers),
    transport: remote && !remote.sseFallback ? remote.type : '',
    caFile: remote?.caFile ?? '',
    insecure: remote?.insecure ?? false,
    certFile: remote?.certFile ?? '',
    certKeyFile: remote?.certKeyFile ?? '',
    certPassphrase: remote?.certPassphrase ?? '',
    proxy: remote?.proxy ?? '',
    protocolEra: config?.protocolEra ?? '',
    protocolVersion: config?.protocolVersion ?? '',
    connectionTimeout: secondsText(config?.connectionTimeout),
    requestTimeout: secondsText(config?.requestTimeout),
    roots: config?.roots?.map(({ name = '', uri }) => [name, uri]) ?? [],
    metadata: config?.metadata ? JSON.stringify(config.metadata) : '',
    traceparent: config?.traceparent ?? false,
    disabledCapabilities: config?.disabledCapabilities ?? [],
    advertisedExtensions: config?.advertisedExtensions ?? {},
    oauth: oauthDraftOf(remote?.oauth),
  };
}

function readSeconds(typed: string, label: string): number | undefined {
  // An input method types full-width digits.
  const text = typed.normalize('NFKC').trim();
  if (text === '') return undefined;
  const ms = Math.round(Number(text) * 1000);
  if (/^\d*\.?\d+$/.test(text) && ms <= MAX_TIMEOUT_MS) return ms === 0 && Number(text) > 0 ? 1 : ms;
  throw new DraftError(
    `The ${label} is a number of seconds, from 0 to ${Math.floor(MAX_TIMEOUT_MS / 1000)}.`,
  );
}

function readPairs(
  pairs: Pair[],
  noun: string,
  keyOf = (name: string): string => name,
): Record<string, string> {
  const filled = pairs
    .map(([name, value]): Pair => [name.trim(), value])
    .filter((pair) => pair.join('') !== '');
  const seen = new Set<string>();
  for (const [name] of filled) {
    if (name === '') throw new DraftError(`One ${noun} has a value and no name.`);
    if (seen.has(keyOf(name))) throw new DraftError(`The ${noun} ${name} is given twice.`);
    seen.add(keyOf(name));
  }
  return Object.fromEntries(filled);
}

/** Explorer's "Copy as path" puts quotes around it. */
const readPath = (text: string): string | undefined => text.trim().replace(/^"(.*)"$/, '$1') || undefined;

function markedNames(pairs: Pair[]): string[] | undefined {
  const names = pairs.flatMap(([name, , marked]) => (marked && name.replace(/:\s*$/, '').trim()) || []);
  return names.length > 0 ? names : undefined;
}

function rootUri(place: string): string {
  if (/^[a-z][\w+.-]+:/i.test(place)) return place;
  const path = /^(?:[a-z]:|\\\\)/i.test(place) ? place.replaceAll('\\', '/') : place;
  if (!/^(?:[a-z]:)?\//i.test(path))
    throw new DraftError(`The root ${place} is neither a full path nor a URI.`);
  const encoded = encodeURI(path).replaceAll(/[#?]/g, encodeURIComponent);
  return path.startsWith('//') ? `file:${encoded}` : `file:///${encoded.replace(/^\//, '')}`;
}

function readRoots(pairs: Pair[]): Settings['roots'] {
  const roots = pairs.flatMap(([typed, location]) => {
    const [name, place] = [typed.trim() || undefined, readPath(location)];
    if (name !== undefined && place === undefined)
      throw new DraftError(`The root ${name} has no path or URI.`);
    return place === undefined ? [] : { uri: rootUri(place), name };
  });
  return roots.length > 0 ? roots : undefined;
}

function readMetadata(text: string): Settings['metadata'] {
  if (text.trim() === '') return undefined;
  const metadata = parseJson(text);
  if (!isRecord(metadata))
    throw new DraftError('The default _meta must be a JSON object, such as {"tenant": "a"}.');
  const rounded = text
    .replaceAll(/"(?:[^"\\]|\\.)*"/g, '')
    .match(/(?<![.\d])\d{16,}/g)
    ?.find((digits) => String(Number(digits)) !== digits);
  if (rounded)
    throw new DraftError(
      `A setting would round ${rounded}. Write it as a string, or in the _meta of a call.`,
    );
  return metadata;
}

function readCommand({ command, args, env }: StdioConfig, draft: Draft): StdioConfig {
  return {
    type: 'stdio',
    command,
    args,
    env: { ...readPairs(draft.env, 'variable'), ...env },
    cwd: readPath(draft.cwd),
    inheritEnv: draft.inheritEnv || undefined,
    secretNames: markedNames(draft.env),
  };
}

function readRemote(target: RemoteConfig, draft: Draft): RemoteConfig {
  const trimmed = draft.headers.map(([name, value]): Pair => [name.replace(/:\s*$/, ''), value.trim()]);
  return {
    ...(draft.transport ? { type: draft.transport, url: target.url } : target),
    headers: readPairs(trimmed, 'header', (name) => name.toLowerCase()),
    caFile: readPath(draft.caFile),
    insecure: draft.insecure || undefined,
    certFile: readPath(draft.certFile),
    certKeyFile: readPath(draft.certKeyFile),
    certPassphrase: draft.certPassphrase || undefined,
    proxy: draft.proxy.trim() || undefined,
    secretNames: markedNames(draft.headers),
    oauth: readOAuthDraft(draft.oauth, readPairs(draft.oauth.params, 'parameter')),
  };
}

function readTarget(text: string, original: ServerConfig | undefined, platform: Platform): ServerConfig {
  if (!original || text !== targetText(original, platform)) return parseTarget(text, platform);
  // A box that was left alone is not read again, so nothing in it can change.
  return original.type === 'stdio' ? { ...original, env: {} } : remoteConfigFor(original.url);
}

/** `target` is there once the box can be read, and `config` once everything can. */
export interface Reading {
  target?: ServerConfig;
  config?: ServerConfig;
  error?: string;
}

/** Settings that the form does not show are kept from `original`. */
export function readDraft(draft: Draft, original: ServerConfig | undefined, platform: Platform): Reading {
  let target: ServerConfig | undefined;
  try {
    target = readTarget(draft.target, original, platform);
    const config: ServerConfig = {
      ...(target.type === 'stdio' ? readCommand(target, draft) : readRemote(target, draft)),
      protocolEra: draft.protocolEra || undefined,
      protocolVersion: draft.protocolVersion || undefined,
      connectionTimeout: readSeconds(draft.connectionTimeout, 'connect timeout'),
      requestTimeout: readSeconds(draft.requestTimeout, 'request timeout'),
      roots: readRoots(draft.roots),
      taskTtl: original?.taskTtl,
      disabledCapabilities: draft.disabledCapabilities.length > 0 ? draft.disabledCapabilities : undefined,
      advertisedExtensions:
        Object.keys(draft.advertisedExtensions).length > 0 ? draft.advertisedExtensions : undefined,
      metadata: readMetadata(draft.metadata),
      traceparent: draft.traceparent || undefined,
      modernLogLevel: original?.modernLogLevel,
      paginatedLists: original?.paginatedLists,
      autoRefreshOnListChanged: original?.autoRefreshOnListChanged,
    };
    const error = configFault(config);
    return error === undefined ? { target, config } : { target, error };
  } catch (error) {
    if (error instanceof CommandLineError || error instanceof DraftError)
      return { target, error: error.message };
    throw error;
  }
}
