// The catalog's text, which the official Inspector reads and writes too.

import { isDeepStrictEqual } from 'node:util';
import { isRecord, kindAt, skipSpace, spanAt, textAt, type JsonPath } from '@inspector/json/text';
import { isMarked, isSecretName } from '@inspector/secrets/names';
import { namedValues, type RequiredVariable, type ServerConfig } from '@inspector/config/server';
import { variablesInUse, type ServerEntry, type ServerFile } from './entry.ts';
import { ID_MEMBER } from './secrets/entry-ids.ts';
import { PART_PREFIX } from './secrets/split.ts';
import {
  declaredType,
  filledMembers,
  idIn,
  isDisabled,
  readConfig,
  readEach,
  SPELLINGS,
  withoutUnset,
} from './server-fields.ts';
import { appendMembers, removeMember, renameMember, setMember } from './syntax/edit.ts';
import { Fields } from './syntax/fields.ts';
import { plainJson } from './syntax/jsonc.ts';
import { syntaxError } from './syntax/syntax-error.ts';

const SERVERS = 'mcpServers';
const EMPTY_VALUE =
  'empty in the catalog and not in the secret store; the official Inspector keeps such values to itself';

type NewEntry = Pick<ServerEntry, 'name' | 'config'> & Partial<Pick<ServerEntry, 'requiredVariables' | 'id'>>;

/** The servers of a catalog. Throws, with line and column, if the file as a whole is damaged. */
export function serversIn(text: string, label: string): Fields {
  const json = plainJson(text, label);
  if (json.trim() === '') return new Fields('{}');
  if (kindAt(json) !== 'object') throw syntaxError(label, text, skipSpace(json, 0), 'expected an object.');
  const span = spanAt(json, [SERVERS]);
  if (!span || kindAt(json, span.start) === 'null') return new Fields('{}');
  if (kindAt(json, span.start) === 'object') return new Fields(json.slice(span.start, span.end));
  throw syntaxError(label, text, span.start, `"${SERVERS}" must be an object, in braces.`);
}

function readRequiredVariables(fields: Fields, config: ServerConfig): RequiredVariable[] {
  const declared = (fields.objects('needs') ?? []).map((variable) => ({
    name: variable.text('name') ?? '',
    description: variable.word('description'),
    secret: variable.flag('secret') ?? false,
  }));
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

function readEntry(text: string): Omit<ServerEntry, 'name'> {
  const fields = new Fields(text);
  const config = readConfig(fields);
  const warnings = fields.has('envFile') ? ['"envFile" is not read in the catalog. Use "env".'] : [];
  return {
    config,
    requiredVariables: readRequiredVariables(fields, config),
    warnings,
    disabled: isDisabled(fields),
  };
}

export async function readCatalogText(text: string, label: string): Promise<ServerFile> {
  const servers = serversIn(text, label);
  const file = await readEach(
    servers.members.map(([name, entry]) => ({
      name,
      id: idIn(entry),
      repeated: servers.repeated.has(name),
      read: () => readEntry(entry),
    })),
  );
  if (servers.members.length === 0 && /"(?:servers|context_servers|mcp)"\s*:/.test(text)) {
    file.problems.push({
      message: `The catalog has no "${SERVERS}". Import a host's file, or use --config.`,
    });
  }
  return file;
}

function membersOf({ type, ...rest }: ServerConfig): Record<string, unknown> {
  const members = filledMembers({ type: type === 'http' ? 'streamable-http' : type, ...rest });
  // The one switch that is on by default, so that `false` says something.
  return rest.autoRefreshOnListChanged === false ? { ...members, autoRefreshOnListChanged: false } : members;
}

/** The other variables follow from the empty places and the stored parts of the entry. */
const isDeclared = ({ name, optional }: RequiredVariable): boolean =>
  !optional && !name.startsWith(PART_PREFIX);

export function withEntries(text: string, entries: NewEntry[]): string {
  const added = entries.map(({ name, config, requiredVariables = [], id }): [string, unknown] => [
    name,
    {
      ...membersOf(config),
      ...filledMembers({
        needs: variablesInUse(requiredVariables, config).filter(isDeclared),
        [ID_MEMBER]: id,
      }),
    },
  ]);
  let file = plainJson(text, 'The catalog').trim() === '' ? `${text.trim()}\n{}\n`.trimStart() : text;
  if (!textAt(plainJson(file, 'The catalog'), [SERVERS])?.startsWith('{'))
    file = setMember(file, [SERVERS], {});
  return appendMembers(file, [SERVERS], added);
}

export function withoutEntry(text: string, name: string): string {
  return removeMember(text, [SERVERS, name]);
}

/** Writes only what differs, so that the rest keeps its spelling, its digits and its comments. */
function patch(text: string, path: JsonPath, before: unknown, after: unknown): string {
  if (isDeepStrictEqual(before, after)) return text;
  if (after === undefined) return removeMember(text, path);
  const isObject = textAt(plainJson(text, 'The catalog'), path)?.startsWith('{');
  if (!isObject || !isRecord(before) || !isRecord(after)) return setMember(text, path, after);
  const [old, wanted] = [new Map(Object.entries(before)), new Map(Object.entries(after))];
  return [...new Set([...old.keys(), ...wanted.keys()])].reduce(
    (patched, key) => patch(patched, [...path, key], old.get(key), wanted.get(key)),
    text,
  );
}

const REACH_KEYS = [...Object.values(SPELLINGS).flat(), 'command', 'args', 'cwd', 'sseFallback'];

/** False for an entry that was pasted from a host's file, where one field may stand for several. */
function isInOurSpelling(fields: Fields): boolean {
  const others = Object.values(SPELLINGS).flatMap((keys) => keys.slice(1));
  return !fields.has(others) && (fields.kind('command') ?? 'string') === 'string';
}

function isOAuthInOurSpelling(fields: Fields): boolean {
  if (fields.kind('oauth') !== 'object') return fields.kind('auth') !== 'object';
  return !fields.object('oauth')?.members.some(([key]) => key === 'scope' || key.includes('_'));
}

const entryIn = (text: string, name: string): string => serversIn(text, 'The catalog').raw(name) ?? '{}';

export function withId(text: string, name: string, id: string | undefined): string {
  return patch(text, [SERVERS, name, ID_MEMBER], idIn(entryIn(text, name)), id);
}

export function withChangedEntry(text: string, name: string, change: NewEntry): string {
  const fields = new Fields(entryIn(text, name));
  const path = [SERVERS, name];
  const before = membersOf(readConfig(fields));
  const wanted = membersOf(change.config);
  let changed = text;
  if (!isDeepStrictEqual(before, wanted)) {
    // A type that was inferred is written down, since the change might lead to another inference.
    const inferred = (declaredType(fields) ?? 'remote') === 'remote' ? ['type', 'sseFallback'] : [];
    for (const key of isInOurSpelling(fields) ? inferred : REACH_KEYS) {
      changed = removeMember(changed, [...path, key]);
      delete before[key];
    }
    // A client secret must not stay behind under another host's key.
    if (!isDeepStrictEqual(before.oauth, wanted.oauth) && !isOAuthInOurSpelling(fields)) {
      for (const key of ['oauth', 'auth'].filter((each) => fields.kind(each) === 'object'))
        changed = removeMember(changed, [...path, key]);
      delete before.oauth;
    }
    changed = patch(changed, path, before, wanted);
  }
  return change.name === name ? changed : renameMember(changed, path, change.name);
}
