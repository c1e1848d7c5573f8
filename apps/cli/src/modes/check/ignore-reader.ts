import type { IgnoreFile } from '@inspector/api/checks';
import { InspectorError } from '@inspector/errors/error';
import { readIgnoreFile } from '@inspector/store/ignore-file';
import { shortPath } from '@inspector/workspace/commands';
import { ignorePath } from '@inspector/workspace/features/checks/ignores';
import type { Flags } from '../../arguments/flags.ts';
import { ignoreFileOf } from '../../arguments/groups.ts';
import type { Target } from '../../target/resolve.ts';

export type IgnoreReader = (target: Target) => Promise<IgnoreFile>;

/** Reads each file once. It throws for a broken one, and for a named one that is missing. */
export function ignoreReader(flags: Flags): IgnoreReader {
  const named = ignoreFileOf(flags);
  const files = new Map<string, IgnoreFile>();
  return async ({ config }) => {
    const path = shortPath(ignorePath(config, named));
    const entries = files.get(path)?.entries ?? (await readIgnoreFile(path));
    if (!entries && named !== undefined) throw new InspectorError(`There is no ignore file at ${named}.`);
    const file = { path, entries: entries ?? [] };
    files.set(path, file);
    return file;
  };
}
