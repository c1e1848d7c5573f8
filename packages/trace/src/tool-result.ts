import type { Entry } from '@inspector/events/ledger';
import type { Row } from '@inspector/events/row';
import { isRecord } from '@inspector/json/text';

/** The result of a tool that a message carries, as its own or as a task's. `call` is the first row of its call. */
export function toolResultIn(
  { envelope, request }: Entry,
  call: Row,
): { tool: unknown; result: Record<string, unknown>; path: string[] } | undefined {
  if (envelope?.kind !== 'response' && envelope?.kind !== 'notification') return undefined;
  const [method, body, member] =
    envelope.kind === 'response'
      ? [request?.method, envelope.result, 'result']
      : [envelope.method, envelope.params, 'params'];
  if (!isRecord(body)) return undefined;
  if (method === 'tools/call') return { tool: request?.params.name, result: body, path: [member] };
  if (method === 'tasks/result') return { tool: call.name, result: body, path: [member] };
  const isWrapped =
    (method === 'tasks/get' || method === 'notifications/tasks') && body.status === 'completed';
  return isWrapped && isRecord(body.result)
    ? { tool: call.name, result: body.result, path: [member, 'result'] }
    : undefined;
}
