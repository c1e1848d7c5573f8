// The `server` of a file, in both directions. Its paths are relative to the file, so that it works in any checkout.

import { isAbsolute, relative, resolve, sep } from 'node:path';
import { mapTexts } from '@inspector/store/entry';
import { checkConfig, filledMembers, readConfig } from '@inspector/store/server-fields';
import { Fields } from '@inspector/store/syntax/fields';
import { entriesOf, kindAt, objectText } from '@inspector/json/text';
import type { ServerConfig } from '@inspector/config/server';
import { expand, type Values } from './template.ts';
import { variableFor } from './variables.ts';

const SETTINGS = [
  'protocolEra',
  'protocolVersion',
  'connectionTimeout',
  'requestTimeout',
  'roots',
  'metadata',
  'disabledCapabilities',
  'advertisedExtensions',
  'secretNames',
] as const;

export type NamedServer = { config: ServerConfig } | { name?: string; file?: string };

/** `8080` and `1.10` as arguments, variables or headers are the text that was written. */
function asTexts(json: string): string {
  const entries = entriesOf(json).map(([key, value]): [string | number, string] => [
    key,
    kindAt(value) === 'string' ? value : JSON.stringify(value),
  ]);
  return kindAt(json) === 'array' ? `[${entries.map(([, text]) => text).join(',')}]` : objectText(entries);
}

export function serverOf(json: string, folder: string, env: Values['env']): NamedServer {
  const members = entriesOf(expand(json, { env, capture: () => undefined }));
  const fields = new Fields(
    objectText(
      members.map(([key, value]) => [key, /^(?:args|env|headers)$/.test(`${key}`) ? asTexts(value) : value]),
    ),
  );
  if (!fields.has(['command', 'url'])) {
    const file = fields.word('config');
    return { name: fields.word('name'), file: file && resolve(folder, file) };
  }
  const config = readConfig(fields);
  checkConfig(config);
  return { config: config.type === 'stdio' ? { ...config, cwd: resolve(folder, config.cwd ?? '') } : config };
}

const portable = (path: string): string => path.replaceAll(sep, '/');

/** `config` has masks for its secrets and `${NAME}` for its required variables. */
export function serverJson(config: ServerConfig, folder: string, requiredVariables: string[]): string {
  const asVariable = (whole: string, name: string | undefined): string =>
    name !== undefined && requiredVariables.includes(name) ? `\${env:${variableFor(name)}}` : `$${whole}`;
  const written = mapTexts(config, (text) => text.replaceAll(/\$\{(?:([^{}]+)\})?/g, asVariable));
  const settings = Object.fromEntries(SETTINGS.map((key) => [key, config[key]]));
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
