// Whether a tool's result matches the tool's own outputSchema.

import type { Validation } from '@inspector/protocol/finding';
import { isRecord } from '@inspector/json/text';
import { quote, shortPath } from './spec/scan.ts';
import { finding, type KnownFinding } from './findings/finding.ts';

/** An error, a question or a task that has only begun has no output yet. */
function holdsOutput(result: Record<string, unknown>): boolean {
  const isTask = 'task' in result && !('content' in result);
  return result.isError !== true && (result.resultType ?? 'complete') === 'complete' && !isTask;
}

export async function checkOutput(
  tool: unknown,
  result: unknown,
  validate: (schema: unknown, value: unknown) => Promise<Validation>,
): Promise<KnownFinding[]> {
  if (!isRecord(tool) || !isRecord(tool.outputSchema) || !isRecord(result) || !holdsOutput(result)) return [];
  const subject = `The result of ${typeof tool.name === 'string' ? quote(tool.name) : 'the tool'}`;
  const where = 'result.structuredContent';
  if (!('structuredContent' in result)) {
    const message = `${subject} has no structuredContent, although the tool declares an outputSchema.`;
    return [finding('output-missing', where, message)];
  }
  const { violations, unchecked } = await validate(tool.outputSchema, result.structuredContent);
  if (unchecked !== undefined) {
    const message = `${subject} could not be checked against the tool's outputSchema. ${unchecked}`;
    return [finding('output-unchecked', where, message)];
  }
  return violations.map(({ path, message }) =>
    finding(
      'output-schema',
      shortPath(['result', 'structuredContent', ...path]),
      `${subject} does not match the tool's own outputSchema: ${shortPath(['structuredContent', ...path])} ${message}.`,
    ),
  );
}
