// `--cli --method tools/list --strict`.

import { InspectorError } from '@inspector/errors/error';
import { DEFAULT_HOSTS } from '@inspector/hosts/ids';
import { booleanSchema } from '@inspector/checks/hosts/rules/types';
import { entriesOf, kindAt, parseJson, textAt } from '@inspector/json/text';
import type { Answer } from '../cli/request.ts';
import type { Session } from '../../one-shot/session.ts';
import type { Target } from '../../target/resolve.ts';
import { counted, reviewLists } from './report.ts';
import { findingsText, summaryText } from './text-report.ts';

/** Prints every finding, and fails only where the official Inspector does. */
export function judgeStrictly(
  answer: Answer,
  { server: { connection }, handshake, reporter }: Session,
  target: Target,
): Answer {
  const list = textAt(answer.resultJson ?? '{}', ['tools']);
  const items = list !== undefined && kindAt(list) === 'array' ? entriesOf(list).map(([, item]) => item) : [];
  const { secrets } = connection.trace;
  const tools = { items, values: items.map(parseJson) };
  const report = reviewLists({ tools }, handshake, target, { hosts: DEFAULT_HOSTS }, secrets);
  if (report.findings.length > 0)
    reporter.note([...findingsText(report.findings), summaryText(report)].join('\n\n'));
  const { length } = report.findings.filter(({ rule }) => rule === booleanSchema.id);
  if (answer.error || length === 0) return answer;
  const hint = 'inspector --check fails on every error, and not only on this one.';
  return {
    ...answer,
    error: new InspectorError(`--strict found ${counted(length, 'boolean schema')}.`, {
      code: 'check_failed',
      hint,
    }),
  };
}
