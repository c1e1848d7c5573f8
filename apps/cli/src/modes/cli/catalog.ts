// `servers/*`: the methods that read or change the catalog and start no server.

import { InspectorError } from '@inspector/errors/error';
import { Catalog } from '@inspector/store/catalog';
import { type ServerEntry, supply } from '@inspector/store/entry';
import { withFolderPinned, withNewPathsPinned } from '@inspector/store/relative-paths';
import { SETTINGS, valueOf, withSettings } from '@inspector/config/settings';
import type { ServerConfig } from '@inspector/config/server';
import type { Flags } from '../../arguments/flags.ts';
import { TARGET_SETTINGS } from '../../target/setting-options.ts';
import type { Invocation } from '../../arguments/mode.ts';
import { listNames } from '@inspector/display/suggest';
import { applyOverrides, checkMarks, readOverrides, unusedFlagWarnings } from '../../target/given.ts';
import { givenConfig } from '../../target/resolve.ts';
import {
  chosenCatalogPath,
  pickServer,
  problemText,
  readSavedServers,
  type SavedServers,
} from '../../target/saved.ts';
import { printNotes } from '../../target/notes.ts';
import { warn } from '../../terminal.ts';
import { serverDetails, serverSummary } from '../../official/server-views.ts';
import { warnOfTokens } from '../../one-shot/sign-in.ts';

/** A command or URL is shown as a file that holds only it would be. */
async function serversToShow(flags: Flags, given: ServerConfig | undefined): Promise<SavedServers> {
  if (!given) return readSavedServers(flags);
  const entry = {
    name: 'default',
    config: await withFlags(flags, given),
    requiredVariables: [],
    warnings: [],
    disabled: false,
  };
  return { path: 'the command line', entries: [entry], problems: [] };
}

function list(flags: Flags, { entries, problems }: SavedServers): object {
  warn(flags, problems.map(problemText));
  return { servers: entries.map((entry) => serverSummary(supply(entry, {}))) };
}

function show(flags: Flags, saved: ServerEntry): object {
  const entry = supply(saved, {});
  printNotes(flags, entry);
  warn(flags, [
    ...entry.warnings,
    ...entry.requiredVariables.map((variable) => `${variable.name} has no value.`),
  ]);
  return serverDetails(entry);
}

async function withFlags(flags: Flags, config: ServerConfig): Promise<ServerConfig> {
  warn(flags, unusedFlagWarnings(flags, config));
  const changed = applyOverrides(config, await readOverrides(flags));
  checkMarks(flags, [changed]);
  return changed;
}

/** A new URL keeps the headers, and a new command starts without the old variables and folder. */
function retarget(flags: Flags, old: ServerConfig, given: ServerConfig): ServerConfig {
  if (old.type !== 'stdio' && given.type !== 'stdio') {
    return { ...old, sseFallback: undefined, ...given, headers: old.headers };
  }
  const givenAgain = flags.pairs('-e');
  const dropped = Object.keys(old.type === 'stdio' ? old.env : old.headers).filter(
    (name) => !givenAgain.has(name),
  );
  if (dropped.length > 0)
    warn(flags, [`These were removed, because the target has changed: ${listNames(dropped)}.`]);
  const settings = withSettings(
    {},
    SETTINGS.filter(({ only }) => !only),
    (setting) => valueOf(old, setting),
  );
  return {
    ...settings,
    secretNames: old.secretNames?.filter((name) => givenAgain.has(name)),
    ...given,
  };
}

async function edit(
  catalog: Catalog,
  flags: Flags,
  name: string,
  given: ServerConfig | undefined,
): Promise<object> {
  const newName = flags.get('--rename') ?? name;
  if (!given && newName === name && !TARGET_SETTINGS.some((flag) => flags.names.includes(flag))) {
    throw new InspectorError(
      'servers/edit needs something to change: a command or URL, a target option, or --rename.',
    );
  }
  pickServer(await readSavedServers(flags), name);
  await catalog.update(name, async ({ config: old }) => {
    const moved = given ? retarget(flags, old, given) : old;
    const [unused] = moved.type === 'stdio' ? [] : unusedFlagWarnings(flags, moved);
    if (unused !== undefined) throw new InspectorError(unused);
    // Given headers replace all the old ones, which is the only way to remove one.
    const base = moved.type !== 'stdio' && flags.has('--header') ? { ...moved, headers: {} } : moved;
    const config = await withFlags(flags, base);
    return { name: newName, config: given ? withFolderPinned(config) : withNewPathsPinned(old, config) };
  });
  return { action: 'updated', server: newName, previousName: newName === name ? undefined : name };
}

async function change(
  method: string,
  flags: Flags,
  name: string,
  given: ServerConfig | undefined,
): Promise<object> {
  const catalog = new Catalog(chosenCatalogPath(flags));
  if (method === 'servers/edit') return edit(catalog, flags, name, given);
  if (method === 'servers/add') {
    if (!given) throw new InspectorError('servers/add needs a command or a URL.');
    await catalog.add(name, withFolderPinned(await withFlags(flags, given)));
    return { action: 'added', server: name };
  }
  if (given) throw new InspectorError(`${method} takes no command or URL.`);
  const saved = await readSavedServers(flags);
  // An entry that cannot be read can still be removed.
  if (!saved.problems.some((problem) => problem.name === name)) pickServer(saved, name);
  const removed = await catalog.remove(name);
  const { endSignIns } = await import('@inspector/oauth/sign-ins');
  const outcome = await endSignIns(removed, (await catalog.read()).entries, !flags.has('--no-revoke'));
  warnOfTokens(outcome);
  return { action: 'removed', server: name, ...(outcome.signedOut && outcome) };
}

export async function runCatalogMethod(method: string, invocation: Invocation): Promise<object> {
  const { flags } = invocation;
  const given = givenConfig(invocation);
  if (method === 'servers/list') return list(flags, await serversToShow(flags, given));
  const name = flags.get('--server');
  if (!name) throw new InspectorError(`${method} needs --server NAME.`);
  if (method === 'servers/show') return show(flags, pickServer(await serversToShow(flags, given), name));
  if (flags.has('--config'))
    throw new InspectorError(`${method} cannot change a --config file, which is read-only.`, {
      hint: 'Use --catalog FILE.',
    });
  return { ok: true, ...(await change(method, flags, name, given)), catalog: chosenCatalogPath(flags) };
}
