// Whether a tool's result keeps the promise of the tool's own outputSchema.

import type { Finding, Validation } from '@inspector/protocol/finding';
import { isRecord } from '@inspector/json/text';
import { quote, shortPath } from './spec/scan.ts';

const BLAME = 'The fault is in the result, not in the arguments.';

/** An error, a question or a task that has only begun has no output yet. */
function holdsOutput(result: Record<string, unknown>): boolean {
  const isTask = 'task' in result && !('content' in result);
  return result.isError !== true && (result.resultType ?? 'complete') === 'complete' && !isTask;
}

export async function checkOutput(
  tool: unknown,
  result: unknown,
  validate: (schema: unknown, value: unknown) => Promise<Validation>,
): Promise<Finding[]> {
  if (!isRecord(tool) || !isRecord(tool.outputSchema) || !isRecord(result) || !holdsOutput(result)) return [];
  const subject = `The result of ${typeof tool.name === 'string' ? quote(tool.name) : 'the tool'}`;
  const where = 'result.structuredContent';
  if (!('structuredContent' in result)) {
    const message = `${subject} has no structuredContent, although the tool declares an outputSchema.`;
    const fix = `${BLAME} Return structuredContent, set isError if the call failed, or remove the outputSchema.`;
    return [{ rule: 'output-missing', severity: 'error', message, where, fix }];
  }
  const { violations, unchecked } = await validate(tool.outputSchema, result.structuredContent);
  if (unchecked !== undefined) {
    const message = `${subject} could not be checked against the tool's outputSchema. ${unchecked}`;
    const fix =
      'Make the outputSchema valid, self-contained and quick to apply. Hosts that check results may refuse the tool.';
    return [{ rule: 'output-unchecked', severity: 'warning', message, where, fix }];
  }
  return violations.map(({ path, message }) => ({
    rule: 'output-schema',
    severity: 'error',
    message: `${subject} breaks the tool's own outputSchema: ${shortPath(['structuredContent', ...path])} ${message}.`,
    where: shortPath(['result', 'structuredContent', ...path]),
    fix: `${BLAME} Return what the outputSchema describes, or change the schema. Real hosts refuse the whole result.`,
  }));
}
