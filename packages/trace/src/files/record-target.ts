// What `--record` names. Nothing that is there already is overwritten, or has its mode changed.

import {
  constants,
  createWriteStream,
  existsSync,
  fstatSync,
  openSync,
  realpathSync,
  renameSync,
  statSync,
  type BigIntStats,
} from 'node:fs';
import { Socket } from 'node:net';
import { format, parse } from 'node:path';
import type { Writable } from 'node:stream';
import { InspectorError } from '@inspector/errors/error';
import type { TraceHeader } from '@inspector/events/header';
import { isRecord } from '@inspector/json/text';
import { EventFile } from './event-file.ts';
import { EventStream } from './event-stream.ts';

const OWNER_ONLY = 0o600;

/** `setAside` is the new path of the file that was there. */
export type RecordTarget = { path: string; setAside?: string } & (
  | { descriptor: number }
  | { stream: Writable }
);

/** Behind a link it is the file that moves, so that the link leads to the new recording. */
function setAside(real: string, modified: Date): string {
  const { dir, name, ext } = parse(real);
  const time = modified.toISOString().replaceAll(/[-:.]/g, '');
  for (let copy = 1; ; copy++) {
    const free = format({ dir, name: `${name}.${time}${copy > 1 ? `-${copy}` : ''}`, ext });
    if (existsSync(free)) continue;
    renameSync(real, free);
    return free;
  }
}

/** Our own output is shared, so that its lines stay whole and in order wherever it leads. */
function ownOutput({ dev, ino }: BigIntStats): Writable | undefined {
  return [process.stdout, process.stderr].find(({ fd }) => {
    const own = fstatSync(fd, { bigint: true });
    return ino !== 0n && own.ino === ino && own.dev === dev;
  });
}

function openPipe(path: string): Writable {
  try {
    // A blocking open would wait for a reader, and nothing could interrupt it.
    return new Socket({ fd: openSync(path, constants.O_WRONLY | constants.O_NONBLOCK), readable: false });
  } catch (error) {
    if (!isRecord(error) || error.code !== 'ENXIO') throw error;
    throw new InspectorError('nothing reads from this pipe. Start its reader first', { cause: error });
  }
}

/** Throws if it cannot be written. */
export function openRecordTarget(path: string): RecordTarget {
  const old = statSync(path, { bigint: true, throwIfNoEntry: false });
  const own = old && ownOutput(old);
  if (own) return { path, stream: own };
  if (old?.isFIFO()) return { path, stream: openPipe(path) };
  if (old?.isCharacterDevice())
    return { path, stream: createWriteStream(path, { fd: openSync(path, constants.O_WRONLY) }) };
  if (old && !old.isFile())
    throw new InspectorError(`it is ${old.isDirectory() ? 'a folder' : 'not a file or a pipe'}`);
  // A path such as /dev/fd/3 would still lead to the old file after it has moved.
  const real = old ? realpathSync(path) : path;
  const moved = old && old.size > 0n ? setAside(real, old.mtime) : undefined;
  return {
    path,
    setAside: moved,
    descriptor: openSync(real, constants.O_RDWR | constants.O_CREAT, OWNER_ONLY),
  };
}

export function writerFor(
  target: RecordTarget,
  header: TraceHeader,
  onError: (error: Error) => void,
): EventFile | EventStream {
  return 'stream' in target
    ? new EventStream(target.path, header, onError, target.stream)
    : new EventFile(target.path, header, onError, () => target.descriptor);
}
