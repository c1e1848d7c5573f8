import type { DeliveryMode } from '@inspector/api/events';
import { oneLine } from '@inspector/display/skill-text';
import { InspectorError } from '@inspector/errors/error';
import { compactJson } from '@inspector/json/format';
import { membersOf, objectText, parseJson } from '@inspector/json/text';
import type { FailOn } from '@inspector/protocol/severity';
import { problemText } from '../../one-shot/reporter.ts';
import { isUnread, printLine } from '../../terminal.ts';
import type { Answer } from '../front.ts';
import type { Remote } from '../project.ts';
import { call } from './calls.ts';
import { ready } from './ready.ts';
import { incompleteList } from './skills.ts';

export interface EventQuery {
  name: string;
  json?: string;
  pairs?: [string, string][];
  cursor?: string;
  maxEvents?: number;
}

export async function listEventTypes(remote: Remote): Promise<Answer> {
  await ready(remote);
  const { types, problem } = await remote.run('events.types', { follows: false });
  const lines = types.map(({ name, inputSchema = '{}', delivery, description }) => {
    const parameters = Object.keys(membersOf(membersOf(parseJson(inputSchema)).properties));
    return `${name}(${parameters.join(', ')}) [${delivery.join(', ')}]  ${oneLine(description)}`.trimEnd();
  });
  return {
    text: () => lines.join('\n') || 'The server lists no event types.',
    json: () => `{"result":{"events":[${types.map(({ text }) => text).join(',')}]}}`,
    error: incompleteList(problem),
  };
}

async function argumentsOf(
  remote: Remote,
  { name, json, pairs }: EventQuery,
  mode: DeliveryMode,
): Promise<string> {
  await ready(remote);
  const { text, warnings } = await remote.run('named.eventArguments', { name, mode, json, pairs });
  for (const warning of warnings) remote.front.note(`warning: ${warning}`);
  return compactJson(text);
}

export async function poll(remote: Remote, query: EventQuery, failOn: FailOn | undefined): Promise<Answer> {
  const json = objectText([
    ['name', JSON.stringify(query.name)],
    ['arguments', await argumentsOf(remote, query, 'poll')],
    ['cursor', JSON.stringify(query.cursor ?? null)],
    ['maxEvents', query.maxEvents?.toString()],
  ]);
  return call(remote, { method: 'events/poll', json }, failOn);
}

/** Prints a line of JSON for each event, and each kind of finding once. */
export async function stream(remote: Remote, query: EventQuery): Promise<void> {
  const { name, cursor, maxEvents = Infinity } = query;
  const given = await argumentsOf(remote, query, 'push');
  const subscription = await remote.run('named.openStream', { name, arguments: given, cursor });
  const reported = new Set<string>();
  for (let [from, left] = [0, maxEvents]; left > 0 && !isUnread(process.stdout);) {
    const { entries, reason } = await remote.run('named.nextEvents', { subscription, from });
    if (entries.length === 0) throw new InspectorError(`The stream has ended. ${reason ?? ''}`.trim());
    from += entries.length;
    const lines: string[] = [];
    for (const { text, note, findings } of entries) {
      if (lines.length === left) break;
      if (text === undefined) remote.front.note(`warning: ${note}`);
      else lines.push(compactJson(text));
      for (const found of findings) {
        if (!reported.has(found.rule)) remote.front.note(problemText(found));
        reported.add(found.rule);
      }
    }
    left -= lines.length;
    if (lines.length > 0) await printLine(lines.join('\n'));
  }
}
