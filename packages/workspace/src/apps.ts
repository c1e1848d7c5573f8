// What a server does for its MCP Apps, and what the trace keeps of them.

import { InspectorError } from '@inspector/errors/error';
import type { Call } from '@inspector/client/call';
import { failureText } from '@inspector/transport/reply';
import { readAppResource, unreadableApp } from '@inspector/checks/apps';
import { type AppDocument, isVisibleTo } from '@inspector/protocol/apps';
import type { AppEntry } from '@inspector/api/apps';
import { isRecord, parseJson } from '@inspector/json/text';
import { WORKING_METHODS } from '@inspector/protocol/constants';
import { unwrapTask } from '@inspector/protocol/task';
import type { KnownFinding } from '@inspector/checks/findings/finding';
import { itemsWithMeta } from './app-lists.ts';
import type { ManagedServer } from './managed-server.ts';

/** Masks are not put back, or an app could have any secret of ours sent to its server by naming it. */
export async function relay(
  server: ManagedServer,
  method: string,
  params: string | undefined,
): Promise<Call> {
  const connection = await server.connected();
  const asked = method === 'tools/call' ? parseJson(params ?? '') : undefined;
  const tool =
    isRecord(asked) && itemsWithMeta(server.lists.body('tools')).find(({ name }) => name === asked.name);
  if (tool && !isVisibleTo(tool, 'app')) {
    const name = JSON.stringify(tool.name);
    throw new InspectorError(`An app may not call ${name}, whose _meta.ui.visibility leaves out "app".`);
  }
  const call = connection.call(method, params, WORKING_METHODS.has(method) ? { onProgress: () => {} } : {});
  server.trace.append({ type: 'app-relay', request: call.seq });
  return call;
}

export async function readApp(
  server: ManagedServer,
  uri: string,
): Promise<{ row: number; findings: KnownFinding[]; document?: AppDocument }> {
  const { secrets } = server.trace;
  const { seq, reply } = await relay(server, 'resources/read', JSON.stringify({ uri }));
  const answer = await reply;
  const response = 'result' in answer ? parseJson(secrets.mask(unwrapTask(answer.text))) : undefined;
  const listed = itemsWithMeta(server.lists.body('resources')).find((resource) => resource.uri === uri);
  const read =
    'result' in answer
      ? readAppResource(uri, isRecord(response) ? response.result : undefined, listed)
      : { findings: [unreadableApp(uri, secrets.mask(failureText(answer)))] };
  for (const finding of read.findings) server.trace.addFinding(finding, seq);
  return { row: seq, ...read };
}

export function recordApp({ trace }: ManagedServer, app: string, entries: AppEntry[]): void {
  for (const entry of entries) {
    if ('finding' in entry) trace.addFinding(entry.finding);
    else if ('text' in entry) trace.append({ type: 'app-message', app, ...entry }, parseJson(entry.text));
    else {
      for (const { seq } of trace.ledger.apps.unanswered(app))
        trace.append({ type: 'abandon', request: seq, outcome: 'lost', reason: 'The app was closed.' });
    }
  }
}
