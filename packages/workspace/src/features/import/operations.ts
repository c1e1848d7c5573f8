// Servers from and to hosts' config files. The readers and writers are loaded on first use, since most launches need none.

import { CONFIG_HOSTS } from '@inspector/hosts/ids';
import { forCatalog } from '@inspector/store/entry';
import { InspectorError } from '@inspector/errors/error';
import { environmentNotes } from '@inspector/transport/stdio/environment';
import * as z from 'zod';
import { ownCommand } from '../../commands.ts';
import { settingsToCopy } from '../../given-variables.ts';
import { serverOperation, workspaceOperation } from '../../operation.ts';

/** It overrules the guess at whose format a file is. */
const host = z.enum(CONFIG_HOSTS).optional();
const source = z.union([
  z.object({ path: z.string().min(1), host }),
  z.object({ text: z.string(), fileName: z.string().optional(), project: z.string().optional(), host }),
]);
const chosen = z.object({ name: z.string(), saveAs: z.string().trim().min(1, 'A server needs a name.') });

export const importOperations = {
  /** The hosts' files on this machine that have servers or cannot be read. */
  'import.find': workspaceOperation({
    run: async () => (await import('@inspector/store/hosts/locations')).findHostFiles(),
  }),

  'import.preview': workspaceOperation({
    input: z.object({ source }),
    async run({ catalog }, input) {
      const { previewOf, readSource } = await import('@inspector/store/import');
      const file = await readSource(input.source);
      // A damaged catalog is reported elsewhere, and does not stop a preview.
      const saved = await catalog.read().catch((error: unknown) => {
        if (!(error instanceof InspectorError)) throw error;
        return { entries: [], problems: [] };
      });
      return previewOf(file, saved, environmentNotes);
    },
  }),

  /** Adds all the chosen servers or none, and answers with their names. Without `save`, they last for this run. */
  'import.add': workspaceOperation({
    input: z.object({ source, servers: z.array(chosen), save: z.boolean() }),
    async run(workspace, input) {
      const { chosenEntries, readSource } = await import('@inspector/store/import');
      const entries = chosenEntries(await readSource(input.source), input.servers);
      if (input.save) await workspace.catalog.addAll(entries.map(forCatalog)).then(() => workspace.reload());
      else for (const entry of entries) workspace.adopt(entry, 'session');
      return entries.map(({ name }) => name);
    },
  }),

  /** The text holds no secret. */
  'export.config': serverOperation({
    input: z.object({ format: z.enum([...CONFIG_HOSTS, 'command']) }),
    run: async (server, { format }) =>
      (await import('@inspector/store/export')).exportServer(settingsToCopy(server), format, ownCommand()),
  }),

  /** A host's config with a tap in place of the server. */
  'export.tapConfig': serverOperation({
    input: z.object({ host: z.enum(CONFIG_HOSTS) }),
    run: async (server, input) =>
      (await import('./tap-config.ts')).tapConfig(settingsToCopy(server), input.host),
  }),
};
