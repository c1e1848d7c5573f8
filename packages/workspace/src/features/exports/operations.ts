import { CONFIG_HOSTS } from '@inspector/hosts/ids';
import * as z from 'zod';
import { jsonText } from '../../input.ts';
import { serverOperation } from '../../operation.ts';

export const exportOperations = {
  /** `params` is scrubbed already. */
  'export.cliCommand': serverOperation({
    input: z.object({
      method: z.string().min(1),
      params: jsonText
        .refine((text) => text.trimStart().startsWith('{'), 'The params must be an object')
        .optional(),
    }),
    run: async (server, { method, params }, { workspace }) =>
      (await import('./cli-command.ts')).cliCommand(server, workspace.catalog.path, method, params),
  }),

  'mock.freePath': serverOperation({
    run: async (server) => (await import('./mock-config.ts')).freeMockPath(server),
  }),

  'mock.save': serverOperation({
    input: z.object({ path: z.string().trim().min(1, 'Name a file') }),
    run: async (server, { path }) => (await import('./mock-config.ts')).saveMock(server, path),
  }),

  'mock.config': serverOperation({
    input: z.object({ path: z.string(), host: z.enum(CONFIG_HOSTS), generates: z.boolean() }),
    run: async ({ entry }, { path, host, generates }) =>
      (await import('./mock-config.ts')).mockConfig(entry.name, path, host, generates),
  }),
};
