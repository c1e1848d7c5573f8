import type { CallInput, Sent } from '@inspector/api/views';
import type { Validation } from '@inspector/protocol/finding';
import { parseJson } from '@inspector/json/text';
import { WORKING_METHODS } from '@inspector/protocol/constants';
import { Secrets } from '@inspector/secrets/secrets';
import type { Registry } from '@inspector/workspace/registry';
import type { FastifyInstance } from 'fastify';
import * as z from 'zod';
import { unmaskedText, validateMasked } from '@inspector/workspace/unmask';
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
const validateInput = z.object({ schema: jsonText, value: jsonText, server: z.string().optional() });

export function registerCallRoutes(app: FastifyInstance, route: AddRoute, registry: Registry): void {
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
    const { schema, value, server } = validateInput.parse(body);
    const secrets = server === undefined ? new Secrets() : registry.get(server).trace.secrets;
    return validateMasked(schema, value, secrets);
  });
}
