// What a server does for its MCP Apps, and what the trace keeps of them.

import { InspectorError } from '@inspector/errors/error';
import type { Call } from '@inspector/client/call';
import { failureText } from '@inspector/transport/reply';
import { readAppResource, unreadableApp } from '@inspector/checks/apps';
import { type AppDocument, isVisibleTo, RELAYED_METHODS } from '@inspector/protocol/apps';
import type { AppEntry, OpenedApp } from '@inspector/api/apps';
import { type FindingId, isFindingId, type KnownFinding } from '@inspector/checks/findings/finding';
import { isRecord, parseJson } from '@inspector/json/text';
import { jsonText } from '../../input.ts';
import { pageOf, serverOperation } from '../../operation.ts';
import { unwrapTask } from '@inspector/protocol/task';
import { itemsWithMeta } from './app-lists.ts';
import type { Server } from '../../server.ts';
import * as z from 'zod';

/** Masks are not put back, or an app could have any secret of ours sent to its server by naming it. */
async function relay(server: Server, method: string, params: string | undefined): Promise<Call> {
  await server.connected();
  const asked = method === 'tools/call' ? parseJson(params ?? '') : undefined;
  const tool =
    isRecord(asked) && itemsWithMeta(server.lists.body('tools')).find(({ name }) => name === asked.name);
  if (tool && !isVisibleTo(tool, 'app')) {
    const name = JSON.stringify(tool.name);
    throw new InspectorError(`An app may not call ${name}, whose _meta.ui.visibility leaves out "app".`);
  }
  const call = server.call(method, params);
  server.trace.append({ type: 'app-relay', request: call.seq });
  return call;
}

async function readApp(
  server: Server,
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

function recordApp({ trace }: Server, app: string, entries: AppEntry[]): void {
  for (const entry of entries) {
    if ('finding' in entry) trace.addFinding(entry.finding);
    else if ('text' in entry) trace.append({ type: 'app-message', app, ...entry }, parseJson(entry.text));
    else {
      for (const { seq } of trace.ledger.apps.unanswered(app))
        trace.append({ type: 'abandon', request: seq, outcome: 'lost', reason: 'The app was closed.' });
    }
  }
}

const finding = z.object({
  rule: z.custom<FindingId>(isFindingId),
  severity: z.enum(['error', 'warning', 'info']),
  message: z.string(),
  where: z.string(),
  fix: z.string(),
});
const entry = z.union([
  z.object({ dir: z.enum(['in', 'out']), text: z.string() }),
  z.object({ finding }),
  z.object({ closed: z.literal(true) }),
]);

export const appOperations = {
  /** Reads a UI resource, and prepares a sandbox for it. */
  'apps.open': serverOperation({
    input: z.object({ uri: z.string().startsWith('ui://') }),
    async run(server, { uri }, context): Promise<OpenedApp> {
      const { document, ...read } = await readApp(server, uri);
      if (!document) return read;
      return { ...read, app: { ...document, ...(await pageOf(context).openSandbox(document.csp)) } };
    },
  }),

  /** Takes an app's request to its server. */
  'apps.relay': serverOperation({
    input: z.object({ method: z.enum(RELAYED_METHODS), params: jsonText.optional() }),
    run: async (server, { method, params }) => ({ seq: (await relay(server, method, params)).seq }),
  }),

  /** What the page saw of an app, for the trace. */
  'apps.record': serverOperation({
    input: z.object({ app: z.uuid(), entries: z.array(entry) }),
    run: (server, { app, entries }) => recordApp(server, app, entries),
  }),
};
