// What is connected.

import type { NamedServer, NamedStatus } from '@inspector/api/named';
import { clipped, durationWords, plural } from '@inspector/display/format';
import { KINDS } from '@inspector/display/kinds';
import { oneLine } from '@inspector/display/table';
import { InspectorError } from '@inspector/errors/error';
import { parseJson } from '@inspector/json/text';
import { LIST_KINDS } from '@inspector/protocol/constants';
import { stringAt } from '@inspector/protocol/input';
import { type Answer, plainAnswer } from '../front.ts';
import { isObserved, isOurs, lossText, placeOf, type Project, type Remote, silenceText } from '../project.ts';

const MAX_LINE_LENGTH = 300;

/** One entry of `inspector @`. */
interface Entry {
  name: string;
  state:
    | 'connected'
    | 'connecting'
    | 'disconnected'
    | 'failed'
    | 'not answering'
    | 'ended'
    | 'tap'
    | 'unknown';
  /** Why it is not connected. */
  reason?: string;
  lines?: string[];
  [fact: string]: unknown;
}

function entryOf(remote: Remote, view: NamedStatus): Entry {
  const { name, source, target, cwd, pid, status, silence, counts, problems, watch, notices, questions } =
    view;
  const { record, idleSeconds } = remote.instance;
  const handshake = status.state === 'connected' ? status.greeting : undefined;
  const info = handshake?.serverInfoJson ?? '{}';
  const facts = [
    [stringAt(info, 'name'), stringAt(info, 'version')].join(' ').trim(),
    handshake && `protocol ${handshake.protocolVersion}`,
    pid !== undefined && `process ${pid}`,
    ...LIST_KINDS.map(
      (kind) => handshake && counts[kind] !== undefined && plural(counts[kind], KINDS[kind].noun),
    ),
  ];
  const idle =
    idleSeconds === undefined ? '' : `, which ends after ${durationWords(idleSeconds)} without use`;
  const lines = [
    `${isObserved(view) ? `A ${source} of ` : ''}${target}${cwd === undefined ? '' : ` (in ${cwd})`}`,
    facts.filter(Boolean).join(', '),
    ...problems,
    ...notices,
    watch !== undefined && `Restarts when files change in ${watch}`,
    `Held by ${placeOf(record)}${idle}`,
    ...questions
      .slice(0, 3)
      .map(({ id, call, row }) => `Question ${id} waits for an answer: ${remote.hints.show(call ?? row)}`),
  ];
  return {
    name,
    state: silence === undefined ? status.state : 'not answering',
    reason: status.state === 'failed' ? status.failure.message : silence,
    lines: lines.filter((line) => line !== false && line !== '') as string[],
    source,
    target,
    cwd,
    pid,
    serverInfo: handshake && parseJson(info),
    protocolVersion: handshake?.protocolVersion,
    counts,
    problems,
    watch,
    notices,
    questions: questions.map(({ id }) => id),
    inspector: { kind: record.kind, pid: record.pid, idleSeconds },
  };
}

function entryText({ name, state, reason, lines = [] }: Entry, said = state as string): string {
  const all = [`@${name}: ${said}`, ...(reason === undefined ? [] : [reason]), ...lines];
  return all.map((line) => clipped(oneLine(line), MAX_LINE_LENGTH)).join('\n  ');
}

const dataOf = ({ lines: _lines, ...facts }: Entry): object => facts;

/** `said` stands in place of the state. */
export function statusAnswer(remote: Remote, view: NamedStatus, said?: string, more: string[] = []): Answer {
  const entry = entryOf(remote, view);
  return plainAnswer([entryText(entry, said), ...more].join('\n'), dataOf(entry));
}

/** Of one server. It fails unless that is connected, so that a script can ask. */
export async function status(remote: Remote): Promise<Answer> {
  const view = await remote.run('named.status', { pings: true });
  const instructions = view.status.state === 'connected' ? view.status.greeting.instructions : undefined;
  const answer = statusAnswer(
    remote,
    view,
    undefined,
    instructions ? [`Instructions:\n${instructions}`] : [],
  );
  const { state } = entryOf(remote, view);
  const error = new InspectorError(`${remote.label} is not connected.`, { code: 'unreachable' });
  return state === 'connected' ? answer : { ...answer, error };
}

async function entriesOf(project: Project, isAllowed?: (server: NamedServer) => boolean): Promise<Entry[]> {
  const entries: Entry[] = [];
  const taps = new Set<string>();
  for (const remote of project.servers()) {
    const { server, instance } = remote;
    const { name } = server;
    // Every Inspector shows every tap.
    if (!server.isActive || isAllowed?.(server) === false || (isObserved(server) && taps.has(name))) continue;
    if (isObserved(server)) taps.add(name);
    if (isOurs(instance)) entries.push(entryOf(remote, await remote.run('named.status', { pings: true })));
    else entries.push({ name, state: 'unknown', reason: remote.versionText });
  }
  if (!isAllowed && !project.running.some(isOurs)) {
    const { tapFiles } = await import('@inspector/workspace/features/recordings/saved');
    for (const [name, { isLive }] of await tapFiles())
      if (isLive && !taps.has(name))
        entries.push({ name, state: 'tap', source: 'tap', lines: ['It runs, and can be read'] });
  }
  for (const record of project.silent)
    for (const { name } of record.servers)
      entries.push({ name, state: 'unknown', reason: silenceText(record) });
  for (const record of project.gone)
    for (const { name } of record.servers)
      entries.push({
        name,
        state: 'ended',
        reason: lossText(record, name),
        lines: [`To forget it: ${project.front.hintsFor(name).stop}`],
      });
  return entries;
}

export async function statusOfAll(
  project: Project,
  isAllowed?: (server: NamedServer) => boolean,
): Promise<Answer> {
  const entries = await entriesOf(project, isAllowed);
  const none = `Nothing is connected in ${project.folder}. ${project.front.hintsFor('NAME').connect}`;
  const text = entries.map((entry) => entryText(entry)).join('\n') || none;
  const notes = project.silent.filter(({ servers }) => servers.length === 0).map(silenceText);
  return { ...plainAnswer(text, { project: project.folder, connections: entries.map(dataOf) }), notes };
}
