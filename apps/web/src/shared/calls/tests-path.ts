import type { ServerView } from '@inspector/api/views';
import { DEFAULT_TESTS_FILE } from '@inspector/api/tests';
import { useStored, writeStored } from '../ui/stored.ts';
import { isText, useMemoryKey } from './memory.ts';

/** The file last chosen for a server, as it was typed. */
export function useTestsPath(server: ServerView): [path: string, choose: (path: string) => void] {
  const key = useMemoryKey('tests-path', server);
  return [useStored(key, isText) ?? DEFAULT_TESTS_FILE, (path) => writeStored(key, path.trim() || undefined)];
}
