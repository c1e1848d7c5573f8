// A registry's server.json, which describes packages and remotes instead of giving a command.

import { freeName } from '@inspector/config/free-name';
import { isSecretName } from '@inspector/secrets/names';
import type { ServerConfig, StdioConfig } from '@inspector/config/server';
import { StoreError } from '../entry.ts';
import { declaredType, type Candidate } from '../server-fields.ts';
import type { Fields } from '../syntax/fields.ts';
import { entryOf } from './host-entry.ts';
import { Variables, type Context } from './variables.ts';

/** Files from before September 2025 have snake_case keys. */
const either = (key: string): string[] => [key, key.replaceAll(/[A-Z]/g, (big) => `_${big.toLowerCase()}`)];

interface Runner {
  command: string;
  /** What comes before the package's own runtime arguments. */
  opening: string[];
  versionMark: string;
}

const DOCKER = { command: 'docker', opening: ['run', '-i', '--rm'], versionMark: ':' };
const RUNNERS = new Map<string, Runner>([
  ['npm', { command: 'npx', opening: ['-y'], versionMark: '@' }],
  ['pypi', { command: 'uvx', opening: [], versionMark: '@' }],
  ['nuget', { command: 'dnx', opening: ['--yes'], versionMark: '@' }],
  ['oci', DOCKER],
  ['docker', DOCKER],
]);

const kindOf = (item: Fields): string =>
  item
    .word([...either('registryType'), 'registry_name'])
    ?.normalize('NFKC')
    .toLowerCase() ?? 'package';

function ask(input: Fields | undefined, name: string, variables: Variables): string {
  const choices = input?.texts('choices')?.join(', ');
  const description = [input?.word('description'), choices && `one of ${choices}`].filter(Boolean).join('; ');
  const secret = input?.flag(either('isSecret')) ?? isSecretName(name);
  return variables.ask({ name, description: description || undefined, secret });
}

/** Fills each `{name}` that the `variables` beside a text define. */
function fill(template: string, owner: Fields, variables: Variables): string {
  const known = owner.object('variables');
  return template.replaceAll(/\{([\w.-]+)\}/g, (whole, name: string) => {
    const input = known?.object(name);
    return input ? (input.text(['value', 'default']) ?? ask(input, name, variables)) : whole;
  });
}

/** Undefined for an input that is optional and has no value. */
function valueOf(input: Fields, name: string, variables: Variables): string | undefined {
  const value = input.text(['value', 'default']);
  if (value !== undefined) return fill(value, input, variables);
  return input.flag(either('isRequired')) ? ask(input, name, variables) : undefined;
}

function readNamed(inputs: Fields[] | undefined, variables: Variables): Record<string, string> {
  const all = (inputs ?? []).map((input) => {
    const name = input.word('name') ?? '';
    return { name, value: valueOf(input, name, variables) };
  });
  const unset = all.filter(({ value }) => value === undefined).map(({ name }) => name);
  if (unset.length > 0) variables.warnings.add(`Optional and not set: ${unset.join(', ')}.`);
  return Object.fromEntries(all.flatMap(({ name, value }) => (value === undefined ? [] : [[name, value]])));
}

function readArguments(inputs: Fields[] | undefined, variables: Variables): string[] {
  return (inputs ?? []).flatMap((input, index) => {
    const flag = input.word('type') === 'named' ? input.word('name') : undefined;
    const name = input.word(either('valueHint')) ?? flag?.replace(/^-+/, '') ?? `argument${index + 1}`;
    const value = valueOf(input, name, variables);
    if (value !== undefined) return flag === undefined ? [value] : [flag, value];
    // A named argument that describes no value is a switch.
    return flag !== undefined && !input.has(['description', 'format', 'choices']) ? [flag] : [];
  });
}

function readPackage(item: Fields, variables: Variables): StdioConfig {
  const runner = RUNNERS.get(kindOf(item));
  if (!runner) throw new StoreError(`Inspector cannot start a package of the type "${kindOf(item)}".`);
  const transport = item.kind('transport') === 'object' ? item.object('transport') : undefined;
  if (transport && declaredType(transport) !== 'stdio') {
    throw new StoreError('This package listens on HTTP. Start it yourself, and add its URL.');
  }
  const identifier = item.word(['identifier', 'name']);
  if (identifier === undefined) throw new StoreError('The package has no "identifier".');
  const version = /[:@][^/]*$/.test(identifier.slice(1)) ? undefined : item.word('version');
  const command = item.word(either('runtimeHint')) ?? runner.command;
  const env = readNamed(item.objects(either('environmentVariables')), variables);
  const runtime = readArguments(item.objects(either('runtimeArguments')), variables);
  const own = readArguments(item.objects(either('packageArguments')), variables);
  const opening = command === runner.command || runner === DOCKER ? runner.opening : [];
  const args = [
    ...opening,
    ...runtime.filter((word) => !opening.includes(word)),
    // A container sees only the variables that are named to it.
    ...(runner === DOCKER ? Object.keys(env).flatMap((name) => ['-e', name]) : []),
    version === undefined ? identifier : identifier + runner.versionMark + version,
    ...(command === 'dnx' && own.length > 0 ? ['--'] : []),
    ...own,
  ];
  return { type: 'stdio', command, args, env };
}

function readRemote(item: Fields, variables: Variables): ServerConfig {
  const type = item.word(['type', 'transport_type'])?.toLowerCase() === 'sse' ? 'sse' : 'http';
  const url = fill(item.word('url') ?? '', item, variables);
  return { type, url, headers: readNamed(item.objects('headers'), variables) };
}

/** The description in a server.json, or in the registry's answer about one. */
export function registryServer(top: Fields): Fields | undefined {
  const server = top.kind('server') === 'object' ? top.object('server') : top;
  return server?.kind('packages') === 'array' || server?.kind('remotes') === 'array' ? server : undefined;
}

export function registryCandidates(server: Fields, context: Context): Candidate[] {
  const base = server.word('name')?.split('/').at(-1) || 'server';
  const ways = [
    ...(server.objects('packages') ?? []).map((item) => ({ item, kind: kindOf(item), read: readPackage })),
    ...(server.objects('remotes') ?? []).map((item) => ({ item, kind: 'remote', read: readRemote })),
  ];
  const taken = new Set<string>();
  return ways.map(({ item, kind, read }) => {
    const name = freeName(ways.length === 1 ? base : `${base}-${kind}`, taken);
    taken.add(name);
    const variables = new Variables(context);
    return { name, read: () => entryOf(read(item, variables), variables) };
  });
}
