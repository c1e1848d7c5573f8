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

export class Baseline {
  readonly #byName = new Map<string, Entry[]>();

  constructor(entries: Entry[]) {
    for (const entry of entries) this.#byName.set(entry.name, [...this.#named(entry.name), entry]);
  }

  #named(name: string): Entry[] {
    return this.#byName.get(name) ?? [];
  }

  /** That of the same model, or else of the only one that it has. Of several files, that with the same path. */
  #entryFor(file: string, name: string, model: string): Entry | undefined {
    const ofFile = this.#named(name).filter((entry) => portable(entry.file) === portable(file));
    const named = ofFile.length > 0 ? ofFile : this.#named(name);
    const ofModel = named.filter((entry) => entry.model === model);
    const [entry, other] = ofModel.length > 0 ? ofModel : named;
    return other ? undefined : entry;
  }

  has(file: string, { name, digest }: Pick<Entry, 'name' | 'digest'>, model: string): boolean {
    return this.#entryFor(file, name, model)?.digest === digest;
  }

  changeOf(file: string, result: PromptResult): Change {
    const entry = this.#entryFor(file, result.name, result.model);
    return entry
      ? changeSince(entry, result)
      : { verdict: 'not-compared', reason: 'The baseline has no result of this prompt on this model.' };
  }
}

export async function readBaseline(path: string): Promise<Baseline> {
  const report = parseJson(await readTextFile(path));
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
