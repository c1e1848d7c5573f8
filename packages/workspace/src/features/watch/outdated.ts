import { readdir, stat } from 'node:fs/promises';
import { join, relative } from 'node:path';
import { folderOf, type ServerConfig } from '@inspector/config/server';
import { programOf, unbuiltSources } from './project.ts';

/** A larger tree is looked at only in part, since this runs at each start. */
const MAX_ENTRIES = 5000;
const SKIPPED = /^(?:node_modules|target|vendor|obj|tests?|__tests__|\..*)$/;
/** A checkout or an archive writes sources and output within moments of each other, in any order. */
const SAME_TIME_MS = 100;

interface Dated {
  path: string;
  time: number;
}

async function newestIn(root: string, isDeep: boolean, includes: (file: string) => boolean): Promise<Dated> {
  const [folders, files] = [[root], [] as string[]];
  let count = 0;
  for (const folder of folders) {
    if (count > MAX_ENTRIES) break;
    const entries = await readdir(folder, { withFileTypes: true }).catch(() => []);
    count += entries.length;
    for (const entry of entries) {
      if (!entry.isDirectory()) files.push(join(folder, entry.name));
      else if (isDeep && !SKIPPED.test(entry.name)) folders.push(join(folder, entry.name));
    }
  }
  const dated = await Promise.all(files.filter(includes).map(dateOf));
  return dated.reduce((a, b) => (b.time > a.time ? b : a), { path: root, time: 0 });
}

const dateOf = async (path: string): Promise<Dated> => ({
  path,
  time: (await stat(path).catch(() => undefined))?.mtimeMs ?? 0,
});

/** Says so if the server is built from a file that has changed since. */
export async function outdatedNotice(config: ServerConfig): Promise<string | undefined> {
  const [sources, program] = [unbuiltSources(config), programOf(config)];
  if (!sources || !program) return undefined;
  const [source, entry] = await Promise.all([
    newestIn(sources.folder, sources.isDeep, (file) => sources.includes(file)),
    dateOf(program.path),
  ]);
  const isNewerThan = ({ time }: Dated): boolean => source.time > time + SAME_TIME_MS;
  if (entry.time === 0 || !isNewerThan(entry)) return undefined;
  // An incremental build leaves alone the files that are unchanged, which the entry often is.
  if (!isNewerThan(await newestIn(sources.output, true, (file) => /\.[cm]?js$/.test(file)))) return undefined;
  const [newer, older] = [source, entry].map(({ path }) => relative(folderOf(config) ?? '', path));
  return `${newer} is newer than ${older}, so the server may run old code. Build it, or give Inspector the build command: --build "COMMAND"`;
}
