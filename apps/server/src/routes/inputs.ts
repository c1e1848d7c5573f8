import { InspectorError } from '@inspector/errors/error';
import { failureText } from '@inspector/transport/reply';
import { listTasks } from '@inspector/client/listing';
import type { PendingInput } from '@inspector/protocol/input';
import type { ManagedServer } from '@inspector/workspace/managed-server';
import { unmaskedText } from '@inspector/workspace/unmask';
import * as z from 'zod';
import { jsonText } from './calls.ts';
import type { AddRoute } from './scope.ts';

const MAX_TASKS_SHOWN = 1000;

const inputParams = z.object({ input: z.coerce.number().int() });
const answerInput = z.union([
  z.object({ result: jsonText }),
  z.object({ error: z.object({ code: z.int(), message: z.string() }) }),
]);

export function inputAt({ connection }: ManagedServer, params: unknown): PendingInput {
  const { input: wanted } = inputParams.parse(params);
  const input = connection.inputs.pending().find(({ id }) => id === wanted);
  if (!input) throw new InspectorError('The server no longer waits for this answer.', { code: 'not_found' });
  return input;
}

export function registerInputRoutes(route: AddRoute): void {
  route('GET', '/inputs/:input', (server, { params }) => inputAt(server, params));

  route('POST', '/inputs/:input', (server, { params, body }) => {
    const answer = answerInput.parse(body);
    server.connection.inputs.answer(
      inputAt(server, params).id,
      'result' in answer ? { result: unmaskedText(answer.result, server.trace.secrets) } : answer,
    );
  });

  route('GET', '/tasks', ({ trace }) => ({ tasks: trace.ledger.followUps.tasks.slice(-MAX_TASKS_SHOWN) }));

  route('POST', '/tasks/list', async (server) => {
    const failed = await listTasks(await server.connected());
    if (failed) throw new InspectorError(`tasks/list failed: ${failureText(failed)}`);
  });
}
