// From a host's file into the catalog, by way of a preview.

import { stat } from 'node:fs/promises';
import { resolve } from 'node:path';
import { freeName } from '@inspector/config/command-line';
import type { ImportInput, ImportSource, Preview } from '@inspector/api/import';
import { type ServerConfig, filledMembers } from '@inspector/config/server';
import { readConfigFile, readConfigText } from './config-file.ts';
import { textsOf, type ServerEntry, type ServerFile, forCatalog } from './entry.ts';
import { InspectorError } from '@inspector/errors/error';
import { maskedConfig } from './masked.ts';
import { expandHome } from './paths.ts';

/** Explorer's "Copy as path" puts quotes around it. */
const typedPath = (text: string): string => expandHome(text.trim().replace(/^"(.*)"$/, '$1'));

async function existingFolder(typed: string): Promise<string> {
  const folder = resolve(typedPath(typed));
  if ((await stat(folder).catch(() => undefined))?.isDirectory()) return folder;
  throw new InspectorError(`There is no folder ${folder}.`);
}

export async function readSource(source: ImportSource): Promise<ServerFile> {
  if (!('text' in source)) return readConfigFile(typedPath(source.path), source);
  const project = source.project?.trim() ? await existingFolder(source.project) : undefined;
  return readConfigText(source.text, { ...source, project, asksForProject: true });
}

/** Equal for configs that say the same, in whatever order. */
function likeness(config: ServerConfig): string {
  const members = Object.entries(filledMembers({ ...config }));
  return JSON.stringify(members.toSorted(([a], [b]) => a.localeCompare(b)));
}

export function previewOf(
  { host, entries, problems }: ServerFile,
  saved: ServerFile,
  notesOf: (config: ServerConfig) => string[] = () => [],
): Preview {
  const taken = new Set([...saved.entries, ...saved.problems].flatMap(({ name }) => name ?? []));
  const savedNames = new Map(saved.entries.map(({ name, config }) => [likeness(config), name]));
  return {
    host,
    currentFolder: process.cwd(),
    problems,
    entries: entries.map((entry) => {
      const { name, requiredVariables, disabled } = entry;
      const { config } = forCatalog(entry);
      const copied = Object.entries(entry.secrets ?? {}).filter(([, value]) =>
        textsOf(config).some((text) => text.includes(value)),
      );
      const warnings = [
        ...entry.warnings,
        ...copied.map(([secret]) => `The current value of ${secret} will be saved in the secret store.`),
      ];
      const saveAs = freeName(name, taken);
      taken.add(saveAs);
      const sameAs = savedNames.get(likeness(config));
      const notes = [...(entry.notes ?? []), ...notesOf(config)];
      return {
        name,
        config: maskedConfig(entry),
        requiredVariables,
        warnings,
        notes,
        disabled,
        saveAs,
        sameAs,
      };
    }),
  };
}

/** The chosen entries, under their new names. */
export function chosenEntries({ entries }: ServerFile, chosen: ImportInput['servers']): ServerEntry[] {
  const byName = new Map(entries.map((entry) => [entry.name, entry]));
  return chosen.map(({ name, saveAs }) => {
    const entry = byName.get(name);
    if (!entry) throw new InspectorError(`The file has changed, and no longer has the server '${name}'.`);
    return { ...entry, name: saveAs.trim() };
  });
}
