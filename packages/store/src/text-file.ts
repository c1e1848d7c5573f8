import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { decodeText } from '@inspector/config/decode';
import { messageOf } from '@inspector/errors/error';
import { isRecord } from '@inspector/json/text';
import { MAX_CONFIG_BYTES } from '@inspector/protocol/limits';
import { StoreError } from './entry.ts';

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

export function fileError(verb: 'read' | 'write', path: string, error: unknown): StoreError {
  if (error instanceof StoreError) return error;
  const reason = REASONS[codeOf(error)] ?? messageOf(error);
  return new StoreError(`Cannot ${verb} ${path}: ${reason}.`, { cause: error });
}

export function isMissing(error: unknown): boolean {
  return error instanceof StoreError && ['ENOENT', 'ENOTDIR'].includes(codeOf(error.cause));
}

export function checkSize(label: string, bytes: number): void {
  if (bytes <= MAX_CONFIG_BYTES) return;
  throw new StoreError(`${label} is larger than the limit of ${MAX_CONFIG_BYTES / 2 ** 20} MiB.`);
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
