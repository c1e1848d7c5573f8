// The settings form as it is typed, and the config that it stands for.

import type { WorkspaceView } from '@inspector/api/views';
import { parseTarget, remoteConfigFor } from '@inspector/config/command-line';
import { CommandLineError } from '@inspector/config/command-words';
import { namedValues, type RemoteConfig, type ServerConfig, type Settings } from '@inspector/config/server';
import {
  isOAuth,
  nameOf,
  type Setting,
  settingsFor,
  valuesIn,
  withSettings,
  wordsOf,
} from '@inspector/config/settings';
import { configError, MAX_TIMEOUT_MS } from '@inspector/config/validate';
import { targetText } from '@inspector/display/target-text';
import { isRecord, parseJson } from '@inspector/json/text';
import { isMarked } from '@inspector/secrets/names';
import { errorText } from '../ui/toast.tsx';

type Platform = WorkspaceView['platform'];
export type Pair = [name: string, value: string, isMarkedSecret?: boolean];

/** `texts` and `pairs` are by the key of a setting. One that is unset may be absent. */
export interface Draft {
  target: string;
  /** Empty: chosen from the URL. */
  transport: RemoteConfig['type'] | '';
  /** Durations are in seconds, and switches are `true` or `false`. */
  texts: Record<string, string>;
  pairs: Record<string, Pair[]>;
}

/** What is typed cannot be used. The message is for the user. */
class DraftError extends Error {}

export function draftOf(config: ServerConfig | undefined, platform: Platform): Draft {
  const draft: Draft = { target: '', transport: '', texts: {}, pairs: {} };
  if (!config) return draft;
  for (const given of valuesIn(config)) {
    const {
      setting: { key },
      kind,
      value,
    } = given;
    if (kind === 'milliseconds') draft.texts[key] = String(value / 1000);
    else if (kind === 'roots') draft.pairs[key] = value.map(({ name = '', uri }) => [name, uri]);
    else if (kind === 'names') draft.pairs[key] = value.map((name) => [name, '']);
    else if (kind === 'pairs' || kind === 'switches')
      draft.pairs[key] = Object.entries(value).map(([name, each]) => [
        name,
        String(each),
        isMarked(name, config.secretNames),
      ]);
    else draft.texts[key] = wordsOf(given).join('');
  }
  // A transport that follows from the URL is no choice, and must follow the next URL too.
  const isChosen = config.type !== 'stdio' && !config.sseFallback;
  const transport =
    isChosen && (config.type === 'http' || remoteConfigFor(config.url).type !== 'sse') ? config.type : '';
  return { ...draft, target: targetText(config, platform), transport };
}

function readSeconds(typed: string, label: string): number | undefined {
  // An input method types full-width digits.
  const text = typed.normalize('NFKC').trim();
  if (text === '') return undefined;
  const ms = Math.round(Number(text) * 1000);
  if (/^\d*\.?\d+$/.test(text) && ms <= MAX_TIMEOUT_MS) return ms === 0 && Number(text) > 0 ? 1 : ms;
  throw new DraftError(
    `The ${label} must be a number of seconds, from 0 to ${Math.floor(MAX_TIMEOUT_MS / 1000)}.`,
  );
}

function readPairs(pairs: Pair[], setting: Setting): Record<string, string> {
  const noun = nameOf(setting);
  const isHeader = setting.separator !== undefined;
  const keyOf = (name: string): string => (isHeader ? name.toLowerCase() : name);
  const filled = pairs
    .map(([name, value]): Pair =>
      isHeader ? [name.replace(/:\s*$/, '').trim(), value.trim()] : [name.trim(), value],
    )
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

function markedNames(pairs: Pair[] = []): string[] | undefined {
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
  return pairs.flatMap(([typed, location]) => {
    const [name, place] = [typed.trim() || undefined, readPath(location)];
    if (name !== undefined && place === undefined)
      throw new DraftError(`The root ${name} has no path or URI.`);
    return place === undefined ? [] : { uri: rootUri(place), name };
  });
}

function readMetadata(text: string): Settings['metadata'] {
  if (text.trim() === '') return undefined;
  const metadata = parseJson(text);
  if (!isRecord(metadata)) throw new DraftError('The _meta must be a JSON object, such as {"tenant": "a"}.');
  const rounded = text
    .replaceAll(/"(?:[^"\\]|\\.)*"/g, '')
    .match(/(?<![.\d])\d{16,}/g)
    ?.find((digits) => String(Number(digits)) !== digits);
  if (rounded)
    throw new DraftError(
      `The number ${rounded} is too long for a setting, and would be rounded. Write it as a string, or put it in the _meta of a call.`,
    );
  return metadata;
}

function readSetting({ texts, pairs: lists }: Draft, setting: Setting): unknown {
  const [text = '', pairs = []] = [texts[setting.key], lists[setting.key]];
  switch (setting.kind) {
    case 'path':
      return readPath(text);
    case 'scopes':
      return text.replaceAll(/[\s,、]+/g, ' ').trim();
    case 'switch':
      return text && text === 'true';
    case 'milliseconds':
      return readSeconds(text, nameOf(setting));
    case 'count':
      if (!/^(?:[1-9]\d{0,14})?$/.test(text.normalize('NFKC')))
        throw new DraftError(`The ${nameOf(setting)} must be a whole number of 1 or more.`);
      return text && Number(text.normalize('NFKC'));
    case 'names':
      return pairs.flatMap(([name]) => name || []);
    case 'switches':
      return Object.fromEntries(pairs.map(([name, isOn]) => [name, isOn === 'true']));
    case 'pairs':
      return readPairs(pairs, setting);
    case 'roots':
      return readRoots(pairs);
    case 'json':
      return readMetadata(text);
    default:
      // A passphrase may begin or end with a space. A pasted OAuth secret that does is a typo.
      return setting.secret === 'always' && !isOAuth(setting) ? text : text.trim();
  }
}

const isEmpty = (value: unknown): boolean =>
  value === '' || (value instanceof Object && Object.keys(value).length === 0);

function readTarget(text: string, original: ServerConfig | undefined, platform: Platform): ServerConfig {
  if (!original || text !== targetText(original, platform)) return parseTarget(text, platform);
  // A box that was left alone is not read again, so nothing in it can change.
  if (original.type !== 'stdio') return remoteConfigFor(original.url);
  return { type: 'stdio', command: original.command, args: original.args, env: {} };
}

function readConfig(draft: Draft, target: ServerConfig): ServerConfig {
  const { transport, pairs } = draft;
  const start =
    target.type !== 'stdio' && transport ? { type: transport, url: target.url, headers: {} } : target;
  const config = withSettings(start, settingsFor(target.type), (setting) => {
    const value = readSetting(draft, setting);
    return isEmpty(value) ? undefined : value;
  });
  if (config.type !== 'stdio') return { ...config, secretNames: markedNames(pairs.headers) };
  return { ...config, env: { ...config.env, ...namedValues(target) }, secretNames: markedNames(pairs.env) };
}

/** `target` is there once the box can be read, and `config` once everything can. */
export interface Reading {
  target?: ServerConfig;
  config?: ServerConfig;
  error?: string;
}

export function readDraft(draft: Draft, original: ServerConfig | undefined, platform: Platform): Reading {
  let target: ServerConfig | undefined;
  try {
    target = readTarget(draft.target, original, platform);
    const config = readConfig(draft, target);
    const error = configError(config);
    return error === undefined ? { target, config } : { target, error };
  } catch (error) {
    if (error instanceof CommandLineError || error instanceof DraftError)
      return { target, error: errorText(error) };
    throw error;
  }
}
