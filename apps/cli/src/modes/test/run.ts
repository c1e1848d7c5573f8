import { resolve } from 'node:path';
import { InspectorError } from '@inspector/errors/error';
import type { Invocation } from '../../arguments/mode.ts';
import { checkWritable, outputFile } from '../../one-shot/destination.ts';
import { filesOf, readSuites } from './files.ts';
import { runSuites } from './suites.ts';

export async function run(invocation: Invocation): Promise<number> {
  const { flags } = invocation;
  const files = await filesOf(invocation);
  const output = outputFile(flags);
  if (output !== undefined && files.some((file) => resolve(output) === resolve(file)))
    throw new InspectorError('--output would overwrite the tests file.');
  if (output !== undefined) checkWritable(output);
  if (flags.has('--record') && (files.length > 1 || flags.has('--watch')))
    throw new InspectorError(
      '--record holds one run of one file, so it cannot be used with several files or --watch.',
    );

  const suites = await readSuites(invocation, files);
  if (flags.has('--watch')) return (await import('./watch.ts')).watchSuites(invocation, suites);
  return runSuites(flags, suites);
}
