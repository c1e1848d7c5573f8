// Where a server's settings hold credentials.

import type { RemoteConfig, ServerConfig, StdioConfig } from '@inspector/config/server';
import { mapSettings, type Setting } from '@inspector/config/settings';
import { type Credential, credentialsInside, namedCredential } from './credentials.ts';
import { firstMask } from './masks.ts';
import { type HoldsSecret, isMarked, isSecretSetting } from './names.ts';
import { findInStrings, mapStrings, replaceSpans } from './strings.ts';
import { tokensIn } from './token-shapes.ts';
import { isGenerated, isPlaceholder, isTokenLike } from './values.ts';

/** Gives what stands in a credential's place. `value` is exactly the text that it replaces. */
export type Hide = (name: string, value: string) => string;

const isGiven: HoldsSecret = (_, value) => !isPlaceholder(value);

/** An address that is itself the credential. */
function isSecretAddress(name: string, value: string): boolean {
  if (isPlaceholder(value) || firstMask(value) || value.includes('${')) return false;
  if (/web_?hook(?:[_-]?ur[il])?s?$/i.test(name))
    return /^https?:\/\/(?!localhost|127\.|\[::1])[^/]+\/./i.test(value);
  if (!/dsn$/i.test(name)) return false;
  return (
    /^https?:\/\/[^/]+@/i.test(value) ||
    isTokenLike(value) ||
    credentialsInside(value, isSecretSetting).length > 0
  );
}

/** Hosted servers put a key in the path. An id has no capitals. */
function inPaths(text: string): Credential[] {
  if (!/^https?:\/\/\S+$/i.test(text)) return [];
  return Array.from(
    text
      .split('?', 1)
      .join('')
      .matchAll(/(?<=[^/]\/)[\w=-]{32,}(?=\/|$)/g),
  )
    .filter(
      ([part]) =>
        (part.match(/[a-z][A-Z]|\d[a-zA-Z]/g)?.length ?? 0) >= 6 && /[A-Z]/.test(part) && /[a-z]/.test(part),
    )
    .map(({ index, 0: part }) => ({ name: 'url-key', start: index, end: index + part.length }));
}

/** The credentials inside a setting's text, in order. */
export function credentialsOf(value: string, name?: string, marked?: string[]): Credential[] {
  const holds: HoldsSecret = (each, text) =>
    isMarked(each, marked) ? isGiven(each, text) : isSecretSetting(each, text) || isSecretAddress(each, text);
  const find = (text: string, own: string | undefined): Credential[] => {
    const whole = own === undefined ? [] : namedCredential(own, text, holds);
    if (whole.length > 0) return whole;
    const tokens = tokensIn(text).map((token) =>
      own && token.end - token.start === text.length ? { ...token, name: own } : token,
    );
    return [...credentialsInside(text, holds), ...tokens, ...inPaths(text)];
  };
  return findInStrings(value, find, name);
}

/** Passes the credentials of one variable, header or other named text through `hide`. */
export function hideNamed(name: string | undefined, value: string, hide: Hide, marked?: string[]): string {
  return replaceSpans(value, credentialsOf(value, name, marked), (found, text) => hide(found.name, text));
}

function hideArgument(argument: string, previous: string, hide: Hide, marked?: string[]): string {
  const isOwnWord = /^-(?:e|H|-env|-headers?)$/.test(previous);
  // As in `--headers X-API-Key KEY`. A bare name may also be a subcommand, or be passed on from the environment.
  const looksSecret = isGenerated(argument) || /^(?:bearer|basic) /i.test(argument);
  if (
    looksSecret &&
    /^\w[\w-]*$/.test(previous) &&
    namedCredential(previous, argument, isSecretSetting).length > 0 &&
    !/=[^=]/.test(argument)
  )
    return hideNamed(previous, argument, hide);
  const [, name = '', separator = '', value = ''] = /^([\w.-]+)(=|: *(?!\/))(.*)$/s.exec(argument) ?? [];
  const followsFlag =
    /^--?[\w-]{2,}$/.test(previous) && !/^-(?:-|[a-zA-Z]{0,12}$)/.test(argument) && !isOwnWord;
  if (followsFlag && namedCredential(previous, argument, isSecretSetting).length > 0)
    return hideNamed(previous, argument, hide);
  // Otherwise it may be a whole command line or a connection string, of which the value is only a part.
  const isOnePair =
    isOwnWord || (separator === '=' && !name.startsWith('-') ? !/[\s;]/.test(value) : !/ -/.test(value));
  if (name === '' || !isOnePair) return hideNamed(followsFlag ? previous : undefined, argument, hide, marked);
  // A flag may carry a pair of its own, as in `--env=API_KEY=…`.
  const isFlag = name.startsWith('-') && separator === '=';
  if (isFlag && !value.startsWith('-')) return `${name}=${hideArgument(value, name, hide, marked)}`;
  if (credentialsOf(value, name, marked).length > 0)
    return name + separator + hideNamed(name, value, hide, marked);
  return hideNamed(followsFlag ? previous : undefined, argument, hide);
}

function hideInCommand(config: StdioConfig, hide: Hide): StdioConfig {
  const { command, args, env, secretNames } = config;
  return {
    ...config,
    env: mapStrings(env, (value, name) => hideNamed(name, value, hide, secretNames)),
    command: hideNamed(undefined, command, hide),
    args: args.map((argument, index) => hideArgument(argument, args[index - 1] ?? '', hide, secretNames)),
  };
}

function hideInRemote(config: RemoteConfig, hide: Hide): RemoteConfig {
  const { url, headers, secretNames } = config;
  return {
    ...config,
    url: hideNamed(undefined, url, hide),
    headers: mapStrings(headers, (value, name) => hideNamed(name, value, hide, secretNames)),
  };
}

/** Each word is treated as an argument, and its quotes stay where they are. */
function hideInLine(line: string, hide: Hide, marked?: string[]): string {
  let previous = '';
  return line.replaceAll(/(?:"[^"]*"|'[^']*'|\S)+/g, (written) => {
    const [, quote = '', word = written] = /^(["'])(.*)\1$/s.exec(written) ?? [];
    const hidden = hideArgument(word, previous, hide, marked);
    previous = word;
    return quote + hidden + quote;
  });
}

const URL_PASSWORD = /^((?:\w+:\/\/)?[^:/@]*:)(?!\/\/)(.+)(?=@)/;

function hideInSetting(value: unknown, setting: Setting, hide: Hide, marked?: string[]): unknown {
  const { key, kind, secret, isCommand, maskName = key } = setting;
  if (isCommand) return mapStrings(value, (line) => hideInLine(line, hide, marked));
  if (kind === 'roots') return mapStrings(value, (text) => hideNamed(undefined, text, hide));
  if (kind === 'pairs' || kind === 'json')
    return mapStrings(value, (text, name) => hideNamed(name, text, hide, marked));
  if (!secret || typeof value !== 'string' || value === '') return value;
  const always = (text: string): string => (isPlaceholder(text) ? text : hide(maskName, text));
  if (secret === 'always') return always(value);
  return value.replace(URL_PASSWORD, (_, start: string, password: string) => start + always(password));
}

/** Passes each credential of a config through `hide`, once. */
export function hideSecrets(config: ServerConfig, hide: Hide): ServerConfig {
  const hidden = config.type === 'stdio' ? hideInCommand(config, hide) : hideInRemote(config, hide);
  return mapSettings(hidden, (value, setting) =>
    setting.key === 'env' || setting.key === 'headers'
      ? value
      : hideInSetting(value, setting, hide, config.secretNames),
  );
}
