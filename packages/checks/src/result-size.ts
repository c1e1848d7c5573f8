// Whether a tool's result is more than hosts will take.

import type { Finding } from '@inspector/protocol/finding';
import { isRecord } from '@inspector/json/text';
import { grouped, textTokens } from './tokens.ts';

const RESULT_TOKENS = { warned: 10_000, most: 25_000 };
const MAX_EVENT_BYTES = 1024 * 1024;
const PAGINATE = 'Return a page at a time, with a limit and a cursor, or a link to a resource.';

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
export function checkResultSize(text: string, result: Record<string, unknown>, isEvent: boolean): Finding[] {
  if (text.length <= RESULT_TOKENS.warned) return [];
  const findings: Finding[] = [];
  const tokens = contentTokens(result);
  if (tokens > RESULT_TOKENS.warned) {
    const isCut = tokens > RESULT_TOKENS.most;
    const effect = isCut
      ? `Past ${grouped(RESULT_TOKENS.most)}, Claude Code keeps it from the model by default.`
      : `Claude Code warns past ${grouped(RESULT_TOKENS.warned)}.`;
    findings.push({
      rule: 'result-tokens',
      severity: isCut ? 'warning' : 'info',
      message: `The result's text is an estimated ${grouped(tokens)} tokens. ${effect}`,
      where: 'result.content',
      fix: PAGINATE,
    });
  }
  if (isEvent && isOverEventLimit(text)) {
    findings.push({
      rule: 'result-event-size',
      severity: 'warning',
      message:
        "The result came as one server-sent event of over 1 MiB, on which clients built on Python's SDK 2.0 fail.",
      where: 'result',
      fix: `${PAGINATE} Or answer with application/json.`,
    });
  }
  return findings;
}
