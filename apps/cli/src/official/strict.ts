// `--cli --method tools/list --strict`.

import { findingsOf } from '@inspector/api/checks';
import { checkDefinitions } from '@inspector/checks/definitions';
import { booleanSchema } from '@inspector/checks/hosts/rules/types';
import { findingsText, summaryText } from '@inspector/display/check-text';
import { plural } from '@inspector/display/format';
import { InspectorError } from '@inspector/errors/error';
import { DEFAULT_HOSTS } from '@inspector/hosts/ids';
import { entriesOf, kindAt, parseJson, textAt } from '@inspector/json/text';
import { reviewServer } from '@inspector/workspace/features/checks/review';
import type { Answer } from '../modes/cli/request.ts';
import type { Session } from '../one-shot/session.ts';

/** Prints every finding, and fails only where the official Inspector does. */
export async function checkStrictly(
  answer: Answer,
  { server, handshake, reporter }: Session,
): Promise<Answer> {
  const list = textAt(answer.resultJson ?? '{}', ['tools']);
  const items = list !== undefined && kindAt(list) === 'array' ? entriesOf(list).map(([, item]) => item) : [];
  const tools = {
    items,
    findings: checkDefinitions('tools', items.map(parseJson), handshake.protocolVersion),
  };
  const report = await reviewServer(server, { hosts: DEFAULT_HOSTS, tools });
  const findings = findingsOf(report);
  if (findings.length > 0) reporter.note([...findingsText(findings), summaryText(report)].join('\n\n'));
  const { length } = findings.filter(({ rule }) => rule === booleanSchema.id);
  if (answer.error || length === 0) return answer;
  const hint = 'inspector --check fails on every error, not only on this one.';
  const message = `--strict found ${plural(length, 'boolean schema')}.`;
  return { ...answer, error: new InspectorError(message, { code: 'check_failed', hint }) };
}
