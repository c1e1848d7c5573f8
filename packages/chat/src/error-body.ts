// Endpoints that copy OpenAI's requests still have error bodies of their own.

import { isRecord, parseJson } from '@inspector/json/text';

const MAX_LENGTH = 2000;
const MAX_DEPTH = 5;

/** The message of OpenAI's `error`, Gemini's list of those, vLLM's `message` or FastAPI's `detail`. */
function messageIn(value: unknown, depth = 0): string {
  if (typeof value === 'string') return value;
  if (depth === MAX_DEPTH) return '';
  const inner = (member: unknown): string => messageIn(member, depth + 1);
  if (Array.isArray(value)) return value.map(inner).filter(Boolean).join('; ');
  if (!isRecord(value)) return '';
  if (Array.isArray(value.loc) && typeof value.msg === 'string')
    return `${value.loc.join('.')}: ${value.msg}`;
  // OpenRouter puts the provider's own reason in `metadata.raw`.
  const raw = isRecord(value.metadata) && inner(value.metadata.raw);
  return [inner(value.message) || inner(value.detail) || inner(value.error), raw].filter(Boolean).join(': ');
}

/** What follows "The endpoint answered 400". `body` must be masked already, since it may be cut. */
export function errorWords(body: string): string {
  const text = body.trim();
  if (text === '') return 'with no body';
  if (/^<[!a-z]/i.test(text)) {
    const title = /<title>([^<]{1,200})</i.exec(text)?.[1]?.trim();
    return `with an HTML page${title ? `: ${title}` : ''}`;
  }
  const words = messageIn(parseJson(text)) || text;
  return words.length > MAX_LENGTH ? `${words.slice(0, MAX_LENGTH)}…` : words;
}

export function isErrorChunk(chunk: unknown): boolean {
  const first: unknown = Array.isArray(chunk) ? chunk[0] : chunk;
  return isRecord(first) && (Boolean(first.error) || first.object === 'error');
}
