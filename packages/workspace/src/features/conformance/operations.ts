// The checks are loaded on first use.

import { InspectorError } from '@inspector/errors/error';
import { serverOperation } from '../../operation.ts';
import type { Server } from '../../server.ts';
import { viewOf } from '../../view.ts';
import type { latestRunOf } from './latest.ts';

const runOf = async (server: Server): Promise<ReturnType<typeof latestRunOf>> =>
  (await import('./latest.ts')).latestRunOf(server);

export const conformanceOperations = {
  /** Does not wait; the `conformance` revision follows it. */
  'conformance.start': serverOperation({
    async run(server, _input, { workspace }) {
      const latest = await runOf(server);
      await server.live?.watch?.caughtUp();
      await server.connection.settled();
      if (server.lacksValues) throw new InspectorError('Give the required variables first.');
      latest.start(workspace);
    },
  }),

  'conformance.stop': serverOperation({ run: async (server) => (await runOf(server)).stop() }),

  'conformance.latest': serverOperation({ run: async (server) => (await runOf(server)).state() }),

  /** Adds the server as the checks spoke to it, like a tap. */
  'conformance.openTraffic': serverOperation({
    run: async (server, _input, { workspace }) => viewOf(workspace.include((await runOf(server)).traffic)),
  }),
};
