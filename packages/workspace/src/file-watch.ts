import { unwatchFile, watchFile } from 'node:fs';
import type { Server } from './server.ts';
import { stateOf } from './state.ts';

const INTERVAL_MS = 500;
const MAX_WATCHED = 16;

/** By topic and path, the latest last. */
const watchesOf = stateOf((server: Server) => {
  const stops = new Map<string, () => void>();
  server.closed.addEventListener('abort', () => stops.forEach((stop) => stop()));
  return stops;
});

/**
 * Raises a revision of the server when a file that a front end shows changes. It goes by the file's status, since the
 * file and its folder may not exist yet, and editors replace files.
 */
export function followFile(server: Server, topic: string, path: string): void {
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
