import type { Catalog } from '@inspector/store/catalog';
import { StoreError, type ServerEntry, type ServerFile } from '@inspector/store/entry';
import type { Exportable } from '@inspector/store/export';
import { forCatalog } from '@inspector/store/for-catalog';
import type { Exported, FoundBody, Imported, Preview } from '@inspector/api/import';
import { CONFIG_HOSTS } from '@inspector/hosts/ids';
import { MAX_CONFIG_BYTES } from '@inspector/protocol/limits';
import type { FastifyInstance } from 'fastify';
import * as z from 'zod';

export interface ImportHost {
  catalog: Catalog;
  reload(): Promise<void>;
  addSessionServer(entry: ServerEntry): void;
  /** With its secrets, which the export leaves out. */
  serverOf(id: string): Exportable;
}

const hostId = z.enum(CONFIG_HOSTS).optional();
const sourceSchema = z.union([
  z.object({ path: z.string().min(1), host: hostId }),
  z.object({
    text: z.string(),
    fileName: z.string().optional(),
    project: z.string().optional(),
    host: hostId,
  }),
]);
const importSchema = z.object({
  source: sourceSchema,
  servers: z.array(
    z.object({ name: z.string(), saveAs: z.string().trim().min(1, 'A server needs a name.') }),
  ),
  save: z.boolean(),
});
const exportSchema = z.object({ id: z.string(), format: z.enum([...CONFIG_HOSTS, 'command']) });

/** A file's text grows when it is put in a JSON string. */
const WITH_FILE = { bodyLimit: 2 * MAX_CONFIG_BYTES };

/** A damaged catalog is reported elsewhere, and does not stand in the way of a preview. */
async function savedServers(catalog: Catalog): Promise<ServerFile> {
  try {
    return await catalog.read();
  } catch (error) {
    if (error instanceof StoreError) return { entries: [], problems: [] };
    throw error;
  }
}

/** The readers and writers are loaded on first use, since most launches need none of them. */
export function registerImportRoutes(app: FastifyInstance, host: ImportHost): void {
  app.get('/api/import/found', async (): Promise<FoundBody> => {
    const { findHostFiles } = await import('@inspector/store/hosts/locations');
    return { files: await findHostFiles() };
  });

  app.post('/api/import/preview', WITH_FILE, async ({ body }): Promise<Preview> => {
    const { previewOf, readSource } = await import('@inspector/store/import');
    return previewOf(await readSource(sourceSchema.parse(body)), await savedServers(host.catalog));
  });

  app.post('/api/import', WITH_FILE, async ({ body }): Promise<Imported> => {
    const { chosenEntries, readSource } = await import('@inspector/store/import');
    const { source, servers, save } = importSchema.parse(body);
    const entries = chosenEntries(await readSource(source), servers);
    if (save) {
      await host.catalog.addAll(entries.map(forCatalog));
      await host.reload();
    } else {
      for (const entry of entries) host.addSessionServer(entry);
    }
    return { names: entries.map(({ name }) => name) };
  });

  app.get('/api/servers/:id/export/:format', async ({ params }): Promise<Exported> => {
    const { exportServer } = await import('@inspector/store/export');
    const { id, format } = exportSchema.parse(params);
    return exportServer(host.serverOf(id), format);
  });
}
