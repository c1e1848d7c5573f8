import { VALUE_TYPES } from '@inspector/api/results';
import { complete } from '@inspector/client/completion';
import { noteHints } from '@inspector/collections/origins';
import { InspectorError } from '@inspector/errors/error';
import { parseJson } from '@inspector/json/text';
import { LOG_LEVELS } from '@inspector/protocol/constants';
import { Secrets } from '@inspector/secrets/secrets';
import { validate } from '@inspector/workers/validate';
import { jsonPath, jsonText, unmaskedString, unmaskedText } from '../../input.ts';
import { serverOperation, workspaceOperation } from '../../operation.ts';
import type { Server } from '../../server.ts';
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

const request = z.object({
  method: z.string().min(1, 'A request needs a method'),
  params: jsonText.optional(),
  /** Asks for a task, as protocol 2025-11-25 does. Unset: only if the tool requires one. */
  asTask: z.boolean().optional(),
  cause: z.enum(CAUSES).optional(),
});

/** The server must be connected. */
function send(server: Server, { method, params, asTask, cause }: z.output<typeof request>): number {
  const exact = params === undefined ? undefined : unmaskedText(params, server.trace.secrets);
  const call = (): number => server.call(method, exact, { asTask }).seq;
  return method === 'tools/call' && exact ? callToolOnce(server.status, exact, cause, call) : call();
}

export const callOperations = {
  /** Waits for a connection that is under way, and answers with the request's row before its response comes. */
  'calls.send': serverOperation({
    input: request,
    async run(server, input) {
      await server.connected();
      return { seq: send(server, input) };
    },
  }),

  /**
   * The same for a form whose fields follow the results in these rows. Nothing is sent, and there is no `seq`,
   * if there are newer results once the set-up calls and any call of a source have ended.
   */
  'calls.sendFollowing': serverOperation({
    input: request.extend({ follows: z.array(source.extend({ row: z.int() })) }),
    async run(server, { follows, ...input }, { signal }): Promise<{ seq?: number }> {
      await sourcesSettled(server, follows, signal);
      for (const each of follows) {
        const latest = followed(server, each);
        if ('error' in latest)
          throw new InspectorError(`A field follows a result that is not there. ${latest.error}`);
        if (latest.row !== each.row) return {};
      }
      const seq = send(server, input);
      noteHints(server.rowAt(seq), follows);
      return { seq };
    },
  }),

  'calls.earlierResults': serverOperation({ run: earlierResults }),

  'calls.followed': serverOperation({
    input: z.object({ sources: z.array(source) }),
    run: (server, { sources }) => sources.map((each) => followed(server, each)),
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
