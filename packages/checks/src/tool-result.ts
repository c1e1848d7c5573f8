// Whether a tool's result matches the tool's own outputSchema, and is small enough for hosts.

import { isRecord } from '@inspector/json/text';
import type { Validation } from '@inspector/protocol/finding';
import { finding, type KnownFinding } from './findings/finding.ts';
import { quote, shortPath } from './spec/scan.ts';
import { grouped, textTokens } from './tokens.ts';

/** A question or a task that has only begun has no output yet. An error needs none, but hosts check any that it has. */
function holdsOutput(result: Record<string, unknown>): boolean {
  // Some servers add empty content to every result.
  const isTask = isRecord(result.task) && ('taskId' in result.task || !('content' in result));
  const isBareError = result.isError === true && !result.structuredContent;
  return !isBareError && (result.resultType ?? 'complete') === 'complete' && !isTask;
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
  return violations.map(({ path, message, isWarning }) =>
    finding(
      isWarning ? 'output-format' : 'output-schema',
      shortPath(['result', 'structuredContent', ...path]),
      `${subject} does not match ${isWarning ? 'a format in ' : ''}the tool's own outputSchema: ${shortPath(['structuredContent', ...path])} ${message}.`,
    ),
  );
}

const RESULT_TOKENS = { warned: 10_000, most: 25_000 };
const MAX_EVENT_BYTES = 1024 * 1024;

function contentTokens({ content }: Record<string, unknown>): number {
  const blocks: unknown[] = Array.isArray(content) ? content : [];
  return blocks.filter(isRecord).reduce((sum, block) => {
    const { text } = isRecord(block.resource) ? block.resource : block;
    return sum + (typeof text === 'string' ? textTokens(text) : 0);
  }, 0);
}

function isOverEventLimit(text: string): boolean {
  if (text.length * 3 <= MAX_EVENT_BYTES) return false;
  return text.length > MAX_EVENT_BYTES || new TextEncoder().encode(text).length > MAX_EVENT_BYTES;
}

/** `text` is the whole response, and `isEvent` says that it came as a server-sent event. */
export function checkResultSize(
  text: string,
  result: Record<string, unknown>,
  isEvent: boolean,
): KnownFinding[] {
  if (text.length <= RESULT_TOKENS.warned) return [];
  const findings: KnownFinding[] = [];
  const tokens = contentTokens(result);
  if (tokens > RESULT_TOKENS.warned) {
    const isCut = tokens > RESULT_TOKENS.most;
    const effect = isCut
      ? `Above ${grouped(RESULT_TOKENS.most)}, Claude Code by default does not pass it to the model.`
      : `Claude Code warns above ${grouped(RESULT_TOKENS.warned)}.`;
    const message = `The result's text is an estimated ${grouped(tokens)} tokens. ${effect}`;
    findings.push(finding('result-tokens', 'result.content', message, isCut ? { severity: 'warning' } : {}));
  }
  if (isEvent && isOverEventLimit(text)) findings.push(finding('result-event-size', 'result'));
  return findings;
}
