// What to ask, as far as the options alone can tell. Every JSON value here is exact text.

import { InspectorError } from '@inspector/errors/error';
import { entriesOf, kindAt, objectText, parseJson, unquote } from '@inspector/json/text';
import { LISTS } from '@inspector/protocol/constants';
import { readCount, readVerification } from '../../arguments/extensions.ts';
import type { Flag, Flags } from '../../arguments/flags.ts';
import { jsonObject } from '../../arguments/json-object.ts';
import { METHODS } from './method-names.ts';
import { appInfoWanted } from '../../official/options.ts';
import { readAnswers, type Answers } from '../../one-shot/answers.ts';

export type Members = Map<string | number, string>;

export interface Request {
  method: string;
  /** `--params`, with what the other options add. */
  params: Members;
  /** `--params` was given, so the request is sent whatever the server declares. */
  verbatim: boolean;
  /** The params of the lists that are fetched along the way. */
  lookupParams: string | undefined;
  warnings: string[];
  isStrict: boolean;
  /** A list is printed with one line for each item. */
  isShort: boolean;
  /** The tool whose definition is wanted. Nothing is sent for it but `tools/list`. */
  described?: string;
  asTask?: true;
  answers: Answers;
  appInfo?: ReturnType<typeof appInfoWanted>;
  /** The tool to look up, and the `--tool-arg` values that wait for its schema. */
  tool?: { name: string; typed: Map<string, string> };
  /** The same for an event type and `--event-arg`. */
  event?: Request['tool'];
  maxEvents?: number;
  verification?: ReturnType<typeof readVerification>;
}

const SUBSCRIPTION: { required: Flag; optional: Flag[] } = {
  required: '--event-name',
  optional: ['--event-arg', '--cursor', '--max-events'],
};

/** The options that only some methods read, with the one that each requires. */
const OWN_OPTIONS = new Map<string, { required?: Flag; optional?: Flag[] }>([
  [
    'tools/call',
    { required: '--tool-name', optional: ['--tool-arg', '--tool-args-json', '--tool-metadata', '--as-task'] },
  ],
  ['tools/describe', { required: '--tool-name' }],
  ['resources/read', { required: '--uri' }],
  ['prompts/get', { required: '--prompt-name', optional: ['--prompt-args'] }],
  ['logging/setLevel', { required: '--log-level' }],
  ['skills/list', { optional: ['--cursor'] }],
  ['skills/get', { required: '--uri' }],
  ['resources/directory/read', { required: '--uri', optional: ['--cursor'] }],
  ['events/list', { optional: ['--cursor'] }],
  ['events/poll', SUBSCRIPTION],
  ['events/stream', SUBSCRIPTION],
  ...Object.values(LISTS).map(({ method }): [string, { optional: Flag[] }] => [
    method,
    { optional: ['--cursor'] },
  ]),
]);

function optionsReadBy(method: string): Flag[] {
  if (!METHODS.includes(method)) return ['--uri', '--cursor'];
  const { required, optional = [] } = OWN_OPTIONS.get(method) ?? {};
  return required ? [required, ...optional] : optional;
}

function unusedOptionWarnings(flags: Flags, method: string): string[] {
  const all = new Set([...OWN_OPTIONS.keys()].flatMap(optionsReadBy));
  const unused = [...all].filter((flag) => flags.has(flag) && !optionsReadBy(method).includes(flag));
  return unused.map((flag) => `${flag} has no effect on ${method}.`);
}

export function paramsText(members: Members): string | undefined {
  return members.size > 0 ? objectText(members) : undefined;
}

const jsonOrString = (typed: string): string =>
  parseJson(typed) === undefined ? JSON.stringify(typed) : typed.trim();
const stringOnly = (typed: string): string =>
  JSON.stringify(typeof parseJson(typed) === 'string' ? unquote(typed.trim()) : typed);

function pairMembers(flags: Flags, flag: Flag, read: (typed: string) => string): [string, string][] {
  return Array.from(flags.pairs(flag), ([key, typed]) => [key, read(typed)]);
}

/** Adds to the object at `key`, which is made if it is not there. */
export function extend(params: Members, key: string, added: [string, string][]): void {
  if (added.length === 0 && params.has(key)) return;
  const given = params.get(key) ?? '{}';
  if (kindAt(given) !== 'object')
    throw new InspectorError(`"${key}" in --params must be an object, because other options add to it.`);
  params.set(key, objectText(new Map([...entriesOf(given), ...added])));
}

export function readRequest(flags: Flags, method: string): Request {
  const given = jsonObject(flags, '--params');
  const required = OWN_OPTIONS.get(method)?.required;
  if (required && !flags.has(required) && given === undefined)
    throw new InspectorError(`${method} needs ${required}.`);
  if (method === 'initialize' && given !== undefined) {
    throw new InspectorError('initialize takes no --params.', {
      hint: 'Use --protocol-version or --protocol-era.',
    });
  }

  if (flags.has('--strict') && (method !== 'tools/list' || flags.has('--app-info')))
    throw new InspectorError('--strict works only with --method tools/list, without --app-info.');
  const verification = readVerification(flags);
  if (verification && method !== 'skills/list' && method !== 'skills/get')
    throw new InspectorError('--verify works only with --method skills/list or skills/get.');
  if ((verification || method === 'events/stream') && flags.has('--output'))
    throw new InspectorError(
      `${verification ? '--verify' : method} prints lines of JSON, so it takes no --output. Redirect stdout.`,
    );
  const params: Members = new Map(entriesOf(given ?? '{}'));
  const setString = (key: string, flag: Flag): void => {
    if (flags.has(flag) && optionsReadBy(method).includes(flag))
      params.set(key, JSON.stringify(flags.get(flag)));
  };
  const meta = pairMembers(flags, '--metadata', jsonOrString);
  const lookupParams = meta.length > 0 ? objectText([['_meta', objectText(meta)]]) : undefined;
  const request: Request = {
    method,
    params,
    verbatim: given !== undefined,
    lookupParams,
    warnings: unusedOptionWarnings(flags, method),
    appInfo: appInfoWanted(flags, method),
    isStrict: flags.has('--strict'),
    isShort: flags.get('--format') === 'short',
    described: method === 'tools/describe' && given === undefined ? flags.get('--tool-name') : undefined,
    asTask: flags.has('--as-task') || undefined,
    answers: readAnswers(flags),
    maxEvents: readCount(flags, '--max-events'),
    verification,
  };

  if (method === 'tools/call') {
    const name = flags.get('--tool-name');
    const json = jsonObject(flags, '--tool-args-json');
    if (flags.has('--tool-arg') && (json !== undefined || name === undefined)) {
      throw new InspectorError('--tool-arg needs --tool-name, and cannot be combined with --tool-args-json.');
    }
    setString('name', '--tool-name');
    if (json !== undefined) params.set('arguments', json);
    if (name !== undefined) {
      extend(params, 'arguments', []);
      request.tool = { name, typed: flags.pairs('--tool-arg') };
    }
    meta.push(...pairMembers(flags, '--tool-metadata', jsonOrString));
  } else if (method === 'prompts/get') {
    setString('name', '--prompt-name');
    if (flags.has('--prompt-name') || flags.has('--prompt-args')) {
      extend(params, 'arguments', pairMembers(flags, '--prompt-args', stringOnly));
    }
  } else if (required === '--event-name') {
    const name = flags.get('--event-name');
    if (name === undefined && flags.has('--event-arg'))
      throw new InspectorError('--event-arg needs --event-name.');
    setString('name', '--event-name');
    if (name !== undefined) request.event = { name, typed: flags.pairs('--event-arg') };
  }
  setString('level', '--log-level');
  setString('uri', '--uri');
  setString('cursor', '--cursor');
  if (meta.length > 0) extend(params, '_meta', meta);
  return request;
}

/** Both are present where a failure leaves something to show. */
export interface Answer {
  resultJson?: string;
  /** For reading, in place of the JSON. */
  text?: string;
  /** What is said of tools' apps, one JSON object for each. */
  apps?: string[];
  error?: InspectorError;
  /** The rules whose first finding has been printed already. */
  reported?: ReadonlySet<string>;
}
