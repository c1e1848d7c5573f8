import { unwatchFile, watchFile } from 'node:fs';
import { stateOf } from './state.ts';

const INTERVAL_MS = 500;
const MAX_WATCHED = 16;

/** What is needed of a `Server`. */
export interface Owner {
  closed: AbortSignal;
  touch(topic: string): void;
}

/** By topic and path, the latest last. */
const watchesOf = stateOf((server: Owner) => {
  const stops = new Map<string, () => void>();
  server.closed.addEventListener('abort', () => stops.forEach((stop) => stop()));
  return stops;
});

/** Whether a front end shows this file, or it is the temporary file of one. Such a file is none of the server's. */
export const isFollowed = (server: Owner, file: string): boolean =>
  [...watchesOf(server).keys()].some((key) => `${file}.`.startsWith(`${key.slice(key.indexOf(' ') + 1)}.`));

/**
 * Raises a revision of the server when a file that a front end shows changes. It goes by the file's status, since the
 * file and its folder may not exist yet, and editors replace files.
 */
export function followFile(server: Owner, topic: string, path: string): void {
  const [stops, key] = [watchesOf(server), `${topic} ${path}`];
  let stop = stops.get(key);
  if (!stop) {
    const changed = (): void => server.touch(topic);
    watchFile(path, { interval: INTERVAL_MS, persistent: false }, changed);
    stop = () => unwatchFile(path, changed);
  }
  stops.delete(key);
  stops.set(key, stop);
  for (const [oldest, stopOldest] of [...stops].slice(0, -MAX_WATCHED)) {
    stopOldest();
    stops.delete(oldest);
  }
}
