// An earlier JSON report, to compare results with.

import { type Change, MAX_RUNS, type PromptResult } from '@inspector/api/evals';
import { InspectorError } from '@inspector/errors/error';
import { schemaErrorText } from '@inspector/json/issues';
import { isRecord, parseJson } from '@inspector/json/text';
import { readTextFile } from '@inspector/store/text-file';
import * as z from 'zod';
import { changeSince } from './results.ts';

const REPORT_VERSION = 1;
const HOW_TO_MAKE = 'Make one with: inspector --test FILE --model NAME --format json --output REPORT';

const count = z.int().min(0).max(MAX_RUNS);
const reportSchema = z.object({
  prompts: z.array(
    z.object({
      file: z.string(),
      name: z.string(),
      model: z.string(),
      digest: z.string(),
      passed: count,
      failed: count,
      runs: z.array(z.object({ error: z.object({ cause: z.string() }).optional() })).default([]),
    }),
  ),
});

type Entry = z.infer<typeof reportSchema>['prompts'][number];

/** So that a report from Windows serves elsewhere. */
const portable = (file: string): string => file.replaceAll('\\', '/').replace(/^\.\//, '');

type Prompt = Pick<Entry, 'name' | 'digest'>;

/** Those that fit, or all if none does. */
function preferring(entries: Entry[], fits: (entry: Entry) => boolean): Entry[] {
  return entries.some(fits) ? entries.filter(fits) : entries;
}

export class Baseline {
  readonly #byDigest = new Map<string, Entry[]>();

  constructor(entries: Entry[]) {
    for (const entry of entries)
      this.#byDigest.set(entry.digest, [...(this.#byDigest.get(entry.digest) ?? []), entry]);
  }

  /** By what it asks and expects, so that it may be renamed or moved. Another model's serves if it is the only one. */
  entryFor(file: string, { name, digest }: Prompt, model: string): Entry | undefined {
    const ofModel = preferring(this.#byDigest.get(digest) ?? [], (entry) => entry.model === model);
    const ofFile = preferring(ofModel, (entry) => portable(entry.file) === portable(file));
    const [entry, other] = preferring(ofFile, (each) => each.name === name);
    return other ? undefined : entry;
  }

  changeOf(file: string, result: PromptResult): Change {
    const entry = this.entryFor(file, result, result.model);
    return entry
      ? changeSince(entry, result)
      : {
          verdict: 'not-compared',
          reason: 'The prompt is new or has changed, or was not run on this model.',
        };
  }
}

export async function readBaseline(path: string): Promise<Baseline> {
  const report = parseJson(await readTextFile(path));
  if (report === undefined) throw new InspectorError(`${path} is not valid JSON.`, { hint: HOW_TO_MAKE });
  if (!isRecord(report) || typeof report.version !== 'number')
    throw new InspectorError(`${path} is not a JSON report of inspector --test.`, { hint: HOW_TO_MAKE });
  if (report.version > REPORT_VERSION)
    throw new InspectorError(
      `${path} has version ${report.version}, and this Inspector reads only version ${REPORT_VERSION}.`,
      { hint: 'Update Inspector.' },
    );
  const { data, error } = reportSchema.safeParse({ prompts: [], ...report });
  if (error) throw new InspectorError(`${path} is damaged: ${schemaErrorText(error)}`, { hint: HOW_TO_MAKE });
  if (data.prompts.length === 0)
    throw new InspectorError(`${path} has no results of prompts.`, { hint: HOW_TO_MAKE });
  return new Baseline(data.prompts);
}
