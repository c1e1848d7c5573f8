// What a host adds to a command before it starts it: variables, a folder and its own rules.

import { resolve } from 'node:path';
import { HOST_ENVIRONMENTS } from '@inspector/config/host-environments';
import { type StdioConfig, withoutUnset } from '@inspector/config/server';
import { InspectorError } from '@inspector/errors/error';
import { hostLabel } from '@inspector/hosts/ids';
import { configOf } from '@inspector/hosts/list';
import { isSecretName } from '@inspector/secrets/names';
import * as z from 'zod/mini';
import { UNSET, withHomeExpanded } from '../entry.ts';
import { expandHome } from '../paths.ts';
import { dependsOnFolder, isPlaced } from '../relative-paths.ts';
import { readShape } from '../server-fields.ts';
import { choice, isObject, list, type Members, object, word } from '../syntax/values.ts';
import { slashed } from './dialects.ts';
import type { Context, Variables } from './variables.ts';

/** A name, or `{name, source}`. */
const FORWARDED = z
  .pipe(
    z.transform((item): unknown => (isObject(item) ? item : { name: item })),
    object({ name: word, source: choice(['local', 'remote']) }),
  )
  .check(z.refine(({ name }) => name !== undefined, 'has no "name"'));

/** What hosts have beside our own settings. Any file may have them, since its host may be unknown. */
export const HOST_COMMAND = { envFile: word, env_vars: list(FORWARDED) };

/** The texts that must be known while the file is read. */
export const earlyTextsOf = ({ cwd }: StdioConfig, entry: Members): (string | undefined)[] => [
  readShape(HOST_COMMAND, entry).envFile,
  cwd?.startsWith('${input:') ? cwd : undefined,
];

function inFolder(folder: string | undefined, path: string): string {
  if (folder === undefined || isPlaced(path)) return path;
  return folder.startsWith('${') ? `${folder}/${path}` : resolve(folder, path);
}

async function readEnvFileOf(
  written: string | undefined,
  context: Context,
  variables: Variables,
): Promise<Record<string, string>> {
  if (written === undefined) return {};
  const named = expandHome(variables.expand(written));
  const path = isPlaced(named) ? named : inFolder(variables.project() ?? context.folder, named);
  if (path.startsWith('${')) {
    variables.warnings.add('The variables of its "envFile" are not set, since its folder is not known.');
    return {};
  }
  const { readEnvFile } = await import('../env-file.ts');
  try {
    return await readEnvFile(path);
  } catch (error) {
    if (!(error instanceof InspectorError)) throw error;
    variables.warnings.add(`The variables of its "envFile" are not set. ${error.message}`);
    return {};
  }
}

/** Codex passes these on where they are set, and starts the server without the others. */
function forwardedOf(entry: Members, variables: Variables): { env: [string, string][]; unset: string[] } {
  const { env_vars = [] } = readShape(HOST_COMMAND, entry);
  const unset: string[] = [];
  const env = env_vars.map(({ name = '', source }): [string, string] => {
    const isHere = source !== 'remote';
    if (isHere && variables.lookUp(name) !== undefined) return [name, variables.fromEnvironment(name)];
    const description = isHere ? UNSET : 'from a remote machine of its host';
    variables.ask({ name, description, secret: isSecretName(name), optional: true });
    unset.push(name);
    return [name, ''];
  });
  return { env, unset };
}

const hasRules = (host: string): host is keyof typeof HOST_ENVIRONMENTS => host in HOST_ENVIRONMENTS;

/** Ties a command to its host's rules, and tells the user where Inspector follows them and where it does more. */
function withStartRules(config: StdioConfig, { host, path }: Context, variables: Variables): StdioConfig {
  const { start, hasCwd } = configOf(host) ?? {};
  if (!host || !start || !hasRules(host)) return config;
  const label = hostLabel(host);
  const words = [config.command, ...config.args];
  const fromHome = words.filter((each) => each !== expandHome(each));
  const warn = (text: string): void => void variables.warnings.add(text);
  if (start.expandsHome && fromHome.length > 0)
    variables.notes.push(`As in ${label}, ~ is your home folder.`);
  // A server may expand a folder that it is given, but nothing expands the path of the server itself.
  else if (fromHome.some((each) => each === config.command || /\.(?:[cm]?[jt]s|py|jar|sh)$/.test(each)))
    warn(`~ is passed as written, as ${label} does. Write the full path.`);
  if (config.cwd !== undefined && !hasCwd) warn(`${label} ignores "cwd". Inspector uses it.`);
  else if (config.cwd?.startsWith('~') && !start.expandsHome)
    warn(`${label} does not expand the ~ in "cwd", and would fail to start it. Inspector does.`);
  if (start.exceptIn?.test(slashed(path))) return config;
  const tied = { hostEnv: host, ...config };
  const { command, args } = withHomeExpanded({ ...tied, hostEnv: host });
  return { ...tied, command, args };
}

export async function completeCommand(
  given: StdioConfig,
  entry: Members,
  context: Context,
  variables: Variables,
): Promise<StdioConfig> {
  const config = withStartRules(given, context, variables);
  const forwarded = forwardedOf(entry, variables);
  const fromFile = await readEnvFileOf(readShape(HOST_COMMAND, entry).envFile, context, variables);
  const { appendsPath, nullUnsets } = configOf(context.host)?.start ?? {};
  if (appendsPath && 'PATH' in fromFile)
    variables.warnings.add(
      'In its host, the PATH of its "envFile" replaces yours. In Inspector it does not.',
    );
  const own = nullUnsets && isObject(entry.env) ? entry.env : {};
  const nulls = Object.keys(own).filter((name) => own[name] === null);
  for (const name of nulls) delete fromFile[name];
  const absent = forwarded.unset.filter((name) => !Object.hasOwn(config.env, name));
  const unset = [...(config.unsetEnv ?? []), ...nulls, ...absent];
  const written = config.cwd && expandHome(config.cwd);
  const isRelative = written === undefined ? dependsOnFolder(config) : !isPlaced(written);
  const project = isRelative ? variables.project() : context.project;
  return withoutUnset({
    ...config,
    env: { ...Object.fromEntries(forwarded.env), ...fromFile, ...config.env },
    unsetEnv: unset.length > 0 ? unset : undefined,
    cwd: written === undefined ? project : inFolder(project, written),
  });
}
