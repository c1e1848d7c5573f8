import { accessSync, constants, existsSync, statSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { InspectorError, messageOf } from '@inspector/errors/error';
import type { Flags } from '../arguments/flags.ts';

/** Where the result goes, and in what form. */
export interface Destination {
  oneLine: boolean;
  quiet: boolean;
  file?: { path: string; format: 'json' | 'raw' };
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
  const destination = { oneLine: flags.get('--format') === 'json', quiet: flags.has('--quiet') };
  const path = flags.get('--output');
  const format = flags.get('--output-format');
  if (!path) {
    if (format !== undefined || path === '')
      throw new InspectorError('--output-format and --output need a file: --output FILE.');
    return destination;
  }
  if (format === 'raw' && method !== 'tools/call' && method !== 'resources/read') {
    throw new InspectorError('--output-format raw works only with tools/call and resources/read.');
  }
  checkWritable(path);
  return { ...destination, file: { path, format: format ?? 'json' } };
}
