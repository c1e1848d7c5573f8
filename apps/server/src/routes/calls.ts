import { validate } from '@inspector/client/validate';
import type { CallInput, Sent, Validation } from '@inspector/wire/api';
import { parseJson } from '@inspector/wire/json';
import { WORKING_METHODS } from '@inspector/wire/protocol';
import type { FastifyInstance } from 'fastify';
import * as z from 'zod';
import { unmaskedText } from '@inspector/workspace/unmask';
import { callToolOnce, CAUSES } from './reruns.ts';
import type { AddRoute } from './scope.ts';

export const jsonText = z.string().refine((text) => parseJson(text) !== undefined, 'This is not JSON');
const callInput: z.ZodType<CallInput> = z.object({
  method: z.string().min(1, 'A request needs a method'),
  params: jsonText.optional(),
  asTask: z.boolean().optional(),
});
const causeInput = z.object({ cause: z.enum(CAUSES).optional() });
const rawInput = z.object({ text: z.string() });
const validateInput = z.object({ schema: jsonText, value: jsonText });

export function registerCallRoutes(app: FastifyInstance, route: AddRoute): void {
  route('POST', '/calls', async (server, { body }): Promise<Sent> => {
    const { method, params, asTask } = callInput.parse(body);
    const exact = params === undefined ? undefined : unmaskedText(params, server.trace.secrets);
    // The page reads progress from the trace.
    const options = WORKING_METHODS.has(method) ? { onProgress: () => {}, asTask } : {};
    const { cause } = causeInput.parse(body);
    const connection = await server.connected();
    const call = (): number => connection.call(method, exact, options).seq;
    return { seq: method === 'tools/call' && exact ? callToolOnce(connection, exact, cause, call) : call() };
  });

  route('POST', '/raw', async (server, { body }): Promise<Sent> => {
    const text = unmaskedText(rawInput.parse(body).text, server.trace.secrets);
    return { seq: (await server.connected()).sendRaw(text) };
  });

  app.post('/api/validate', async ({ body }): Promise<Validation> => {
    const { schema, value } = validateInput.parse(body);
    return validate(parseJson(schema), parseJson(value));
  });
}
