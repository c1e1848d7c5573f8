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
};
