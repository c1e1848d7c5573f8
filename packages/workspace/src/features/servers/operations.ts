import { serverConfigSchema, serverNameSchema } from '@inspector/config/schema';
import { Secrets } from '@inspector/secrets/secrets';
import { serverOperation, workspaceOperation } from '../../operation.ts';
import { unmaskedConfig } from '../../input.ts';
import { viewOf } from '../../view.ts';
import * as z from 'zod';

const change = z.object({
  path: z.array(z.string()).min(1).max(3),
  from: z.unknown().optional(),
  to: z.unknown().optional(),
});

/** None of them waits for a connection. */
export const serverOperations = {
  'servers.get': serverOperation({ run: viewOf }),

  /** `save` writes it to the catalog. */
  'servers.add': workspaceOperation({
    input: z.object({ name: serverNameSchema, config: serverConfigSchema, save: z.boolean() }),
    run: async (workspace, { name, config, save }) =>
      viewOf(await workspace.add(name, unmaskedConfig(config, new Secrets()), save)),
  }),

  /**
   * Restarts a running server if it has to. If a setting is no longer what a change says that it was, nothing
   * changes. A server of the catalog is always saved.
   */
  'servers.edit': serverOperation({
    input: z.object({ changes: z.array(change), save: z.boolean().optional() }),
    async run(server, { changes, save = false }, { workspace }) {
      await workspace.edit(server, changes, save);
      return viewOf(server);
    },
  }),

  'servers.duplicate': serverOperation({
    run: async (server, _, { workspace }) => viewOf(await workspace.duplicate(server)),
  }),

  /** Also signs it out. */
  'servers.remove': serverOperation({ run: (server, _, { workspace }) => workspace.remove(server) }),

  'servers.connect': serverOperation({ run: (server) => (server.isRunning ? undefined : server.restart()) }),
  'servers.restart': serverOperation({ run: (server) => server.restart() }),
  'servers.disconnect': serverOperation({ run: (server) => server.connection.disconnect() }),

  /** Gives values to required variables. They are kept in memory only. */
  'servers.supply': serverOperation({
    input: z.object({ values: z.record(z.string(), z.string()) }),
    run: (server, { values }) => server.supply(values),
  }),

  'servers.watch': serverOperation({
    input: z.object({ enabled: z.boolean() }),
    run: (server, { enabled }) => server.setWatching(enabled),
  }),

  /** For a keychain that was locked when the catalog was read. */
  'secretStore.readAgain': workspaceOperation({ run: (workspace) => workspace.reload() }),

  'secretStore.describe': workspaceOperation({ run: ({ catalog }) => catalog.secretStore.describe() }),
};
