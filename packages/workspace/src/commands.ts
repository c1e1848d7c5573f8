// How what is done in the page is repeated on a command line.

import { realpathSync } from 'node:fs';
import { relative, resolve } from 'node:path';
import { advertises } from '@inspector/config/capabilities';
import { quoteCommand } from '@inspector/config/command-line';
import { folderOf } from '@inspector/config/server';
import { targetWords } from '@inspector/config/settings';
import { APPS_EXTENSION } from '@inspector/protocol/apps';
import { maskedConfig } from '@inspector/store/masked';
import { expandHome } from '@inspector/store/paths';
import { PLATFORM } from '@inspector/store/platform';
import type { Server } from './server.ts';

/** A file that belongs to a server. A relative path starts from the server's folder. */
export function pathFrom({ config }: Server, path: string): string {
  return resolve(folderOf(config) ?? '', expandHome(path));
}

/** From our own folder, if it is below that. */
export function shortPath(path: string): string {
  const near = relative('', path);
  return near.startsWith('..') ? path : near;
}

export const ownScript = (): string => realpathSync(process.argv[1] ?? '');

/**
 * This Inspector, however it was installed: `inspector` is often on no PATH but that of npx. Without `--`, Node
 * takes a server's `--env-file` for its own.
 */
export const ownCommand = (script = ownScript()): string[] => ['node', '--', script];

/** For a config that names our script. */
export const installNotes = (): string[] =>
  /[\\/]_npx[\\/]/.test(ownScript())
    ? ["This Inspector runs from npx's cache, which may be emptied. Install it to keep these paths valid."]
    : [];

export const commandText = (words: string[]): string => quoteCommand(words, PLATFORM);

/** For our own folder. Where Inspector is installed below that, it works in any copy of the project, as in CI. */
export const inspectorCommand = (...words: string[]): string =>
  commandText([...ownCommand(shortPath(ownScript())), ...words]);

/** A command declares the Apps extension only when told to, and a server may list other tools without it. */
export const clientWords = ({ config }: Server): string[] =>
  advertises(config, APPS_EXTENSION) ? ['--advertise-apps'] : [];

/** The words that name a server on a command line. Its secrets are masks. */
export const serverWords = ({ settings, trace }: Server): string[] =>
  targetWords(maskedConfig(settings, trace.secrets));
