import { accessSync, constants, existsSync, statSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { InspectorError, messageOf } from '@inspector/errors/error';
import type { Flags } from '../arguments/flags.ts';

/** Where the result goes, and in what form. */
export interface Destination {
  oneLine: boolean;
  quiet: boolean;
  /** Only the result's text or bytes. */
  isRaw: boolean;
  /** Absent for stdout. */
  file?: string;
}

/** `undefined` for stdout. */
export function outputFile(flags: Flags): string | undefined {
  const path = flags.get('--output');
  if (path === '') throw new InspectorError('--output needs a file, or - for stdout.');
  return path === '-' ? undefined : path;
}

function unwritable(path: string, error: unknown): InspectorError {
  return new InspectorError(`Could not write --output file ${path}: ${messageOf(error)}`, {
    code: 'output_write_failed',
  });
}

export async function writeOutput(path: string, content: string | Uint8Array): Promise<void> {
  await writeFile(path, content).catch((error: unknown) => {
    throw unwritable(path, error);
  });
}

/** Checked first, because a call may do something that cannot be done twice. */
export function checkWritable(path: string): void {
  try {
    if (statSync(path, { throwIfNoEntry: false })?.isDirectory()) throw new InspectorError('it is a folder');
    accessSync(existsSync(path) ? path : dirname(path), constants.W_OK);
  } catch (error) {
    throw unwritable(path, error);
  }
}

export function readDestination(flags: Flags, method: string): Destination {
  const [file, isRaw] = [outputFile(flags), flags.get('--output-format') === 'raw'];
  if (flags.has('--output-format') && !flags.has('--output'))
    throw new InspectorError('--output-format needs --output FILE, or --output - for stdout.');
  if (isRaw && method !== 'tools/call' && method !== 'resources/read')
    throw new InspectorError('--output-format raw works only with tools/call and resources/read.');
  if (file !== undefined) checkWritable(file);
  return { oneLine: flags.get('--format') === 'json', quiet: flags.has('--quiet'), isRaw, file };
}
