// The catalog's text, which the official Inspector reads and writes too.

import { isDeepStrictEqual } from 'node:util';
import { isRecord } from '@inspector/json/text';
import { isMarked, isSecretName } from '@inspector/secrets/names';
import {
  namedValues,
  type RequiredVariable,
  type ServerConfig,
  filledMembers,
  withoutUnset,
} from '@inspector/config/server';
import { isOAuth, SETTINGS, valueOf } from '@inspector/config/settings';
import { variablesInUse, type ServerEntry, type ServerFile } from './entry.ts';
import { ID_MEMBER } from './secrets/entry-ids.ts';
import { PART_PREFIX } from './secrets/split.ts';
import {
  declaredType,
  idIn,
  isDisabled,
  OAUTH,
  oauthIn,
  readConfig,
  readEach,
  readShape,
  spellingsOf,
} from './server-fields.ts';
import { choices } from './syntax/choices.ts';
import { appendMembers, nodeAt, removeMember, renameMember, setMember } from './syntax/edit.ts';
import { membersOf, parseJsonc } from './syntax/jsonc.ts';
import { otherFormatError } from './syntax/other-formats.ts';
import { withPairs } from './syntax/pairs.ts';
import {
  anyObject,
  flag,
  isObject,
  list,
  type Members,
  object,
  read,
  text as anyText,
  word,
} from './syntax/values.ts';
import { syntaxError } from './syntax/syntax-error.ts';

const SERVERS = 'mcpServers';
const EMPTY_VALUE =
  'empty in the catalog and not in the secret store; the official Inspector saves such values in its own store';

type NewEntry = Pick<ServerEntry, 'name' | 'config'> & Partial<Pick<ServerEntry, 'requiredVariables' | 'id'>>;

/** The servers of a catalog. Throws, with line and column, if the file as a whole is damaged. */
export function serversIn(text: string, label: string): Members {
  const objectAt = (path: string[], value: unknown, message: string): Members => {
    if (isObject(value)) return value;
    throw syntaxError(label, text, nodeAt(text, path)?.offset ?? 0, message);
  };
  let file: unknown;
  try {
    file = parseJsonc(text, label);
  } catch (error) {
    throw otherFormatError(text, label, 'JSON as a catalog') ?? error;
  }
  const servers = file === undefined ? {} : objectAt([], file, 'expected an object.')[SERVERS];
  return objectAt([SERVERS], servers ?? {}, `"${SERVERS}" must be an object, in braces.`);
}

const entryIn = (text: string, name: string): unknown => serversIn(text, 'The catalog')[name];

export const hasServer = (text: string, label: string, name: string): boolean =>
  membersOf(serversIn(text, label)).some(({ key }) => key === name);

const NEEDS = {
  needs: list(object({ name: anyText, description: word, secret: flag, default: anyText, choices })),
};

function readRequiredVariables(entry: Members, config: ServerConfig): RequiredVariable[] {
  const { needs = [] } = readShape(NEEDS, entry);
  const declared = needs.map((variable) => ({ name: '', secret: false, ...variable }));
  const empty = Object.entries(namedValues(config))
    .filter(([name, value]) => value === '' && !declared.some((variable) => variable.name === name))
    .map(([name]) => ({
      name,
      description: EMPTY_VALUE,
      secret: isSecretName(name) || isMarked(name, config.secretNames),
      optional: true,
    }))
    .filter(({ secret }) => secret || config.type === 'stdio');
  return [...variablesInUse(declared.map(withoutUnset), config), ...empty];
}

function readEntry(entry: Members): Omit<ServerEntry, 'name'> {
  const config = readConfig(entry);
  const warnings = entry.envFile == null ? [] : ['"envFile" is not read in the catalog. Use "env".'];
  return {
    config,
    requiredVariables: readRequiredVariables(entry, config),
    warnings,
    disabled: isDisabled(entry),
  };
}

export async function readCatalogText(text: string, label: string): Promise<ServerFile> {
  const servers = membersOf(serversIn(text, label));
  const file = await readEach(
    servers.map(({ key: name, value, isRepeated }) => ({
      name,
      id: idIn(value),
      isRepeated,
      read: () => readEntry(read(anyObject, value)),
    })),
  );
  if (servers.length === 0 && /"(?:servers|context_servers|mcp)"\s*:/.test(text)) {
    file.problems.push({
      message: `The catalog has no "${SERVERS}". Import a host's file, or use --config.`,
    });
  }
  return file;
}

function entryOf({ type, ...rest }: ServerConfig): Members {
  // For a switch that is on by default, `false` says something.
  const off = SETTINGS.filter(
    (setting) => setting.default === true && !isOAuth(setting) && valueOf(rest, setting) === false,
  );
  return {
    ...filledMembers({ type: type === 'http' ? 'streamable-http' : type, ...rest }),
    ...Object.fromEntries(off.map(({ key }) => [key, false])),
  };
}

/** The other variables follow from the empty places and the stored parts of the entry. */
const isDeclared = ({ name, optional }: RequiredVariable): boolean =>
  !optional && !name.startsWith(PART_PREFIX);

export function withEntries(text: string, entries: NewEntry[]): string {
  const added = entries.map(({ name, config, requiredVariables = [], id }): [string, unknown] => [
    name,
    {
      ...entryOf(config),
      ...filledMembers({
        needs: variablesInUse(requiredVariables, config).filter(isDeclared),
        [ID_MEMBER]: id,
      }),
    },
  ]);
  let file = nodeAt(text, []) ? text : `${text.trim()}\n{}\n`.trimStart();
  if (nodeAt(file, [SERVERS])?.type !== 'object') file = setMember(file, [SERVERS], {});
  return appendMembers(file, [SERVERS], Object.fromEntries(added));
}

export function withoutEntry(text: string, name: string): string {
  return removeMember(text, [SERVERS, name]);
}

const PAIR_KEYS = new Set<unknown>(SETTINGS.filter(({ kind }) => kind === 'pairs').map(({ key }) => key));

/** Undefined inside `_meta`, whose members may have any name. */
function valueAt(text: string, [, name = '', ...keys]: string[]): unknown {
  if (keys.length > 1 && keys[0] !== 'oauth') return undefined;
  return keys.reduce((owner, key) => (isObject(owner) ? owner[key] : undefined), entryIn(text, name));
}

/** Writes only what differs, so that the rest keeps its spelling, its digits and its comments. */
function patch(text: string, path: string[], before: unknown, after: unknown): string {
  if (isDeepStrictEqual(before, after)) return text;
  const written = PAIR_KEYS.has(path.at(-1)) ? valueAt(text, path) : undefined;
  if (Array.isArray(written) && written.length > 0) return withPairs(text, path, written, after ?? {});
  if (after === undefined) return removeMember(text, path);
  if (!isRecord(before) || !isRecord(after) || nodeAt(text, path)?.type !== 'object')
    return setMember(text, path, after);
  const [old, wanted] = [new Map(Object.entries(before)), new Map(Object.entries(after))];
  return [...new Set([...old.keys(), ...wanted.keys()])].reduce(
    (patched, key) => patch(patched, [...path, key], old.get(key), wanted.get(key)),
    text,
  );
}

const SPELT_KEYS = ['type', 'url', 'env', 'headers'];
const TARGET_KEYS = [...SPELT_KEYS.flatMap(spellingsOf), 'command', 'args', 'cwd', 'sseFallback'];

const hasOtherSpelling = (members: Members, keys: string[]): boolean =>
  keys.some((key) => spellingsOf(key).some((each) => each !== key && members[each] != null));

/** False for an entry that was pasted from a host's file, where one member may stand for several. */
const isInOurSpelling = (entry: Members): boolean =>
  !hasOtherSpelling(entry, SPELT_KEYS) && typeof (entry.command ?? '') === 'string';

function isOAuthInOurSpelling(entry: Members): boolean {
  const [oauth, [key = 'oauth']] = oauthIn(entry);
  return key === 'oauth' && !hasOtherSpelling(oauth, Object.keys(OAUTH));
}

export function withId(text: string, name: string, id: string | undefined): string {
  return patch(text, [SERVERS, name, ID_MEMBER], idIn(entryIn(text, name)), id);
}

export function withChangedEntry(text: string, name: string, change: NewEntry): string {
  const entry = read(anyObject, entryIn(text, name));
  const path = [SERVERS, name];
  const before = entryOf(readConfig(entry));
  const wanted = entryOf(change.config);
  let changed = text;
  if (!isDeepStrictEqual(before, wanted)) {
    // A type that was inferred is written down, since the change might lead to another inference.
    const inferred = (declaredType(entry) ?? 'remote') === 'remote' ? ['type', 'sseFallback'] : [];
    for (const key of isInOurSpelling(entry) ? inferred : TARGET_KEYS) {
      changed = removeMember(changed, [...path, key]);
      delete before[key];
    }
    // A client secret must not stay behind under another host's key.
    if (!isDeepStrictEqual(before.oauth, wanted.oauth) && !isOAuthInOurSpelling(entry)) {
      for (const key of spellingsOf('oauth').filter((each) => isObject(entry[each])))
        changed = removeMember(changed, [...path, key]);
      delete before.oauth;
    }
    changed = patch(changed, path, before, wanted);
  }
  return change.name === name ? changed : renameMember(changed, path, change.name);
}
