// The servers that the web UI and the TUI start with, as the command line gives them.

import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { InspectorError } from '@inspector/errors/error';
import type { RecordingState } from '@inspector/trace/trace';
import type { WorkspaceOptions } from '@inspector/workspace/open';
import { ignoreFileOf, keepsRecordings, watchedOf } from '../arguments/groups.ts';
import type { Invocation } from '../arguments/mode.ts';
import { lastLines } from '../lifetime.ts';
import { applyOverrides, checkMarks, readOverrides, type Overrides } from './given.ts';
import { checkSources, resolveTarget, type Target } from './resolve.ts';
import { chosenCatalogPath, onlyServer, readSavedServers } from './saved.ts';

/** The build puts every chunk, the entry and the page's folder side by side. */
export const besideEntry = (name: string): string => fileURLToPath(new URL(name, import.meta.url));

export const sampleCommand = (): string[] => [process.execPath, besideEntry('main.js'), '--sample'];

/** These modes may start without a target. A file's only server is one if the file was named. */
async function optionalTarget(invocation: Invocation, overrides: Overrides): Promise<Target | undefined> {
  const { flags, target } = invocation;
  if (target.length === 0 && !flags.has('--server-url') && !flags.has('--server')) {
    const saved = flags.has('--config') || flags.has('--catalog') ? await readSavedServers(flags) : undefined;
    const only = saved && onlyServer(saved);
    if (!only || only.disabled) {
      // The options are then for every server of a config file.
      const affected = saved && flags.has('--config') ? saved.entries : [];
      checkMarks(
        flags,
        affected.map(({ config }) => applyOverrides(config, overrides)),
      );
      return undefined;
    }
  }
  return resolveTarget(invocation, { isInteractive: true });
}

export async function workspaceOptions(invocation: Invocation): Promise<WorkspaceOptions> {
  const { flags } = invocation;
  checkSources(invocation);
  const overrides = await readOverrides(flags);
  const target = await optionalTarget(invocation, overrides);
  const [configPath, recordFile] = [flags.get('--config'), flags.get('--record')];
  const ignoreFile = ignoreFileOf(flags);
  // Unlike the other options, it is also for the servers of the catalog.
  const clientConfig = overrides.remote.oauth?.clientConfig;
  if (clientConfig) process.env.MCP_CLIENT_CONFIG_PATH = clientConfig;
  return {
    catalogPath: chosenCatalogPath(flags),
    configPath: configPath && resolve(configPath),
    target: target?.isSaved ? target.name : target,
    overrides: (config) => applyOverrides(config, overrides),
    values: overrides.command.env,
    watch: watchedOf(flags),
    recordFile: recordFile && resolve(recordFile),
    recordings: [...flags.all('--open'), ...flags.all('--recording')],
    keepsTraces: keepsRecordings(flags),
    sendsSpans: flags.has('--otlp'),
    ignoreFile: ignoreFile && resolve(ignoreFile),
    sampleCommand: sampleCommand(),
  };
}

/** Call it after the server is closed. Throws if the file of `--record` is incomplete. */
export async function checkRecording(recording: RecordingState | undefined): Promise<void> {
  const loss = await recording?.loss(lastLines());
  if (loss !== undefined) throw new InspectorError(loss);
}
