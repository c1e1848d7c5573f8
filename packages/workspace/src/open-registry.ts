// From what the command line says to the set of servers that a front end starts with.

import { InspectorError } from '@inspector/errors/error';
import { Catalog } from '@inspector/store/catalog';
import { readConfigFile } from '@inspector/store/config-file';
import type { ServerEntry } from '@inspector/store/entry';
import type { ManagedServer } from './managed-server.ts';
import { Registry } from './registry.ts';
import { samples } from './samples.ts';
import type { Overrides } from './settings-change.ts';
import { pruneTraces } from './trace-files.ts';

export interface WorkspaceOptions {
  catalogPath: string;
  configPath?: string;
  /** The server to connect to at once, or its name in the config file or the catalog. */
  target?: ServerEntry | string;
  /** For a named target, or else for every server of the config file. */
  overrides?: Overrides;
  /** Values for the variables of the same servers. They take precedence over the environment. */
  values?: Record<string, string>;
  watch?: string | true;
  recordFile?: string;
  /** Files to show. */
  recordings?: string[];
  keepsTraces?: boolean;
  sendsSpans?: boolean;
  sampleCommand: string[];
}

export interface OpenRegistry {
  registry: Registry;
  /** Starts the target. A separate step, so that a front end that cannot start has started no server. */
  start(): Promise<void>;
  close(): Promise<void>;
}

async function fill(registry: Registry, options: WorkspaceOptions): Promise<ManagedServer | undefined> {
  const { target, configPath, overrides, values = {} } = options;
  const given = typeof target === 'object' ? registry.adopt(target, 'session') : undefined;
  if (configPath !== undefined)
    registry.adoptConfigFile(
      configPath,
      await readConfigFile(configPath, { env: { ...process.env, ...values } }),
    );
  await registry.reload();
  if (given) return given;
  const named = registry
    .from(configPath === undefined ? 'catalog' : 'config')
    .find(({ entry }) => entry.name === target);
  for (const server of named ? [named] : registry.from('config')) {
    if (overrides) server.overrides = overrides;
    server.supply(values);
  }
  return named;
}

async function launch(
  server: ManagedServer | undefined,
  { watch, recordFile }: WorkspaceOptions,
): Promise<void> {
  if (!server) {
    if (watch === undefined && recordFile === undefined) return;
    throw new InspectorError(
      `${watch === undefined ? '--record' : '--watch'} needs a server: a command, a URL or --server NAME.`,
    );
  }
  server.recordTo(recordFile);
  if (typeof watch === 'string') server.watchPath = watch;
  if (watch !== undefined) await server.setWatching(true);
  if (!server.lacksValues) server.restart();
}

export async function openRegistry(options: WorkspaceOptions): Promise<OpenRegistry> {
  const registry = new Registry(new Catalog(options.catalogPath), samples(options.sampleCommand));
  registry.keepsTraces = options.keepsTraces ?? true;
  registry.sendsSpans = options.sendsSpans ?? false;
  const stopWatching = await registry.catalog.watch(() => void registry.reload());
  const close = async (): Promise<void> => {
    await Promise.all([registry.close(), stopWatching()]);
  };
  try {
    const target = await fill(registry, options);
    const [recording] = (options.recordings ?? []).map((path) => registry.recordings.open(path));
    registry.launched = target ?? recording;
    const start = async (): Promise<void> => {
      await launch(target, options);
      // A catalog that cannot be written works without them.
      await registry.catalog.writeIds().catch(() => {});
      await registry.recordings.followTaps();
      void pruneTraces();
    };
    return { registry, start, close };
  } catch (error) {
    await close();
    throw error;
  }
}
