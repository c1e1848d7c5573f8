// Whether a tool's result is more than hosts will take.

import { isRecord } from '@inspector/json/text';
import { grouped, textTokens } from './tokens.ts';
import { finding, type KnownFinding } from './findings/finding.ts';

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
