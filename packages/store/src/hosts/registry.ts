// A registry's server.json, which describes packages and remotes instead of giving a command.

import { freeName } from '@inspector/config/command-line';
import { isSecretName } from '@inspector/secrets/names';
import type { ServerConfig, StdioConfig } from '@inspector/config/server';
import * as z from 'zod/mini';
import { InspectorError } from '@inspector/errors/error';
import { type Candidate, declaredType } from '../server-fields.ts';
import {
  anyObject,
  flag,
  isObject,
  list,
  type Members,
  object,
  read,
  record,
  text,
  word,
} from '../syntax/values.ts';
import { entryOf } from './host-entry.ts';
import { Variables, type Context } from './variables.ts';

/** Files from before September 2025 have snake_case keys. */
const camelCase = z.transform((value): unknown =>
  isObject(value)
    ? Object.fromEntries(
        Object.entries(value).map(([key, each]) => [
          key.replaceAll(/_([a-z])/g, (_, letter: string) => letter.toUpperCase()),
          each,
        ]),
      )
    : value,
);

const VALUE = {
  description: word,
  value: text,
  default: text,
  format: word,
  choices: list(text),
  isRequired: flag,
  isSecret: flag,
};
const variable = z.pipe(camelCase, object(VALUE));
const input = z.pipe(
  camelCase,
  object({ ...VALUE, name: word, type: word, valueHint: word, variables: record(variable) }),
);
const KIND = { registryType: word, registryName: word };
const PACKAGE = z.pipe(
  camelCase,
  object({
    identifier: word,
    name: word,
    version: word,
    runtimeHint: word,
    environmentVariables: list(input),
    runtimeArguments: list(input),
    packageArguments: list(input),
  }),
);
const REMOTE = z.pipe(
  camelCase,
  object({ type: word, transportType: word, url: word, headers: list(input), variables: record(variable) }),
);
const SERVER = object({ name: word, packages: list(anyObject), remotes: list(anyObject) });

type Input = z.output<typeof input>;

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

function kindOf(item: Members): string {
  const { registryName = 'package', registryType = registryName } = read(
    z.pipe(camelCase, object(KIND)),
    item,
  );
  return registryType.normalize('NFKC').toLowerCase();
}

function ask({ description, choices = [], isSecret }: Input, name: string, variables: Variables): string {
  return variables.ask({
    name,
    description,
    choices: choices.length > 0 ? choices.map((value) => ({ value })) : undefined,
    secret: isSecret ?? isSecretName(name),
  });
}

/** Fills each `{name}` that the `variables` beside a text define. */
function fill(template: string, { variables: defined = {} }: Input, variables: Variables): string {
  return template.replaceAll(/\{([\w.-]+)\}/g, (whole, name: string) => {
    const known = Object.hasOwn(defined, name) && defined[name];
    return known ? (known.value ?? known.default ?? ask(known, name, variables)) : whole;
  });
}

/** Undefined for an input that is optional and has no value. */
function valueOf(given: Input, name: string, variables: Variables): string | undefined {
  const value = given.value ?? given.default;
  if (value !== undefined) return fill(value, given, variables);
  return given.isRequired ? ask(given, name, variables) : undefined;
}

function readNamed(inputs: Input[] = [], variables: Variables): Record<string, string> {
  const all = inputs.map(({ name = '', ...rest }) => ({ name, value: valueOf(rest, name, variables) }));
  const unset = all.filter(({ value }) => value === undefined).map(({ name }) => name);
  if (unset.length > 0) variables.warnings.add(`Optional and not set: ${unset.join(', ')}.`);
  return Object.fromEntries(all.flatMap(({ name, value }) => (value === undefined ? [] : [[name, value]])));
}

function readArguments(inputs: Input[] = [], variables: Variables): string[] {
  return inputs.flatMap((each, index) => {
    const option = each.type === 'named' ? each.name : undefined;
    const value = valueOf(
      each,
      each.valueHint ?? option?.replace(/^-+/, '') ?? `argument${index + 1}`,
      variables,
    );
    if (value !== undefined) return option === undefined ? [value] : [option, value];
    // A named argument that describes no value is a switch.
    return option !== undefined && !(each.description ?? each.format ?? each.choices) ? [option] : [];
  });
}

function readPackage(written: Members, variables: Variables): StdioConfig {
  const runner = RUNNERS.get(kindOf(written));
  if (!runner) throw new InspectorError(`Inspector cannot start a package of the type "${kindOf(written)}".`);
  if (isObject(written.transport) && declaredType(written.transport) !== 'stdio') {
    throw new InspectorError('This package listens on HTTP. Start it yourself, and add its URL.');
  }
  const item = read(PACKAGE, written);
  const identifier = item.identifier ?? item.name;
  if (identifier === undefined) throw new InspectorError('The package has no "identifier".');
  const version = /[:@][^/]*$/.test(identifier.slice(1)) ? undefined : item.version;
  const command = item.runtimeHint ?? runner.command;
  const env = readNamed(item.environmentVariables, variables);
  const runtime = readArguments(item.runtimeArguments, variables);
  const own = readArguments(item.packageArguments, variables);
  const opening = command === runner.command || runner === DOCKER ? runner.opening : [];
  const args = [
    ...opening,
    ...runtime.filter((each) => !opening.includes(each)),
    // A container sees only the variables that are named to it.
    ...(runner === DOCKER ? Object.keys(env).flatMap((name) => ['-e', name]) : []),
    version === undefined ? identifier : identifier + runner.versionMark + version,
    ...(command === 'dnx' && own.length > 0 ? ['--'] : []),
    ...own,
  ];
  return { type: 'stdio', command, args, env };
}

function readRemote(written: Members, variables: Variables): ServerConfig {
  const item = read(REMOTE, written);
  const type = (item.type ?? item.transportType)?.toLowerCase() === 'sse' ? 'sse' : 'http';
  return { type, url: fill(item.url ?? '', item, variables), headers: readNamed(item.headers, variables) };
}

/** The description in a server.json, or in the registry's answer about one. */
export function registryServer(top: Members): Members | undefined {
  const server = isObject(top.server) ? top.server : top;
  return Array.isArray(server.packages) || Array.isArray(server.remotes) ? server : undefined;
}

export function registryCandidates(server: Members, context: Context): Candidate[] {
  const { name: full, packages = [], remotes = [] } = read(SERVER, server);
  const base = full?.split('/').at(-1) || 'server';
  const ways = [
    ...packages.map((item) => ({ item, kind: kindOf(item), configOf: readPackage })),
    ...remotes.map((item) => ({ item, kind: 'remote', configOf: readRemote })),
  ];
  const taken = new Set<string>();
  return ways.map(({ item, kind, configOf }) => {
    const name = freeName(ways.length === 1 ? base : `${base}-${kind}`, taken);
    taken.add(name);
    const variables = new Variables(context);
    return { name, read: () => entryOf(configOf(item, variables), variables) };
  });
}
