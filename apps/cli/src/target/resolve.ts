// Which server a command line means. This runs before the server starts, so the catalog's code is loaded only if needed.

import { remoteConfigFor, suggestName } from '@inspector/config/command-line';
import type { RequiredVariable, ServerConfig } from '@inspector/config/server';
import { InspectorError } from '@inspector/errors/error';
import type { ServerEntry } from '@inspector/store/entry';
import type { Flags } from '../arguments/flags.ts';
import { isUrl, SEPARATOR_HINT, type Invocation } from '../arguments/mode.ts';
import { checkConfig } from '@inspector/config/validate';
import { applyOverrides, checkMarks, unusedFlagWarnings, readOverrides } from './given.ts';

/** A server with the options applied to it, and with the values of `-e` and `--env-file` filled in. */
export interface Target extends ServerEntry {
  /** It is in the catalog or in the `--config` file. */
  isSaved: boolean;
}

interface Choices {
  /** In place of a command or URL on the command line. */
  given?: ServerConfig;
  /** The user can be asked for a required variable later, so one without a value is no error. */
  isInteractive?: boolean;
  /** The server also gets our whole environment. */
  inheritsEnv?: boolean;
}

const BARE_ADDRESS = /^(?:localhost(?::\d+)?|[\w.-]{2,}:\d+)(?:\/|$)/i;

/** The command or URL on the command line, before any override. */
export function givenConfig({ flags, target }: Invocation): ServerConfig | undefined {
  const [first, ...args] = target;
  const url = flags.get('--server-url');
  if (first === undefined) return url === undefined ? undefined : checkConfig(remoteConfigFor(url));
  if (url !== undefined) throw new InspectorError('Give either --server-url or a command or URL, not both.');
  if (BARE_ADDRESS.test(first)) throw new InspectorError('A URL must begin with http:// or https://.');
  if (!isUrl(first)) return checkConfig({ type: 'stdio', command: first, args, env: {} });
  if (args.length > 0) throw new InspectorError(`A URL takes no arguments, but '${args[0]}' follows it.`);
  return checkConfig(remoteConfigFor(first));
}

/** `node build/index.js` is named after the folder that it runs in. */
export function nameFor(config: ServerConfig): string {
  return suggestName(config.type === 'stdio' ? { ...config, cwd: config.cwd ?? process.cwd() } : config);
}

/** Throws if the options name the server in two ways that contradict each other. */
export function checkSources({ flags, target }: Invocation): void {
  if (!flags.has('--config')) return;
  if (flags.has('--catalog')) throw new InspectorError('Give either --catalog or --config, not both.');
  if (target.length > 0 || flags.has('--server-url')) {
    throw new InspectorError(
      '--config names a file of servers, so it cannot be combined with a command or URL.',
      {
        hint: SEPARATOR_HINT,
      },
    );
  }
}

function describe({ name, description, choices }: RequiredVariable): string {
  const offered = choices && `one of ${choices.map(({ value }) => value).join(', ')}`;
  const about = [description, offered].filter(Boolean).join('; ');
  return about ? `${name} (${about})` : name;
}

/** The warnings of a saved server for a mode that cannot ask for values. Throws if a required one is missing. */
function savedWarnings({ name, requiredVariables, disabled }: ServerEntry): string[] {
  const missing = requiredVariables.filter(({ optional }) => !optional);
  if (missing.length > 0) {
    throw new InspectorError(`Server '${name}' needs a value for ${missing.map(describe).join(', ')}.`, {
      hint: `Give it with ${missing.map((variable) => `-e ${variable.name}=VALUE`).join(' ')}`,
    });
  }
  return [
    ...(disabled ? [`Server '${name}' is disabled in its file, so its host does not start it.`] : []),
    ...requiredVariables.map(
      (variable) => `${describe(variable)} has no value. Give it with -e ${variable.name}=VALUE`,
    ),
  ];
}

/** `-e` and `--env-file` also give values to the variables of a file, whatever its server's transport. */
export const isNotAboutVariables = (warning: string): boolean =>
  !/^(?:-e|--env-file) has no effect/.test(warning);

export async function resolveTarget(invocation: Invocation, choices: Choices = {}): Promise<Target> {
  const { mode, flags } = invocation;
  checkSources(invocation);
  const given = choices.given ?? givenConfig(invocation);
  const overrides = await readOverrides(flags);
  const configure = (base: ServerConfig): ServerConfig => {
    const config = applyOverrides(base, overrides);
    if (!choices.inheritsEnv) checkMarks(flags, [config]);
    // The headers of a tapped URL are not known until the host sends them.
    else if (config.type === 'stdio') {
      const inherited = Object.fromEntries(Object.keys(process.env).map((name) => [name, '']));
      checkMarks(flags, [{ ...config, env: { ...inherited, ...config.env } }]);
    }
    return config;
  };

  if (given) {
    // Other modes take --server as the name to show, and show the catalog beside the target.
    const conflict = mode.isOneShot && (['--server', '--catalog'] as const).find((flag) => flags.has(flag));
    if (conflict) throw new InspectorError(`Give either ${conflict} or a command or URL, not both.`);
    const config = configure(given);
    const [name, warnings] = [flags.get('--server') ?? nameFor(config), unusedFlagWarnings(flags, config)];
    return { name, config, warnings, requiredVariables: [], disabled: false, isSaved: false };
  }

  const { pickServer, readSavedServers } = await import('./saved.ts');
  const saved = pickServer(await readSavedServers(flags, overrides.command.env), flags.get('--server'));
  return savedTarget(saved, flags, { values: overrides.command.env, configure, ...choices });
}

interface Filling extends Pick<Choices, 'isInteractive'> {
  values: Record<string, string>;
  configure: (base: ServerConfig) => ServerConfig;
}

export async function savedTarget(saved: ServerEntry, flags: Flags, filling: Filling): Promise<Target> {
  const { checkChoices, supply, variablesInUse } = await import('@inspector/store/entry');
  checkChoices(saved.requiredVariables, filling.values);
  const supplied = supply(saved, filling.values);
  const config = filling.configure(supplied.config);
  const entry = {
    ...supplied,
    config,
    requiredVariables: variablesInUse(supplied.requiredVariables, config),
  };
  const takesValues = flags.has('--config') || saved.requiredVariables.length > 0;
  const warnings = [
    ...entry.warnings,
    ...(filling.isInteractive ? [] : savedWarnings(entry)),
    ...unusedFlagWarnings(flags, config).filter((warning) => !takesValues || isNotAboutVariables(warning)),
  ];
  const defaults = saved.requiredVariables.flatMap(({ name, default: usual }) =>
    usual === undefined || filling.isInteractive || Object.hasOwn(filling.values, name)
      ? []
      : `${name} is ${usual}, its default. Give another with -e ${name}=VALUE`,
  );
  return { ...entry, warnings, notes: [...(entry.notes ?? []), ...defaults], isSaved: true };
}
