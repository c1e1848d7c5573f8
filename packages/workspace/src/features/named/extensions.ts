// The operations of a named connection for skills and events.

import { objectText, parseJson } from '@inspector/json/text';
import * as z from 'zod';
import { serverOperation } from '../../operation.ts';
import { typedArguments, unknownParameters } from '../calls/tool-call.ts';
import { eventOperations, feedId, feedOf, MAX_ENTRIES, startFeed } from '../events/operations.ts';
import { findEventType } from '../events/types.ts';
import { skillOperations } from '../skills/operations.ts';
import { until } from './state.ts';

const mode = z.enum(['poll', 'push']);

export const EXTENSION_OPERATIONS = {
  ...skillOperations,
  'events.types': eventOperations['events.types'],

  /** The exact text of a subscription's arguments, read by the schema of its type. They are the caller's own. */
  'named.eventArguments': serverOperation({
    input: z.object({
      name: z.string(),
      mode,
      json: z.string().optional(),
      pairs: z.array(z.tuple([z.string(), z.string()])).optional(),
    }),
    isUnmasked: () => true,
    async run(server, { name, json, pairs = [], ...input }) {
      await server.connected();
      const schema = parseJson((await findEventType(server, name, input.mode)).inputSchema ?? '{}');
      const warnings = unknownParameters(
        name,
        schema,
        pairs.map(([key]) => key),
      );
      return {
        text: json ?? objectText(typedArguments(schema, pairs)),
        warnings: server.trace.secrets.maskStrings(warnings),
      };
    },
  }),

  /** Answers with the id of a stream, which lasts until the command has gone, however that ends. */
  'named.openStream': serverOperation({
    input: z.object({ name: z.string(), arguments: z.string(), cursor: z.string().optional() }),
    run(server, { cursor, ...request }, { signal }) {
      const feed = startFeed(server, { ...request, mode: 'push' }, cursor);
      signal?.addEventListener('abort', () => feed.stop('The command has ended.'));
      return feed.id;
    },
  }),

  /** Waits for the entries after `from`. There are none once the stream has stopped and all are read. */
  'named.nextEvents': serverOperation({
    input: feedId.extend({ from: z.int().min(0) }),
    async run(server, input, { signal }) {
      const feed = feedOf(server, input);
      await until(server, () => feed.length > input.from || feed.isStopped, signal);
      const count = Math.min(MAX_ENTRIES, feed.length - input.from);
      if (count <= 0 && feed.error) throw feed.error;
      await server.trace.checked();
      return { entries: feed.entries(input.from, count, true), reason: feed.view.reason };
    },
  }),
};
