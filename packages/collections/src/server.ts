// The `server` of a file, in both directions. Its paths are relative to the file, so that it works in any checkout.

import { isAbsolute, relative, resolve, sep } from 'node:path';
import { mapTexts } from '@inspector/store/entry';
import { readConfig, readShape } from '@inspector/store/server-fields';
import { checkConfig } from '@inspector/config/validate';
import { parseJsonc } from '@inspector/store/syntax/jsonc';
import { anyObject, read, word as anyWord } from '@inspector/store/syntax/values';
import {
  filledMembers,
  folderOf,
  runsCommands,
  type ServerConfig,
  withFolder,
} from '@inspector/config/server';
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
  const config = checkConfig(readConfig({ ...entry, startEnv: entry.env, startCwd: entry.cwd }));
  return { config: withFolder(config, (cwd) => resolve(folder, cwd)) };
}

const portable = (path: string): string => path.replaceAll(sep, '/');

/** `config` has masks for its secrets and `${NAME}` for its required variables. */
export function serverJson(config: ServerConfig, folder: string, requiredVariables: string[]): string {
  const asVariable = (whole: string, name: string | undefined): string =>
    name !== undefined && requiredVariables.includes(name) ? `\${env:${variableFor(name)}}` : `$${whole}`;
  const written = mapTexts(config, (text) => text.replaceAll(/\$\{(?:([^{}]+)\})?/g, asVariable));
  const settings = withSettings({}, SHARED, (setting) =>
    valueOf(setting.isCommand ? written : config, setting),
  );
  const cwd = resolve(folderOf(written) ?? '');
  const place = (runsCommands(written) && portable(relative(folder, cwd))) || undefined;
  if (written.type !== 'stdio') {
    const { url, type, headers, sseFallback, startCommand, startEnv } = written;
    const start = runsCommands(written) && { startCommand, env: startEnv, cwd: place };
    return JSON.stringify(
      filledMembers({ url, type: sseFallback ? undefined : type, headers, ...start, ...settings }),
    );
  }
  const local = (word: string): string =>
    isAbsolute(word) && word.startsWith(cwd + sep) ? `./${portable(relative(cwd, word))}` : word;
  const command = written.command === process.execPath ? 'node' : local(written.command);
  const { env, inheritEnv, hostEnv, unsetEnv } = written;
  return JSON.stringify(
    filledMembers({
      command,
      args: written.args.map(local),
      env,
      cwd: place,
      inheritEnv,
      hostEnv,
      unsetEnv,
      ...settings,
    }),
  );
}
