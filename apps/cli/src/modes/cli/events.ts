// The methods of the Events extension.

import { EventSubscription } from '@inspector/client/subscriptions/event-subscription';
import { type InspectorError, toInspectorError } from '@inspector/errors/error';
import { compactJson } from '@inspector/json/format';
import { entriesOf, parseJson, textAt } from '@inspector/json/text';
import { STREAM_METHOD } from '@inspector/protocol/constants';
import { typedArguments, unknownParameters } from '@inspector/workspace/features/calls/tool-call';
import { findEventType, listEventTypes, requireEvents } from '@inspector/workspace/features/events/types';
import { problemText } from '../../one-shot/reporter.ts';
import type { Session } from '../../one-shot/session.ts';
import { isUnread, visible, write } from '../../terminal.ts';
import { type Answer, extend, type Request } from './request.ts';

/** A stream usually ends by Ctrl-C, after which nothing is reported. So each kind of finding is, when it first comes. */
function reportFindings({ server: { trace }, reporter }: Session, reported: Set<string>): () => void {
  return trace.findings.subscribe((row) => {
    for (const found of trace.findings.of(row)) {
      if (reported.has(found.rule)) continue;
      reported.add(found.rule);
      reporter.note(problemText(found));
    }
  });
}

/** Prints a line for each event, until the limit, Ctrl-C or the end of the subscription. */
async function stream(session: Session, { params, maxEvents = Infinity }: Request): Promise<Answer> {
  const { server, reporter, signal } = session;
  const { stdout } = process;
  const given = parseJson(params.get('cursor') ?? 'null');
  const reported = new Set<string>();
  const stopReporting = reportFindings(session, reported);
  let lines: string[] = [];
  let written = Promise.resolve();
  let unwritten: InspectorError | undefined;
  let count = 0;
  reporter.stopWaiting();
  const error = await new Promise<InspectorError | undefined>((resolve) => {
    async function flush(): Promise<void> {
      const text = `${lines.join('\n')}\n`;
      lines = [];
      await write(stdout, stdout.isTTY ? visible(text) : text).catch((thrown: unknown) => {
        unwritten ??= toInspectorError(thrown);
      });
      // The reader has had enough, as `head` does.
      if (unwritten ?? isUnread(stdout)) subscription.stop('Nobody reads the events.');
    }
    const subscription = new EventSubscription(
      server.connection,
      { mode: 'push', params, cursor: typeof given === 'string' ? given : null },
      {
        event({ text }) {
          // A flood costs one write for each chunk that was read.
          if (lines.push(compactJson(textAt(text, ['params']) ?? '{}')) === 1) written = written.then(flush);
          if (++count >= maxEvents) subscription.stop('--max-events was reached.');
        },
        note: (text) => reporter.warn(text),
        ended: resolve,
      },
    );
    signal.addEventListener('abort', () => subscription.stop(String(signal.reason)));
  });
  stopReporting();
  await written;
  return { error: unwritten ?? error, reported };
}

/** `send` sends the request once, as it is. */
export async function askEvents(
  session: Session,
  request: Request,
  send: () => Promise<Answer>,
): Promise<Answer> {
  const { server, reporter } = session;
  const { method, params, event, lookupParams = '{}' } = request;
  if (!request.verbatim) requireEvents(server);
  if (method === 'events/list') return listEventTypes(server, params);
  const isStream = method === STREAM_METHOD;
  if (event) {
    const type = await findEventType(server, event.name, isStream ? 'push' : 'poll', entriesOf(lookupParams));
    const schema = parseJson(type.inputSchema ?? '{}');
    for (const warning of unknownParameters(event.name, schema, [...event.typed.keys()]))
      reporter.warn(warning);
    extend(params, 'arguments', typedArguments(schema, event.typed));
    if (!params.has('cursor')) params.set('cursor', 'null');
  } else {
    // With only --params the type is still needed, for its headers and to check its events. A failure stops nothing.
    await listEventTypes(server, entriesOf(lookupParams));
  }
  if (isStream) return stream(session, request);
  if (request.maxEvents !== undefined) params.set('maxEvents', String(request.maxEvents));
  return send();
}
