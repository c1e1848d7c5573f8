// Where a server's program, its sources and the output of its build are.

import { existsSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { folderOf, runsCommands, type ServerConfig } from '@inspector/config/server';
import { InspectorError } from '@inspector/errors/error';
import { processOf } from '@inspector/transport/commands/command';
import { entryScript } from '@inspector/transport/stdio/hints';

const OUTPUT_FOLDER = /^(?:dist|build|out|lib|bin|obj|target)$/;
const COMPILED = /\.(?:[cm]?js|d\.[cm]?ts)$/;

/** By the kind of program. One that is interpreted as it is written has none. */
const SOURCES: [program: RegExp, sources: RegExp][] = [
  [/\.[cm]?js$/i, /\.[cm]?tsx?$/],
  [/\.jar$/i, /\.(?:java|kt|scala)$/],
  [/\.dll$/i, /\.[cf]s$/],
  [/(?:^[^.]*|\.exe)$/i, /\.(?:rs|go|cs|swift)$/],
];
const NOT_BUILT = /\.(?:d|test|spec|config)\.\w+$|_test\.go$/;

export function isWithin(folder: string, path: string): boolean {
  const below = relative(folder, path);
  return !isAbsolute(below) && below.split(sep)[0] !== '..';
}

/** Too large to watch with all that lies below. `relative` knows that on Windows `c:` is `C:`. */
const isVast = (folder: string): boolean =>
  [homedir(), tmpdir(), dirname(folder)].some((vast) => relative(vast, folder) === '');

const workingFolder = (config: ServerConfig): string => resolve(folderOf(config) ?? '');

export interface Program {
  path: string;
  /** All that it is made of: a script's folder, or an executable alone. */
  whole: string;
}

/** The entry script, or an executable within the working directory. */
export function programOf(config: ServerConfig): Program | undefined {
  const own = processOf(config);
  const script = own && entryScript(own);
  if (script !== undefined)
    return { path: script, whole: isVast(dirname(script)) ? script : dirname(script) };
  if (!own || !/[\\/]/.test(own.command)) return undefined;
  const path = resolve(workingFolder(config), own.command);
  return isWithin(workingFolder(config), path) ? { path, whole: path } : undefined;
}

/** The nearest folder above a file that is named as builds name theirs. */
function outputFolderOf(path: string): string | undefined {
  let found: string | undefined;
  // The outermost of the nearest few, as in `target/bin` or `dist/lib`.
  for (
    let [folder, steps] = [dirname(path), 0];
    steps < 3 && !isVast(folder);
    folder = dirname(folder), steps++
  ) {
    if (OUTPUT_FOLDER.test(basename(folder))) found = folder;
    else if (found) break;
  }
  return found;
}

const hasSourceBeside = (file: string): boolean =>
  COMPILED.test(file) &&
  ['.ts', '.mts', '.cts', '.tsx'].some((end) => existsSync(file.replace(COMPILED, end)));

export interface Sources {
  folder: string;
  /** Whether the folders in it count. */
  isDeep: boolean;
  /** The file or folder that they are built into. */
  output: string;
  includes(file: string): boolean;
}

/** Of a program that is built, and whose build Inspector does not run. */
export function unbuiltSources(config: ServerConfig): Sources | undefined {
  const program = config.buildCommand ? undefined : programOf(config);
  if (!program || program.path.split(sep).includes('node_modules')) return undefined;
  const { path } = program;
  const kind = SOURCES.find(([pattern]) => pattern.test(basename(path)))?.[1];
  if (!kind) return undefined;
  const includes = (file: string): boolean => kind.test(file) && !NOT_BUILT.test(file);
  if (hasSourceBeside(path)) return { folder: program.whole, isDeep: true, output: program.whole, includes };
  const built = outputFolderOf(path);
  const isScript = COMPILED.test(path);
  if (built === undefined && isScript) return undefined;
  const project = dirname(built ?? path);
  if (isVast(project)) return undefined;
  const output = built !== undefined && isScript ? built : path;
  const src = join(project, 'src');
  // A project's other folders often hold TypeScript that is no part of the server.
  return existsSync(src)
    ? { folder: src, isDeep: true, output, includes }
    : { folder: project, isDeep: !isScript, output, includes };
}

/** The output folder of the program, if the file is in it. One that holds the whole project does not count. */
function outputHolding(config: ServerConfig, file: string): string | undefined {
  const program = programOf(config)?.path;
  const output = program && outputFolderOf(program);
  return output && isWithin(output, file) && !isWithin(output, workingFolder(config)) ? output : undefined;
}

/** Whether only a build writes this file, as when somebody also runs it in a terminal. `lib` and `bin` may hold sources. */
export function isAlwaysBuilt(config: ServerConfig, file: string): boolean {
  const output = config.buildCommand && outputHolding(config, file);
  return output ? !/^(?:lib|bin)$/.test(basename(output)) : false;
}

/** Whether a file that changed during a build is taken to be what that wrote. */
export function isBuildOutput(config: ServerConfig, file: string): boolean {
  // As in `bin/cli.ts`.
  if (SOURCES.some(([, sources]) => sources.test(file)) && !COMPILED.test(file)) return false;
  const [top = ''] = relative(workingFolder(config), file).split(sep);
  if (outputHolding(config, file) || file === programOf(config)?.path) return true;
  return (top !== 'lib' && OUTPUT_FOLDER.test(top)) || hasSourceBeside(file);
}

/** With a build, the working directory. Otherwise the entry script's folder, if there is a script. */
export function usualWatchPath(config: ServerConfig): string {
  const program = config.buildCommand ? undefined : programOf(config);
  const own = processOf(config);
  if (program && own && entryScript(own) !== undefined) return program.whole;
  if (runsCommands(config) && !isVast(workingFolder(config))) return workingFolder(config);
  throw new InspectorError('Inspector cannot tell where the files of this server are.', {
    hint: 'Set its working directory, or start Inspector with --watch=PATH.',
  });
}
