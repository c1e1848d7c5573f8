// An app's request, taken to its server by the backend.

import type { ServerView } from '@inspector/api/views';
import { OUTCOME_LABELS, type Progress, type Row, wholeCall } from '@inspector/events/row';
import { isRecord, parseJson } from '@inspector/json/text';
import { unwrapTask } from '@inspector/protocol/task';
import type { InputOf } from '@inspector/workspace/operations';
import { type JSONRPCRequest, ProtocolError, ProtocolErrorCode } from '@modelcontextprotocol/client';
import { call, fetchBody } from '../api/client.ts';
import { workspaceStore } from '../api/workspace.ts';
import { consentToTools } from '../calls/consent.tsx';

const viewOf = (server: string): ServerView | undefined =>
  workspaceStore.get()?.servers.find(({ id }) => id === server);
const revisionOf = (server: string): number | undefined => viewOf(server)?.trace.revision;

function traceMoves(server: string, from: number | undefined): Promise<void> {
  return new Promise((resolve) => {
    const check = (): void => {
      if (revisionOf(server) === from) return;
      stop();
      resolve();
    };
    const stop = workspaceStore.subscribe(check);
    check();
  });
}

/** Follows the trace, since a few requests held open would take all the connections that a browser allows. */
async function ending(server: string, seq: number, onProgress: (progress: Progress) => void): Promise<Row> {
  for (let reported: number | undefined; ;) {
    const revision = revisionOf(server);
    const row = wholeCall((await call('trace.row', { server, seq })).row);
    if (row.outcome !== 'pending') return row;
    if (row.progress && row.progress.progress !== reported) onProgress(row.progress);
    reported = row.progress?.progress;
    await traceMoves(server, revision);
  }
}

/** The result in a response, as the value that a frame can be sent. Throws the error in it. */
export function resultOf(response: string): Record<string, unknown> {
  const value = parseJson(unwrapTask(response));
  const { result, error } = isRecord(value) ? value : {};
  if (isRecord(error)) {
    const code = typeof error.code === 'number' ? error.code : ProtocolErrorCode.InternalError;
    throw new ProtocolError(code, String(error.message), error.data);
  }
  if (!isRecord(result)) throw new Error("The server's response holds no result.");
  return result;
}

export const whyUnanswered = ({ outcome = 'lost', reason }: Row): string => reason ?? OUTCOME_LABELS[outcome];

export async function sendToServer(
  server: string,
  method: InputOf<'apps.relay'>['method'],
  params: JSONRPCRequest['params'],
  signal: AbortSignal,
): Promise<number> {
  const view = viewOf(server);
  if (view && method === 'tools/call') {
    if (!(await consentToTools(view, [params?.name]))) throw new Error('The user did not allow this call.');
    signal.throwIfAborted();
  }
  return (await call('apps.relay', { server, method, params: JSON.stringify(params) })).seq;
}

export async function responseTo(
  server: string,
  seq: number,
  signal: AbortSignal,
  onProgress: (progress: Progress) => void,
): Promise<Record<string, unknown>> {
  const cancel = (): void => void call('calls.cancel', { server, seq }).catch(() => {});
  if (signal.aborted) cancel();
  signal.addEventListener('abort', cancel);
  const row = await ending(server, seq, onProgress);
  signal.removeEventListener('abort', cancel);
  if (row.response === undefined || row.late) throw new Error(whyUnanswered(row));
  return resultOf(await (await fetchBody(server, row.response)).text());
}
