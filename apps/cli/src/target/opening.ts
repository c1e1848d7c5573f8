// The servers that the web UI and the TUI start with, as the command line gives them.

import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { ServerEntry } from '@inspector/store/entry';
import type { Opening } from '@inspector/workspace/open-registry';
import type { Invocation } from '../arguments/mode.ts';
import { keepsRecordings } from '../recording/keeping.ts';
import {
  applyOverrides,
  checkMarks,
  idleFlagWarnings,
  readOverrides,
  withMarksChecked,
  type Overrides,
} from './given.ts';
import { checkSources, givenConfig, nameFor } from './resolve.ts';
import { chosenCatalogPath, onlyServer, pickServer, readSavedServers } from './saved.ts';

/** The build puts every chunk, the entry and the page's folder side by side. */
export const besideEntry = (name: string): string => fileURLToPath(new URL(name, import.meta.url));

async function chooseTarget(
  invocation: Invocation,
  overrides: Overrides,
): Promise<ServerEntry | string | undefined> {
  const { flags } = invocation;
  const given = givenConfig(invocation);
  const name = flags.get('--server');
  if (given) {
    const config = withMarksChecked(flags, applyOverrides(given, overrides));
    const warnings = idleFlagWarnings(flags, config);
    return { name: name ?? nameFor(config), config, requiredVariables: [], warnings, disabled: false };
  }
  const isFileChosen = name !== undefined || flags.has('--config') || flags.has('--catalog');
  const saved = isFileChosen ? await readSavedServers(flags) : undefined;
  const named = saved && name !== undefined ? pickServer(saved, name) : undefined;
  const only = saved && onlyServer(saved);
  const target = named ?? (only?.disabled ? undefined : only);
  // Without a target, the options are for every server of a config file.
  const affected = target ? [target] : flags.has('--config') ? (saved?.entries ?? []) : [];
  checkMarks(
    flags,
    affected.map(({ config }) => applyOverrides(config, overrides)),
  );
  return target?.name;
}

export async function readOpening(invocation: Invocation): Promise<Opening> {
  const { flags } = invocation;
  checkSources(invocation);
  const overrides = await readOverrides(flags);
  const [configPath, recordFile, watched] = [
    flags.get('--config'),
    flags.get('--record'),
    flags.get('--watch'),
  ];
  return {
    catalogPath: chosenCatalogPath(flags),
    configPath: configPath && resolve(configPath),
    target: await chooseTarget(invocation, overrides),
    overrides: (config) => applyOverrides(config, overrides),
    values: overrides.command.env,
    watch: watched ? resolve(watched) : flags.has('--watch') || undefined,
    recordFile: recordFile && resolve(recordFile),
    recordings: [...flags.all('--open'), ...flags.all('--recording')],
    keepsTraces: keepsRecordings(flags),
    sendsSpans: flags.has('--otlp'),
    sampleCommand: [process.execPath, besideEntry('main.js'), '--sample'],
  };
}
