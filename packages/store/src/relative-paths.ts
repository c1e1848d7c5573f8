// A relative path finds its file only from one folder, and a saved or copied server is started from any.

import { existsSync } from 'node:fs';
import { isAbsolute, join, resolve, win32 } from 'node:path';
import { folderOf, type ServerConfig, type StdioConfig, withFolder } from '@inspector/config/server';
import { mapSettings, valuesIn } from '@inspector/config/settings';

/** Makes absolute each word that looks like a relative path and names something that exists. */
export function withAbsolutePaths(config: StdioConfig): StdioConfig {
  const absolute = (word: string, look: RegExp): string => {
    const path = resolve(config.cwd ?? '', word);
    return look.test(word) && !isAbsolute(word) && existsSync(path) ? path : word;
  };
  return {
    ...config,
    command: absolute(config.command, /[\\/]/),
    args: config.args.map((word) => absolute(word, /[\\/.]/)),
    cwd: config.cwd && resolve(config.cwd),
  };
}

/** They look in the current folder for a script, a module or a project, whatever their arguments look like. */
const PROJECT_TOOLS =
  /^(?:node|tsx|ts-node|npm|pnpm|yarn|bun|deno|py|python[\d.]*|uv|poetry|pdm|pipenv|hatch|fastmcp|mcp|go|cargo|dotnet|java|mvn|gradle|make|just|ruby|bundle|php|mix|swift|dart|sh|bash|zsh|docker-compose)(?:\.(?:exe|cmd|bat))?$/i;
const FILE_LOOK =
  /^\.\.?(?:[\\/]|$)|\.(?:[cm]?[jt]s|py|rb|php|sh|jar|dll|exe|json|ya?ml|toml|env|db|sqlite3?)$/i;

/** Also a Windows path that is read on another system, and one that begins with a value to be asked for. */
export const isPlaced = (path: string): boolean =>
  isAbsolute(path) || win32.isAbsolute(path) || path.startsWith('${');

/** A file counts by its look too, since it may not have been built yet. */
function isRelativePath(word: string): boolean {
  const path = word.replace(/^-[\w-]*=/, '');
  if (path === '' || isPlaced(path) || /^-|:\/\//.test(path)) return false;
  return FILE_LOOK.test(path) || existsSync(path) || existsSync(join('node_modules/.bin', path));
}

/** Whether the command could run other code, or read other files, when it is started from another folder. */
export function dependsOnFolder({ command, args }: StdioConfig): boolean {
  if (!isPlaced(command) && /[\\/]/.test(command)) return true;
  const operand = args.find((word) => !word.startsWith('-'));
  const program = win32.basename(command);
  if (operand !== undefined && !isPlaced(operand) && PROJECT_TOOLS.test(program)) return true;
  return (operand === 'compose' && /^(?:docker|podman)/.test(program)) || args.some(isRelativePath);
}

/** Writes down the current folder wherever a config depends on it. */
export function withFolderPinned(config: ServerConfig): ServerConfig {
  const pinned = mapSettings(config, (value, { kind }) =>
    kind === 'path' && typeof value === 'string' && !isPlaced(value) ? resolve(value) : value,
  );
  const needsFolder = pinned.type !== 'stdio' || pinned.buildCommand !== undefined || dependsOnFolder(pinned);
  return needsFolder && folderOf(pinned) === undefined ? withFolder(pinned, () => process.cwd()) : pinned;
}

const pathsOf = (config: ServerConfig): string =>
  JSON.stringify([
    config.type === 'stdio' && [config.command, config.args],
    valuesIn(config).flatMap(({ setting, kind, value }) =>
      kind === 'path' || setting.isCommand ? [setting.key, value] : [],
    ),
  ]);

/** For an edit. Paths that it leaves alone were not typed in this folder, and a folder that it clears stays so. */
export function withNewPathsPinned(before: ServerConfig, after: ServerConfig): ServerConfig {
  const isCleared =
    pathsOf(before.type === 'stdio' ? { ...before, cwd: undefined } : { ...before, startCwd: undefined }) ===
    pathsOf(after);
  return isCleared || pathsOf(before) === pathsOf(after) ? after : withFolderPinned(after);
}
