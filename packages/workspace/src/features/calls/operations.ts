import { VALUE_TYPES } from '@inspector/api/results';
import { complete } from '@inspector/client/completion';
import { noteHints } from '@inspector/collections/origins';
import { parseJson } from '@inspector/json/text';
import { LOG_LEVELS } from '@inspector/protocol/constants';
import { Secrets } from '@inspector/secrets/secrets';
import { validate } from '@inspector/workers/validate';
import { jsonPath, jsonText, unmaskedString, unmaskedText } from '../../input.ts';
import { serverOperation, workspaceOperation } from '../../operation.ts';
import { earlierResults, followed, sourcesSettled } from './earlier-results.ts';
import { callToolOnce, CAUSES } from './reruns.ts';
import { setupOf } from './setup.ts';
import * as z from 'zod';

const place = z.object({ path: jsonPath, inner: jsonPath.optional(), after: z.string().max(100).optional() });
const source = z.object({
  method: z.string(),
  name: z.string(),
  place,
  type: z.enum(VALUE_TYPES).optional(),
});

export const callOperations = {
  /** Waits for a connection that is under way, and answers with the request's row before its response comes. */
  'calls.send': serverOperation({
    input: z.object({
      method: z.string().min(1, 'A request needs a method'),
      params: jsonText.optional(),
      /** Asks for a task, as protocol 2025-11-25 does. Unset: only if the tool requires one. */
      asTask: z.boolean().optional(),
      cause: z.enum(CAUSES).optional(),
      /** The earlier results that its fields follow. */
      follows: z.array(z.object({ row: z.int(), place })).default([]),
    }),
    async run(server, { method, params, asTask, cause, follows }) {
      const exact = params === undefined ? undefined : unmaskedText(params, server.trace.secrets);
      const { status } = await server.connected();
      const call = (): number => server.call(method, exact, { asTask }).seq;
      const seq = method === 'tools/call' && exact ? callToolOnce(status, exact, cause, call) : call();
      if (follows.length > 0) noteHints(server.rowAt(seq), follows);
      return { seq };
    },
  }),

  'calls.earlierResults': serverOperation({ run: earlierResults }),

  /** `waits`: for the call that is about to use them. */
  'calls.followed': serverOperation({
    input: z.object({ sources: z.array(source), waits: z.boolean() }),
    async run(server, { sources, waits }, { signal }) {
      if (waits) await sourcesSettled(server, sources, signal);
      return sources.map((each) => followed(server, each));
    },
  }),

  /** The server's `setup` revision says when to ask again. */
  'setup.list': serverOperation({ run: (server) => setupOf(server).list() }),
  'setup.add': serverOperation({
    input: z.object({ row: z.int() }),
    run: (server, { row }) => setupOf(server).add(row),
  }),
  'setup.remove': serverOperation({
    input: z.object({ row: z.int() }),
    run: (server, { row }) => setupOf(server).remove(row),
  }),

  /** Sends any text as it is. */
  'calls.sendRaw': serverOperation({
    input: z.object({ text: z.string() }),
    async run(server, { text }) {
      const exact = unmaskedText(text, server.trace.secrets);
      return { seq: (await server.connected()).sendRaw(exact) };
    },
  }),

  'calls.cancel': serverOperation({
    input: z.object({ seq: z.int() }),
    run: (server, { seq }) => server.connection.cancel(server.rowAt(seq).seq, 'Cancelled by the user.'),
  }),

  /** Takes the params of `completion/complete`, and waits for the answer. */
  'calls.complete': serverOperation({
    input: z.object({ params: jsonText }),
    async run(server, { params }) {
      const exact = unmaskedText(params, server.trace.secrets);
      return complete(await server.connected(), exact);
    },
  }),

  /** The page cannot validate, since it could not stop a slow pattern. `server` is the one whose masks the texts may hold. */
  'calls.validate': workspaceOperation({
    input: z.object({ schema: jsonText, value: jsonText, server: z.string().optional() }),
    async run(workspace, { schema, value, server }) {
      const secrets = server === undefined ? new Secrets() : workspace.get(server).trace.secrets;
      const [trueSchema, trueValue] = [schema, value].map((text) => parseJson(secrets.unmaskJson(text)));
      return secrets.maskStrings(await validate(trueSchema, trueValue));
    },
  }),

  'resources.subscribe': serverOperation({
    input: z.object({ uri: z.string().min(1, 'A subscription needs a URI'), subscribed: z.boolean() }),
    run(server, { uri, subscribed }) {
      const { subscriptions } = server.requireLive();
      const exact = unmaskedString(uri, server.trace.secrets);
      if (subscribed) subscriptions.add(exact);
      else subscriptions.remove(exact);
    },
  }),

  'logs.setLevel': serverOperation({
    input: z.object({ level: z.enum([...LOG_LEVELS, 'off']) }),
    run: (server, { level }) => server.requireLive().logLevel.choose(level),
  }),
};
