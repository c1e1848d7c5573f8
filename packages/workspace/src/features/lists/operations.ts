import { LIST_KINDS } from '@inspector/protocol/constants';
import * as z from 'zod';
import { serverOperation } from '../../operation.ts';

const input = z.object({ kind: z.enum(LIST_KINDS) });

export const listOperations = {
  'lists.get': serverOperation({ input, run: ({ lists }, { kind }) => lists.body(kind) }),

  /** Waits a little for a list that has not come yet. */
  'lists.first': serverOperation({
    input,
    async run(server, { kind }) {
      if (server.live) await server.connection.settled();
      await server.live?.listLoader.firstLoad(kind);
      return server.lists.body(kind);
    },
  }),

  /** The first screenful of a long list, as soon as that has come, and `null` for a short one. */
  'lists.start': serverOperation({
    input,
    async run({ live, lists }, { kind }) {
      await live?.listLoader.firstArrival(kind);
      return lists.start(kind) ?? null;
    },
  }),

  'lists.refresh': serverOperation({
    input,
    async run(server, { kind }) {
      await server.connected();
      server.requireLive().listLoader.refresh(kind);
    },
  }),

  'lists.nextPage': serverOperation({
    input,
    async run(server, { kind }) {
      await server.connected();
      server.requireLive().listLoader.nextPage(kind);
    },
  }),

  /** Those of the latest restart or refresh. */
  'lists.changes': serverOperation({ run: ({ lists }) => lists.changes() }),
  'lists.dismissChanges': serverOperation({ run: ({ lists }) => lists.dismissChanges() }),
};
