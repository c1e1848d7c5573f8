import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { decodeText } from '@inspector/config/decode';
import { messageOf, InspectorError } from '@inspector/errors/error';
import { isRecord } from '@inspector/json/text';
import { MAX_CONFIG_BYTES } from '@inspector/protocol/limits';

const REASONS: Record<string, string> = {
  ENOENT: 'the file does not exist',
  ENOTDIR: 'a part of the path is not a folder',
  EISDIR: 'it is a folder, not a file',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  ELOCKED: 'another program keeps it locked',
  ERR_ENCODING_INVALID_ENCODED_DATA: 'it is not UTF-8 text. Save it as UTF-8',
};

const codeOf = (error: unknown): string => String(isRecord(error) ? error.code : '');

export function fileError(verb: 'read' | 'write', path: string, error: unknown): InspectorError {
  if (error instanceof InspectorError) return error;
  const reason = REASONS[codeOf(error)] ?? messageOf(error);
  return new InspectorError(`Cannot ${verb} ${path}: ${reason}.`, { cause: error });
}

export function isMissing(error: unknown): boolean {
  return error instanceof InspectorError && ['ENOENT', 'ENOTDIR'].includes(codeOf(error.cause));
}

export function checkSize(label: string, bytes: number): void {
  if (bytes <= MAX_CONFIG_BYTES) return;
  throw new InspectorError(`${label} is larger than the limit of ${MAX_CONFIG_BYTES / 2 ** 20} MiB.`);
}

/** Reads a file or a pipe. */
export async function readTextFile(path: string): Promise<string> {
  try {
    checkSize(path, (await stat(path)).size);
    // A pipe has no size to ask for, so the read is bounded too.
    const bytes = Buffer.concat(await createReadStream(path, { end: MAX_CONFIG_BYTES }).toArray());
    checkSize(path, bytes.length);
    return decodeText(bytes);
  } catch (error) {
    throw fileError('read', path, error);
  }
}

const POLL = { minTimeout: 10, maxTimeout: 100, randomize: true };

/**
 * Runs `work` while no other process, and no other caller in this one, holds the lock of `path`.
 * The lock of a killed process counts as stale after ten seconds, so `waitSeconds` must be more.
 * `assertHeld` throws if the lock was taken over meanwhile, as after the machine has slept.
 */
export async function withFileLock<T>(
  path: string,
  waitSeconds: number,
  work: (assertHeld: () => void) => Promise<T>,
): Promise<T> {
  const { lock } = await import('proper-lockfile');
  let lost: Error | undefined;
  const release = await lock(path, {
    realpath: false,
    retries: { ...POLL, retries: (waitSeconds * 1000) / POLL.maxTimeout },
    onCompromised: (error) => void (lost = error),
  });
  try {
    return await work(() => {
      if (lost) throw lost;
    });
  } finally {
    if (!lost) await release();
  }
}
