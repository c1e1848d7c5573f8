import { DECISIONS, type EndpointBody } from '@inspector/api/chat';
import type { ManagedServer } from '@inspector/workspace/managed-server';
import type { Registry } from '@inspector/workspace/registry';
import type { ServerChat } from '@inspector/workspace/server-chat';
import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { inputAt } from './inputs.ts';
import type { AddRoute } from './scope.ts';

const sendInput = z.object({ text: z.string().min(1).optional() });
const decideInput = z.object({ call: z.string(), decision: z.enum(DECISIONS) });
const keyInput = z.object({ apiKey: z.string().trim().optional() });
const switches = z.object({
  server: z.string(),
  tool: z.string(),
  isOffered: z.boolean().optional(),
  isAllowed: z.boolean().optional(),
});
const optionsInput = z.object({
  system: z.string().optional(),
  maxSteps: z.int().min(1).optional(),
  tools: z.array(switches).optional(),
});

// Loaded when first used, so that the backend starts without them.
const endpoints = (): Promise<typeof import('@inspector/chat/endpoint')> =>
  import('@inspector/chat/endpoint');

async function endpointBody(): Promise<EndpointBody> {
  const { savedEndpoint, keyOf, keyOrigins } = await endpoints();
  const endpoint = await savedEndpoint();
  return { endpoint, keySource: endpoint && (await keyOf(endpoint))?.source, keyOrigins: await keyOrigins() };
}

export function registerChatRoutes(app: FastifyInstance, route: AddRoute, registry: Registry): void {
  const chat = async (server: ManagedServer): Promise<ServerChat> =>
    (await import('@inspector/workspace/server-chat')).chatOf(server, registry);

  app.get('/api/chat/endpoint', endpointBody);
  app.put('/api/chat/endpoint', async ({ body }) => {
    const { saveEndpoint, endpointSchema } = await endpoints();
    await saveEndpoint(endpointSchema.parse(body), keyInput.parse(body).apiKey);
    return endpointBody();
  });
  app.delete('/api/chat/endpoint', async () => {
    await (await endpoints()).forgetEndpoint();
    return endpointBody();
  });

  route('GET', '/chat', async (server) => (await chat(server)).body());
  route('DELETE', '/chat', async (server) => (await chat(server)).clear());
  route('PUT', '/chat/options', async (server, { body }) =>
    (await chat(server)).configure(optionsInput.parse(body)),
  );
  route('POST', '/chat/send', async (server, { body }) =>
    (await chat(server)).send(sendInput.parse(body).text),
  );
  route('POST', '/chat/stop', async (server) => (await chat(server)).stop());
  route('POST', '/chat/decide', async (server, { body }) => {
    const { call, decision } = decideInput.parse(body);
    (await chat(server)).decide(call, decision);
  });
  route('POST', '/chat/sample', async (server, { body }) =>
    (await chat(server)).answer(inputAt(server, body)),
  );
}
