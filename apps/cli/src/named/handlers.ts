// From the words of each command to its action. Only those of a call are loaded at once.

import { didYouMean } from '@inspector/display/suggest';
import { InspectorError } from '@inspector/errors/error';
import { readCount, readVerification } from '../arguments/extensions.ts';
import type { Invocation } from '../arguments/mode.ts';
import { answer, call, cancel, type Request, showRow } from './actions/calls.ts';
import type { EventQuery } from './actions/events.ts';
import type { ListQuery } from './actions/lists.ts';
import { type CommandName, COMMANDS } from './commands.ts';
import { type Answer, plainAnswer } from './front.ts';
import { locate } from './locate.ts';
import { readValues, usageError, wholeNumber } from './operands.ts';
import type { Project, Remote } from './project.ts';

export interface Command extends Invocation {
  name: string;
  /** Usage errors are found before this is asked for. */
  project(this: void): Promise<Project>;
}

/** Resolves with nothing if it has printed its own output. */
type Handler = (command: Command) => Promise<Answer | undefined>;

const remoteOf = async ({ project, name }: Command): Promise<Remote> => locate(await project(), name);

function refuseMore({ mode }: Command, [extra]: string[]): void {
  if (extra !== undefined) throw usageError(mode, `Unexpected argument '${extra}'.`);
}

function first({ mode, target: [word, ...rest] }: Command): [string, string[]] {
  if (word === undefined) throw usageError(mode, `${mode.command} needs ${mode.usage.split(' ')[0]}.`);
  return [word, rest];
}

function only(command: Command): string {
  const [word, rest] = first(command);
  refuseMore(command, rest);
  return word;
}

function plain(command: Command): Promise<Remote> {
  refuseMore(command, command.target);
  return remoteOf(command);
}

const send = async (command: Command, request: Request): Promise<Answer> =>
  call(await remoteOf(command), request, command.flags.get('--fail-on'));

const named =
  (method: string): Handler =>
  async (command) => {
    const [name, rest] = first(command);
    const asTask = command.flags.has('--as-task') || undefined;
    return send(command, { method, name, asTask, ...(await readValues(command.mode, rest)) });
  };

const listing =
  (what: ListQuery['what']): Handler =>
  async (command) =>
    (await import('./actions/lists.ts')).list(await remoteOf(command), {
      what,
      words: command.target.join(' '),
    });

async function eventQuery(command: Command): Promise<EventQuery> {
  const { flags, mode } = command;
  const [name, rest] = first(command);
  const maxEvents = readCount(flags, '--max-events');
  return { name, cursor: flags.get('--cursor'), maxEvents, ...(await readValues(mode, rest)) };
}

const ACTIONS = ['accept', 'decline', 'cancel'] as const;

export const HANDLERS: Record<CommandName, Handler> = {
  connect: async (command) =>
    (await import('./actions/connect.ts')).connect(await command.project(), command.name, command),
  tools: listing('tools'),
  resources: listing('resources'),
  prompts: listing('prompts'),
  call: named('tools/call'),
  prompt: named('prompts/get'),
  read: (command) =>
    send(command, { method: 'resources/read', json: JSON.stringify({ uri: only(command) }) }),

  async describe(command) {
    const name = only(command);
    return (await import('./actions/lists.ts')).describe(await remoteOf(command), name);
  },

  async skills(command) {
    const [uri, ...rest] = command.target;
    refuseMore(command, rest);
    const verification = readVerification(command.flags);
    const { listSkills, verifySkills } = await import('./actions/skills.ts');
    const remote = await remoteOf(command);
    return verification ? verifySkills(remote, uri, verification.requiresDigests) : listSkills(remote, uri);
  },

  events: async (command) => (await import('./actions/events.ts')).listEventTypes(await plain(command)),

  async poll(command) {
    const query = await eventQuery(command);
    return (await import('./actions/events.ts')).poll(
      await remoteOf(command),
      query,
      command.flags.get('--fail-on'),
    );
  },

  async stream(command) {
    const query = await eventQuery(command);
    await (await import('./actions/events.ts')).stream(await remoteOf(command), query);
    return undefined;
  },

  async send(command) {
    const [method, rest] = first(command);
    const { json, pairs = [] } = await readValues(command.mode, rest);
    if (pairs.length > 0) throw usageError(command.mode, 'send takes its params as one JSON object.');
    return send(command, { method, json });
  },

  async log(command) {
    const since = command.flags.get('--since');
    const query = {
      filter: command.flags.get('--filter'),
      since: since === undefined ? undefined : wholeNumber(command.mode, since, '--since'),
      follows: command.flags.has('--follow'),
    };
    await (await import('./print-log.ts')).printLog(await plain(command), query);
    return undefined;
  },

  async show(command) {
    const { flags, mode } = command;
    const row = wholeNumber(mode, only(command), 'ROW');
    if (!flags.has('--part') && !flags.has('--output'))
      return showRow(await remoteOf(command), row, flags.get('--fail-on'));
    return (await import('./save-part.ts')).savePart(await remoteOf(command), row, flags);
  },

  async answer(command) {
    const [word, rest] = first(command);
    const action = ACTIONS.find((each) => each === rest[0]);
    const values = rest.slice(action ? 1 : 0);
    if (word === 'sign-in' || (action && action !== 'accept')) refuseMore(command, values);
    if (word === 'sign-in')
      return (await import('./actions/lifecycle.ts')).awaitSignIn(
        await remoteOf(command),
        (action ?? 'accept') !== 'accept',
      );
    const id = wholeNumber(command.mode, word, 'ID');
    if (rest.length === 0)
      throw usageError(command.mode, 'answer needs values, or accept, decline or cancel.');
    const given = { action, ...(await readValues(command.mode, values)) };
    return answer(await remoteOf(command), id, given, command.flags.get('--fail-on'));
  },

  async cancel(command) {
    const row = wholeNumber(command.mode, only(command), 'ROW');
    return cancel(await remoteOf(command), row);
  },

  restart: async (command) => (await import('./actions/lifecycle.ts')).restart(await plain(command)),
  check: async (command) =>
    (await import('./actions/checks.ts')).check(await plain(command), command.flags.get('--fail-on')),

  async test(command) {
    const [file, names] = [only(command), command.flags.all('--only')];
    return (await import('./actions/checks.ts')).test(
      await remoteOf(command),
      file,
      names.length > 0 ? names : undefined,
    );
  },

  async open(command) {
    const remote = await plain(command);
    const url = await remote.run('named.open', {});
    if (remote.front.terminal) await (await import('../browser.ts')).openBrowser(url);
    return plainAnswer(url, { url });
  },

  async stop(command) {
    refuseMore(command, command.target);
    return (await import('./actions/lifecycle.ts')).stop(await command.project(), command.name);
  },

  async status(command) {
    const [word] = command.target;
    const names = COMMANDS.map((mode) => mode.command ?? '');
    if (word !== undefined && names.includes(word))
      throw new InspectorError(`Put '${word}' right after the name, and its options after that.`);
    if (word !== undefined)
      throw new InspectorError(`There is no command '${word}'.`, {
        hint: didYouMean(word, names) ?? `The commands: ${names.join(', ')}`,
      });
    const { status, statusOfAll } = await import('./actions/status.ts');
    return command.name === '' ? statusOfAll(await command.project()) : status(await remoteOf(command));
  },
};
