// From what the command line says to the set of servers that a front end starts with.

import { InspectorError } from '@inspector/errors/error';
import { Catalog } from '@inspector/store/catalog';
import { readConfigFile } from '@inspector/store/config-file';
import type { ServerEntry } from '@inspector/store/entry';
import type { Server } from './server.ts';
import { Workspace } from './workspace.ts';
import { recordingsOf } from './features/recordings/recordings.ts';
import { samples } from './features/servers/samples.ts';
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
  /** In place of the ignore file that is found for each server. */
  ignoreFile?: string;
  sampleCommand: string[];
}

export interface OpenWorkspace {
  workspace: Workspace;
  /** Starts the target. A separate step, so that a front end that cannot start has started no server. */
  start(): Promise<void>;
  close(): Promise<void>;
}

async function fill(workspace: Workspace, options: WorkspaceOptions): Promise<Server | undefined> {
  const { target, configPath, overrides, values = {} } = options;
  const given = typeof target === 'object' ? workspace.adopt(target, 'session') : undefined;
  if (configPath !== undefined)
    workspace.adoptConfigFile(
      configPath,
      await readConfigFile(configPath, { env: { ...process.env, ...values } }),
    );
  await workspace.reload();
  if (given) return given;
  const named = workspace
    .from(configPath === undefined ? 'catalog' : 'config')
    .find(({ entry }) => entry.name === target);
  for (const server of named ? [named] : workspace.from('config')) {
    if (overrides) server.overrides = overrides;
    server.supply(values);
  }
  return named;
}

async function launch(server: Server | undefined, { watch, recordFile }: WorkspaceOptions): Promise<void> {
  if (!server) {
    if (watch === undefined && recordFile === undefined) return;
    throw new InspectorError(
      `${watch === undefined ? '--record' : '--watch'} needs a server: a command, a URL or --server NAME.`,
    );
  }
  if (recordFile !== undefined) server.recordTo(recordFile);
  if (typeof watch === 'string') server.watchPath = watch;
  if (watch !== undefined) await server.setWatching(true);
  if (!server.lacksValues) server.restart();
}

export async function openWorkspace(options: WorkspaceOptions): Promise<OpenWorkspace> {
  const workspace = new Workspace(new Catalog(options.catalogPath), samples(options.sampleCommand));
  workspace.keepsTraces = options.keepsTraces ?? true;
  workspace.sendsSpans = options.sendsSpans ?? false;
  workspace.ignoreFile = options.ignoreFile;
  const stopWatching = await workspace.catalog.watch(() => void workspace.reload());
  const close = async (): Promise<void> => {
    await Promise.all([workspace.close(), stopWatching()]);
  };
  try {
    const target = await fill(workspace, options);
    const [recording] = (options.recordings ?? []).map((path) => recordingsOf(workspace).open(path));
    workspace.launched = target ?? recording;
    const start = async (): Promise<void> => {
      await launch(target, options);
      // A catalog that cannot be written works without them.
      await workspace.catalog.writeIds().catch(() => {});
      await recordingsOf(workspace).followTaps();
      void pruneTraces();
    };
    return { workspace, start, close };
  } catch (error) {
    await close();
    throw error;
  }
}
