import { resolve } from 'node:path';
import { findingsOf } from '@inspector/api/checks';
import { distinct } from '@inspector/display/check-groups';
import { textReport } from '@inspector/display/check-text';
import { InspectorError } from '@inspector/errors/error';
import { LIST_KINDS } from '@inspector/protocol/constants';
import type { FailOn } from '@inspector/protocol/severity';
import { jsonReport } from '../../modes/check/json-report.ts';
import {
  endText,
  fileEndText,
  hasFailed,
  reportText,
  resultText,
  summaryText,
} from '../../modes/test/report.ts';
import { gateError } from '../../one-shot/gate.ts';
import type { Answer } from '../front.ts';
import type { Remote } from '../project.ts';
import { ready } from './ready.ts';

const MAX_PASSES_LISTED = 50;

export async function check(remote: Remote, failOn?: FailOn): Promise<Answer> {
  await ready(remote, { kinds: LIST_KINDS, reloads: true });
  const report = await remote.run('named.check', {});
  const { unchecked } = report;
  const unfinished =
    unchecked === undefined ? undefined : new InspectorError(`Not all was checked. ${unchecked}`);
  return {
    text: () => textReport(report, { showsIgnored: false }),
    json: () => jsonReport(report),
    error: gateError('The check', distinct(findingsOf(report)), failOn) ?? unfinished,
  };
}

export async function test(remote: Remote, file: string, only?: string[]): Promise<Answer> {
  await ready(remote, { kinds: ['tools'] });
  const input = { path: resolve(file), only, via: remote.front.via, environment: process.env };
  const { results, findings, prompts } = await remote.run('named.test', input);
  const report = { files: [{ file, results, findings, prompts: [], skippedPrompts: prompts }] };
  const hasPassed = !report.files.some(hasFailed);
  // Asking again for the rest would run the calls again, so no failure is cut.
  const isLong = !remote.front.isFull && results.length > MAX_PASSES_LISTED;
  const shown = isLong ? results.filter(({ status }) => status !== 'passed') : results;
  return {
    text: () =>
      [...shown.map((result) => resultText(file, result)), ...report.files.map(fileEndText), endText(report)]
        .filter(Boolean)
        .join('\n')
        .trim(),
    json: () => reportText(report, 'json'),
    isWhole: true,
    error: hasPassed
      ? undefined
      : new InspectorError(`${file}: ${summaryText(report)}.`, { code: 'check_failed' }),
  };
}
