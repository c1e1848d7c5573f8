// A call as a `--cli` command that repeats it from any folder.

import { changesBetween } from '@inspector/config/changes';
import { namedValues, type ServerConfig } from '@inspector/config/server';
import {
  optionWords,
  pathOf,
  settingsFor,
  settingsText,
  targetWords,
  valueOf,
  valuesIn,
  withSettings,
} from '@inspector/config/settings';
import { listNames } from '@inspector/display/suggest';
import { compactJson } from '@inspector/json/format';
import { entriesOf, kindAt, objectText, unquote } from '@inspector/json/text';
import { stringAt } from '@inspector/protocol/input';
import { maskedConfig } from '@inspector/store/masked';
import { withFolderPinned } from '@inspector/store/relative-paths';
import { clientWords, commandText, ownCommand } from '../../commands.ts';
import { settingsToCopy } from '../../given-variables.ts';
import type { Server } from '../../server.ts';

export interface CliCommand {
  command: string;
  /** What the user must know or do before it does the same. */
  notes: string[];
}

type Members = Map<string | number, string>;

/** The settings that have no option, and change how a server is signed in to. Any other is in the params, or changes no call. */
const SIGN_IN_URLS = /^(?:issuer|\w+Url)$/;

const isPlainWord = (word: string): boolean => !/^$|^-|\p{Cc}/u.test(word);

/** Takes a string out of `members`, if it can be an option's value. */
function stringWords(members: Members, key: string, flag: string): string[] {
  const text = members.get(key) ?? 'null';
  if (kindAt(text) !== 'string' || !isPlainWord(unquote(text))) return [];
  members.delete(key);
  return [flag, unquote(text)];
}

/** `--tool-name` looks the tool up, which its headers and its task may need, but refuses one that is not listed. */
function toolWords({ lists }: Server, members: Members): string[] {
  const [name, given] = [members.get('name') ?? 'null', members.get('arguments') ?? '{}'];
  const wanted = kindAt(name) === 'string' ? unquote(name) : undefined;
  const isListed = lists.body('tools').items.some((tool) => stringAt(tool, 'name') === wanted);
  const words = isListed && kindAt(given) === 'object' ? stringWords(members, 'name', '--tool-name') : [];
  return words.length > 0 && members.delete('arguments') ? [...words, '--tool-args-json', given] : words;
}

/** The `_meta` of the settings goes with the tool's lookup too. */
function metadataWords({ metadata = {} }: ServerConfig, members: Members): string[] {
  const text = members.get('_meta') ?? 'null';
  if (kindAt(text) !== 'object') return [];
  const isShared = ([key]: [string | number, string]): boolean =>
    Object.hasOwn(metadata, key) && isPlainWord(String(key)) && !String(key).includes('=');
  const [shared, own] = [entriesOf(text).filter(isShared), entriesOf(text).filter((each) => !isShared(each))];
  if (shared.length > 0 && own.length === 0) members.delete('_meta');
  else members.set('_meta', objectText(own));
  return shared.flatMap(([key, value]) => ['--metadata', `${key}=${value}`]);
}

function callWords(server: Server, method: string, params: string | undefined): string[] {
  if (params === undefined) return ['--method', method];
  const members: Members = new Map(entriesOf(compactJson(params)));
  // First, since --metadata would take a target that has an equals sign for one more pair.
  const words = [...metadataWords(server.config, members), '--method', method];
  const named =
    method === 'tools/call'
      ? toolWords(server, members)
      : method === 'resources/read'
        ? stringWords(members, 'uri', '--uri')
        : [];
  return [
    ...words,
    ...named,
    ...(named.length > 0 && members.size === 0 ? [] : ['--params', objectText(members)]),
  ];
}

/** By its name, a saved server has all of its settings, its secrets and its own sign-in. */
function savedWords(server: Server, config: ServerConfig, catalog: string): string[] {
  const { entry } = server;
  const saved = { name: entry.name, config: maskedConfig(entry, server.trace.secrets) };
  const changed = changesBetween(saved, { ...saved, config }).map(({ path }) => path);
  const isChanged = (...path: string[]): boolean =>
    changed.some((each) => path.every((key, at) => each[at] === key));
  // An option adds to the saved variables or headers, and replaces any other setting.
  const group = config.type === 'stdio' ? 'env' : 'headers';
  const added = Object.fromEntries(
    Object.entries(namedValues(config)).filter(([name]) => isChanged(group, name)),
  );
  const bare: ServerConfig =
    config.type === 'stdio'
      ? { type: 'stdio', command: '', args: [], env: added }
      : { type: 'http', url: '', headers: added };
  const options = optionWords(
    withSettings(bare, settingsFor(config.type), (setting) =>
      setting.key !== group && isChanged(...pathOf(setting)) ? valueOf(config, setting) : undefined,
    ),
  );
  const transport = config.type !== 'stdio' && (isChanged('type') || isChanged('sseFallback'));
  return [
    ...(transport ? ['--transport', config.type] : []),
    ...options,
    '--catalog',
    catalog,
    `--server=${entry.name}`,
  ];
}

function notesOn(server: Server, config: ServerConfig): string[] {
  const { source, entry, observer, values } = server;
  const { requiredVariables } = source === 'catalog' ? entry : settingsToCopy(server);
  const variables = requiredVariables
    .flatMap(({ name, default: usual }) => (usual === undefined || name in values ? name : []))
    .join(', ');
  if (source === 'catalog') return variables ? [`Add -e NAME=VALUE for ${variables}.`] : [];
  const leftOut = valuesIn(config).flatMap(({ setting }) =>
    !setting.flag && SIGN_IN_URLS.test(setting.key) ? [pathOf(setting)] : [],
  );
  const given = observer?.observation.givenNames ?? [];
  return [
    ...(given.length > 0 ? [`The server was also given ${listNames(given)}. Add those that it needs.`] : []),
    ...(variables ? [`Put in the value of ${variables}.`] : []),
    ...(leftOut.length > 0
      ? [`No option sets ${settingsText(leftOut)}. Save the server to the catalog, and copy again.`]
      : []),
  ];
}

/** `params` is the exact text of a JSON object. Its secrets, and those of the settings, are masks. */
export function cliCommand(server: Server, catalog: string, method: string, params?: string): CliCommand {
  const settings = server.source === 'catalog' ? server.settings : settingsToCopy(server);
  const config = withFolderPinned(maskedConfig(settings, server.trace.secrets));
  const target = server.source === 'catalog' ? savedWords(server, config, catalog) : targetWords(config);
  const words = ['--cli', ...callWords(server, method, params), ...clientWords(server), ...target];
  return { command: commandText([...ownCommand(), ...words]), notes: notesOn(server, config) };
}
