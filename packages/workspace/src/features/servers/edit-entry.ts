// The page's changes, applied to a server's entry as it is now.

import { InspectorError } from '@inspector/errors/error';
import type { ServerEntry } from '@inspector/store/entry';
import { maskedConfig } from '@inspector/store/masked';
import { serverConfigSchema, serverNameSchema } from '@inspector/config/schema';
import { isRecord } from '@inspector/json/text';
import { hideSecrets } from '@inspector/secrets/config';
import { labelIn, MASK } from '@inspector/secrets/masks';
import { isMarked } from '@inspector/secrets/names';
import type { Secrets } from '@inspector/secrets/secrets';
import {
  type Change,
  changesBetween,
  conflictsWith,
  type NamedConfig,
  valueAt,
  withChanges,
} from '@inspector/config/changes';
import { settingsText } from '@inspector/config/settings';
import { namedValues, type ServerConfig } from '@inspector/config/server';
import type { Overrides } from '../../settings-change.ts';
import { parseInput, unmaskedConfig } from '../../input.ts';

const isCommand = ({ type }: ServerConfig): boolean => type === 'stdio';
const isNamedValue = ({ path: [group, name] }: Change): boolean =>
  (group === 'env' || group === 'headers') && name !== undefined;

function changed(server: NamedConfig, changes: Change[]): NamedConfig {
  const members = withChanges(server, changes);
  return {
    name: parseInput(serverNameSchema, isRecord(members) ? members.name : undefined),
    config: parseInput(serverConfigSchema, members),
  };
}

function checkConflicts(shown: NamedConfig, changes: Change[], { requiredVariables }: ServerEntry): void {
  const conflicts = conflictsWith(shown, changes);
  if (conflicts.length === 0) return;
  // A value that can no longer be read looks like one that somebody has emptied.
  const unreadable = requiredVariables.find(({ isUnreadable }) => isUnreadable);
  if (unreadable) throw new InspectorError(`${unreadable.description} Nothing was saved.`);
  const what = settingsText(conflicts.map(({ path }) => path));
  throw new InspectorError(`Another tab or program has changed ${what} too. Nothing was saved.`);
}

/** A command has no headers and a URL has no variables, so such a setting would vanish without a word. */
function checkLosses(before: NamedConfig, after: NamedConfig, changes: Change[]): void {
  const asked = new Set(changes.map(({ path }) => JSON.stringify(path)));
  const lost = [
    ...changesBetween(before, after).filter(
      ({ path, to }) => to === undefined && !asked.has(JSON.stringify(path)),
    ),
    ...changes.filter(({ path, to }) => to !== undefined && valueAt(after, path) === undefined),
  ].filter(({ path }) => path[0] !== 'sseFallback');
  if (lost.length === 0) return;
  const [kind, what] = [
    isCommand(after.config) ? 'A command' : 'A URL',
    settingsText(lost.map(({ path }) => path)),
  ];
  throw new InspectorError(
    `${kind} cannot have ${what}. The server may have been changed elsewhere. Nothing was saved.`,
  );
}

/** A header of the command line hides a saved one that differs only in case, and an edit of it replaces that. */
function replacedHeaders({ config }: NamedConfig, changes: Change[]): Change[] {
  const edited = changes.flatMap(({ path: [group, name] }) => (group === 'headers' && name) || []);
  const saved = isCommand(config) ? [] : Object.keys(namedValues(config));
  return saved
    .filter((name) => isMarked(name, edited) && !edited.includes(name))
    .map((name) => ({ path: ['headers', name] }));
}

/** The masks of a change whose values would show in their new place. */
function exposedMasks({ path, to }: Change, { name, config }: NamedConfig, known: Secrets): string[] {
  const typed = JSON.stringify(to ?? '');
  const visible = JSON.stringify(valueAt({ name, config: hideSecrets(config, () => '') }, path) ?? '');
  return (typed.match(MASK) ?? []).filter((mask) => {
    const value = JSON.stringify(known.secretOf(mask) ?? '').slice(1, -1);
    return visible.split(value).length > typed.replaceAll(MASK, '').split(value).length;
  });
}

interface PageState {
  overrides: Overrides;
  /** Of the masks that the page has. */
  known: Secrets;
}

function editedEntry(entry: ServerEntry, changes: Change[], { overrides, known }: PageState): ServerEntry {
  const shown = {
    name: entry.name,
    config: maskedConfig({ ...entry, config: overrides(entry.config) }, known),
  };
  checkConflicts(shown, changes, entry);
  const all = [...replacedHeaders(entry, changes), ...changes];
  const masked = changed(entry, all);
  checkLosses(entry, masked, all);
  const after = { name: masked.name, config: unmaskedConfig(masked.config, known) };

  // A secret stays one under a harmless name, and in any other place.
  const marked = new Set(after.config.secretNames);
  const secrets = new Map(Object.entries(entry.secrets ?? {}));
  const unmarked = changes.flatMap(
    ({ path: [group, name], to }) => (group === 'secretNames' && !to && name) || [],
  );
  for (const change of changes) {
    const masks = exposedMasks(change, after, known);
    const [, name = ''] = change.path;
    const isLocked =
      change.to !== undefined && isMarked(name, shown.config.secretNames) && !isMarked(name, unmarked);
    if (!isNamedValue(change))
      for (const mask of masks) secrets.set(labelIn(mask), known.secretOf(mask) ?? '');
    else if ((masks.length > 0 || isLocked) && !isMarked(name, [...marked])) marked.add(name);
  }
  return {
    ...entry,
    name: after.name,
    config: marked.size > 0 ? { ...after.config, secretNames: [...marked] } : after.config,
    secrets: Object.fromEntries(secrets),
  };
}

/** The command line's options last for the run, but for those that the user has now set in the page. */
function overridesAfter(overrides: Overrides, changes: Change[]): Overrides {
  const paths = changes.map(({ path }) => path);
  return (config) => {
    const own = paths.map((path) => ({ path, to: valueAt({ name: '-', config }, path) }));
    const given = { name: '-', config: overrides(config) };
    const isOverridden = own.some(
      ({ path, to }) => JSON.stringify(valueAt(given, path)) !== JSON.stringify(to),
    );
    return isOverridden ? changed(given, own).config : given.config;
  };
}

export interface Edited {
  entry: ServerEntry;
  overrides: Overrides;
}

/** Throws if the changes conflict with another's, or do not give a config. */
export function applyEdit(entry: ServerEntry, changes: Change[], page: PageState): Edited {
  const edited = editedEntry(entry, changes, page);
  const isSameKind = isCommand(entry.config) === isCommand(edited.config);
  const overrides: Overrides = isSameKind ? overridesAfter(page.overrides, changes) : (config) => config;
  // Before anything is saved.
  overrides(edited.config);
  return { entry: edited, overrides };
}
