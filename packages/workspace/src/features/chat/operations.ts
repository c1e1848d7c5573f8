// Each server has one chat, and one model endpoint serves them all.

import { DECISIONS, type EndpointBody } from '@inspector/api/chat';
import {
  endpointSchema,
  forgetEndpoint,
  keyOf,
  keyOrigins,
  savedEndpoint,
  saveEndpoint,
} from '@inspector/chat/endpoint';
import * as z from 'zod';
import { type Context, serverOperation, workspaceOperation } from '../../operation.ts';
import type { Server } from '../../server.ts';
import { inputId, pendingInput } from '../inputs/operations.ts';
import type { ServerChat } from './server-chat.ts';

/** Loaded on first use, so that the backend starts without the rules and the model's client. */
const chatOf = async (server: Server, { workspace }: Context): Promise<ServerChat> =>
  (await import('./server-chat.ts')).chatsOf(workspace)(server);

async function endpointBody(): Promise<EndpointBody> {
  const endpoint = await savedEndpoint();
  return { endpoint, keySource: endpoint && (await keyOf(endpoint))?.source, keyOrigins: await keyOrigins() };
}

const toolSwitches = z.object({
  server: z.string(),
  tool: z.string(),
  isOffered: z.boolean().optional(),
  isAllowed: z.boolean().optional(),
});

export const chatOperations = {
  'model.get': workspaceOperation({ run: endpointBody }),

  'model.set': workspaceOperation({
    input: endpointSchema.extend({ apiKey: z.string().trim().optional() }),
    run: (_, { apiKey, ...endpoint }) => saveEndpoint(endpoint, apiKey).then(endpointBody),
  }),

  /** The endpoint and every key. */
  'model.forget': workspaceOperation({ run: () => forgetEndpoint().then(endpointBody) }),

  'chat.get': serverOperation({ run: async (server, _, context) => (await chatOf(server, context)).body() }),

  /** Each tool that is named gets the switches that are given. */
  'chat.configure': serverOperation({
    input: z.object({
      system: z.string().optional(),
      maxSteps: z.int().min(1).optional(),
      tools: z.array(toolSwitches).optional(),
    }),
    run: async (server, options, context) => (await chatOf(server, context)).configure(options),
  }),

  /** Without a text, the model continues. Does not wait for the reply. */
  'chat.send': serverOperation({
    input: z.object({ text: z.string().min(1).optional() }),
    run: async (server, { text }, context) => (await chatOf(server, context)).send(text),
  }),

  'chat.decide': serverOperation({
    input: z.object({ call: z.string(), decision: z.enum(DECISIONS) }),
    run: async (server, { call, decision }, context) =>
      (await chatOf(server, context)).decide(call, decision),
  }),

  'chat.stop': serverOperation({ run: async (server, _, context) => (await chatOf(server, context)).stop() }),
  'chat.clear': serverOperation({
    run: async (server, _, context) => (await chatOf(server, context)).clear(),
  }),

  /** Has the model answer a sampling request. */
  'chat.sample': serverOperation({
    input: inputId,
    run: async (server, { input }, context) =>
      (await chatOf(server, context)).answer(pendingInput(server, input)),
  }),
};
