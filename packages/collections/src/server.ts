// The `server` of a file, in both directions. Its paths are relative to the file, so that it works in any checkout.

import { isAbsolute, relative, resolve, sep } from 'node:path';
import { mapTexts } from '@inspector/store/entry';
import { readConfig, readShape } from '@inspector/store/server-fields';
import { checkConfig } from '@inspector/config/validate';
import { parseJsonc } from '@inspector/store/syntax/jsonc';
import { anyObject, read, word as anyWord } from '@inspector/store/syntax/values';
import { type ServerConfig, filledMembers } from '@inspector/config/server';
import { SETTINGS, valueOf, withSettings } from '@inspector/config/settings';
import { keysAt } from './format.ts';
import { expand, type Values } from './template.ts';
import { variableFor } from './variables.ts';

/** The settings that the format has for both kinds of server. */
const SHARED = SETTINGS.filter(({ key, only }) => !only && keysAt(['server']).includes(key));

export type NamedServer = { config: ServerConfig } | { name?: string; file?: string };

export function serverOf(json: string, folder: string, env: Values['env']): NamedServer {
  const entry = read(anyObject, parseJsonc(expand(json, { env, capture: () => undefined }), 'server'));
  if (entry.command === undefined && entry.url === undefined) {
    const { name, config: file } = readShape({ name: anyWord, config: anyWord }, entry);
    return { name, file: file && resolve(folder, file) };
  }
  const config = checkConfig(readConfig(entry));
  return { config: config.type === 'stdio' ? { ...config, cwd: resolve(folder, config.cwd ?? '') } : config };
}

const portable = (path: string): string => path.replaceAll(sep, '/');

/** `config` has masks for its secrets and `${NAME}` for its required variables. */
export function serverJson(config: ServerConfig, folder: string, requiredVariables: string[]): string {
  const asVariable = (whole: string, name: string | undefined): string =>
    name !== undefined && requiredVariables.includes(name) ? `\${env:${variableFor(name)}}` : `$${whole}`;
  const written = mapTexts(config, (text) => text.replaceAll(/\$\{(?:([^{}]+)\})?/g, asVariable));
  const settings = withSettings({}, SHARED, (setting) => valueOf(config, setting));
  if (written.type !== 'stdio') {
    const { url, type, headers, sseFallback } = written;
    return JSON.stringify(filledMembers({ url, type: sseFallback ? undefined : type, headers, ...settings }));
  }
  const cwd = resolve(written.cwd ?? '');
  const local = (word: string): string =>
    isAbsolute(word) && word.startsWith(cwd + sep) ? `./${portable(relative(cwd, word))}` : word;
  const command = written.command === process.execPath ? 'node' : local(written.command);
  const { env, inheritEnv } = written;
  const place = portable(relative(folder, cwd)) || undefined;
  return JSON.stringify(
    filledMembers({ command, args: written.args.map(local), env, cwd: place, inheritEnv, ...settings }),
  );
}
