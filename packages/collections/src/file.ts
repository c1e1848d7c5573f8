import { createHash } from 'node:crypto';
import { stat } from 'node:fs/promises';
import { InspectorError } from '@inspector/errors/error';
import { fileError, isMissing, readTextFile } from '@inspector/store/text-file';
import { MAX_FILE_BYTES } from './yaml-source.ts';

export interface FileState {
  /** With line feeds only. Absent if there is no such file. */
  text?: string;
  revision: string;
  hasCrlf: boolean;
}

function checkSize(path: string, bytes: number): void {
  if (bytes > MAX_FILE_BYTES)
    throw new InspectorError(`${path} is larger than the limit of ${MAX_FILE_BYTES / 2 ** 20} MiB.`);
}

export const revisionOf = (text: string): string => createHash('sha256').update(text).digest('hex');

/** Throws if there is no such file. */
export async function readTests(path: string): Promise<Required<FileState>> {
  checkSize(path, (await stat(path).catch(() => undefined))?.size ?? 0);
  const written = await readTextFile(path);
  const text = written.replaceAll(/\r\n?/g, '\n');
  return {
    text,
    revision: revisionOf(text),
    hasCrlf: written.includes('\r\n'),
  };
}

export function readTestsIfAny(path: string): Promise<FileState> {
  return readTests(path).catch((error: unknown) => {
    if (isMissing(error)) return { revision: '', hasCrlf: false };
    throw error;
  });
}

let turn: Promise<unknown> = Promise.resolve();

/** Reads the file anew, one change at a time, and keeps its line endings. */
export function changeTests<Edit extends { text: string }>(
  path: string,
  edit: (state: FileState) => Edit | Promise<Edit>,
): Promise<Edit> {
  const done = turn.then(async () => {
    const { writeFile } = await import('atomically');
    const state = await readTestsIfAny(path);
    const edited = await edit(state);
    const text = state.hasCrlf ? edited.text.replaceAll(/\r?\n/g, '\r\n') : edited.text;
    checkSize(path, Buffer.byteLength(text));
    if (edited.text === state.text) return edited;
    await writeFile(path, text).catch((error: unknown) => {
      throw fileError('write', path, error);
    });
    return edited;
  });
  turn = done.catch(() => {});
  return done;
}
