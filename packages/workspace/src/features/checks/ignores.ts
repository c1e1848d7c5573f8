// Finds a server's ignore file, and takes what it ignores out of findings.

import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import {
  type CheckFinding,
  type Ignore,
  IGNORE_FILE,
  type IgnoredFinding,
  type IgnoreFile,
  type Report,
} from '@inspector/api/checks';
import type { ServerConfig } from '@inspector/config/server';
import { folderOf } from '@inspector/config/server';
import { InspectorError } from '@inspector/errors/error';
import { readIgnoreFile } from '@inspector/store/ignore-file';
import { followFile } from '../../file-watch.ts';
import type { Server } from '../../server.ts';
import { namedIgnoreFiles } from './named-ignore-file.ts';

/** The server's folder comes first. Ours serves the servers of a config that each have their own. */
function placesFor(config: ServerConfig, named: string | undefined): [string, ...string[]] {
  if (named !== undefined) return [resolve(named)];
  return [resolve(folderOf(config) ?? '', IGNORE_FILE), resolve(IGNORE_FILE)];
}

/** Where the file is, or else where it would be written. */
export function ignorePath(config: ServerConfig, named: string | undefined): string {
  const places = placesFor(config, named);
  return places.find((path) => existsSync(path)) ?? places[0];
}

/** For a front end that stays open: the `ignores` revision follows the file, and a broken one ignores nothing. */
export async function ignoresOf(server: Server): Promise<IgnoreFile> {
  const [{ config }, ignoreFile] = [server, namedIgnoreFiles.get(server)];
  for (const place of placesFor(config, ignoreFile)) followFile(server, 'ignores', place);
  const path = ignorePath(config, ignoreFile);
  try {
    return { path, entries: (await readIgnoreFile(path)) ?? [] };
  } catch (error) {
    if (error instanceof InspectorError) return { path, entries: [], error: error.message };
    throw error;
  }
}

const isFor = ({ entry, trace: { secrets } }: Server, { server }: Ignore): boolean =>
  server === undefined || secrets.mask(server) === secrets.mask(entry.name);

interface Sorted<Found> {
  findings: Found[];
  ignored: (Found & IgnoredFinding)[];
}

/** Names are compared with their masks, because a committed file must not need a secret to name a tool. */
function sorter(
  server: Server,
  { entries }: IgnoreFile,
): { sort: <Found extends CheckFinding>(all: readonly Found[]) => Sorted<Found>; used: Set<Ignore> } {
  const { secrets } = server.trace;
  const byKey = new Map<string, Ignore[]>();
  const keyOf = (rule: string, tool?: string): string => JSON.stringify([rule, tool && secrets.mask(tool)]);
  for (const entry of entries.filter((each) => isFor(server, each))) {
    const key = keyOf(entry.rule, entry.tool);
    byKey.set(key, [...(byKey.get(key) ?? []), entry]);
  }
  const rules = new Set(entries.map(({ rule }) => rule));
  const used = new Set<Ignore>();

  function sort<Found extends CheckFinding>(all: readonly Found[]): Sorted<Found> {
    const sorted: Sorted<Found> = { findings: [], ignored: [] };
    for (const found of all) {
      const { rule, kind, name } = found;
      const tools = rules.has(rule) ? [...(kind === 'tools' ? [name] : []), undefined] : [];
      const matches = tools.flatMap((tool) => byKey.get(keyOf(rule, tool)) ?? []);
      for (const match of matches) used.add(match);
      if (matches[0]) sorted.ignored.push({ ...found, reason: secrets.mask(matches[0].reason) });
      else sorted.findings.push(found);
    }
    return sorted;
  }
  return { sort, used };
}

/** Splits findings by the server's ignore file as it is now. One about a tool needs `kind: 'tools'` and `name`. */
export async function applyIgnores<Found extends CheckFinding>(
  server: Server,
  findings: readonly Found[],
): Promise<Sorted<Found>> {
  return sorter(server, await ignoresOf(server)).sort(findings);
}

/** A copy of the report, with its ignored findings moved aside. */
export function withIgnores(server: Server, report: Report, file: IgnoreFile): Report {
  const { sort, used } = sorter(server, file);
  const ofServer = sort(report.others);
  const ofTools = report.tools.map((tool) => ({ tool, ...sort(tool.findings) }));
  const entries = file.entries.map((entry) => ({
    ...entry,
    isForOther: !isFor(server, entry),
    isUsed: used.has(entry),
  }));
  return {
    ...report,
    others: ofServer.findings,
    tools: ofTools.map(({ tool, findings }) => ({ ...tool, findings })),
    hostRuns: report.hostRuns?.map((run) => ({
      ...run,
      findings: sort(run.findings).findings,
    })),
    ignored: [ofServer, ...ofTools].flatMap(({ ignored }) => ignored),
    ignoreFile: server.trace.secrets.maskStrings({ ...file, entries }),
  };
}
