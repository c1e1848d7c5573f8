// Servers that are named in the catalog or in a host's config file.

import { resolve } from 'node:path';
import { InspectorError } from '@inspector/errors/error';
import { Catalog } from '@inspector/store/catalog';
import { readConfigFile } from '@inspector/store/config-file';
import type { ServerEntry, ServerFile } from '@inspector/store/entry';
import { catalogPath } from '@inspector/store/paths';
import type { Flags } from '../arguments/flags.ts';
import { didYouMean, listNames } from '@inspector/display/suggest';

export interface SavedServers extends ServerFile {
  path: string;
}

export function chosenCatalogPath(flags: Flags): string {
  return resolve(flags.get('--catalog') ?? catalogPath());
}

/** A variable in a config file takes its value from `values` first, and then from the environment. */
export async function readSavedServers(
  flags: Flags,
  values: Record<string, string> = {},
): Promise<SavedServers> {
  const config = flags.get('--config');
  const path = config === undefined ? chosenCatalogPath(flags) : resolve(config);
  const only = flags.get('--server');
  const file =
    config === undefined
      ? new Catalog(path).read(only)
      : readConfigFile(path, { only, env: { ...process.env, ...values } });
  return { path, ...(await file) };
}

export function problemText({ name, message }: ServerFile['problems'][number]): string {
  return name === undefined ? message : `Server '${name}' cannot be read: ${message}`;
}

/** The only server of a file. An unreadable entry counts, since it may be the one that was meant. */
export function onlyServer({ entries, problems }: SavedServers): ServerEntry | undefined {
  return entries.length === 1 && problems.every(({ name }) => name === undefined) ? entries[0] : undefined;
}

export function pickServer(saved: SavedServers, name: string | undefined): ServerEntry {
  const { path, entries, problems } = saved;
  const entry = name === undefined ? onlyServer(saved) : entries.find((each) => each.name === name);
  if (entry) return entry;

  const problem = problems.find((each) => (name === undefined ? entries.length === 0 : each.name === name));
  if (problem) throw new InspectorError(`${path}: ${problemText(problem)}`);
  const names = [...entries, ...problems].flatMap((each) => each.name ?? []);
  const available = names.length > 0 ? `Available servers: ${listNames(names)}` : 'It has no servers.';
  if (name !== undefined) {
    throw new InspectorError(`Server '${name}' not found in ${path}. ${available}`, {
      hint: didYouMean(name, names),
    });
  }
  if (names.length > 0)
    throw new InspectorError(`Choose a server of ${path} with --server NAME. ${available}`);
  throw new InspectorError(`No target was given, and ${path} has no servers.`, {
    hint: 'Give a command or a URL, such as: node build/index.js',
  });
}
