// What a server asks of the user, and its tasks.

import { listTasks } from '@inspector/client/listing';
import { InspectorError } from '@inspector/errors/error';
import type { PendingInput } from '@inspector/protocol/input';
import { failureText } from '@inspector/transport/reply';
import { jsonText, unmaskedText } from '../../input.ts';
import { serverOperation } from '../../operation.ts';
import type { Server } from '../../server.ts';
import * as z from 'zod';

const MAX_TASKS_SHOWN = 1000;

export const inputId = z.object({ input: z.int() });
const answer = z.union([
  z.object({ result: jsonText }),
  z.object({ error: z.object({ code: z.int(), message: z.string() }) }),
]);

export function pendingInput({ connection }: Server, wanted: number): PendingInput {
  const input = connection.inputs.pending().find(({ id }) => id === wanted);
  if (!input) throw new InspectorError('The server no longer waits for this answer.', { code: 'not_found' });
  return input;
}

export const inputOperations = {
  'inputs.get': serverOperation({ input: inputId, run: (server, { input }) => pendingInput(server, input) }),

  'inputs.answer': serverOperation({
    input: inputId.extend({ answer }),
    run(server, { input, answer: given }) {
      server.connection.inputs.answer(
        pendingInput(server, input).id,
        'result' in given ? { result: unmaskedText(given.result, server.trace.secrets) } : given,
      );
    },
  }),

  'tasks.list': serverOperation({ run: ({ trace }) => trace.ledger.followUps.tasks.slice(-MAX_TASKS_SHOWN) }),

  /** Asks the server for its own list. */
  'tasks.refresh': serverOperation({
    async run(server) {
      const failed = await listTasks(await server.connected());
      if (failed) throw new InspectorError(`tasks/list failed: ${failureText(failed)}`);
    },
  }),
};
