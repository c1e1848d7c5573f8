// What a model is told of a call. A tool's message can hold only text.

import { failureText, type Reply } from '@inspector/transport/reply';
import { stringAt } from '@inspector/protocol/input';
import { entriesOf, kindAt, textAt } from '@inspector/json/text';

const MAX_LENGTH = 100_000;

function blockText(block: string): string {
  const type = stringAt(block, 'type');
  const inner = (type === 'resource' && textAt(block, ['resource'])) || block;
  const text = stringAt(inner, 'text');
  if (text !== undefined) return text;
  const data = stringAt(inner, 'data') ?? stringAt(inner, 'blob');
  if (data === undefined) return block;
  const facts = [
    type,
    stringAt(inner, 'uri'),
    stringAt(inner, 'mimeType'),
    `${Buffer.byteLength(data, 'base64')} bytes`,
  ];
  return `[${facts.filter(Boolean).join(', ')}: not shown]`;
}

function wholeText(reply: Reply): string {
  if (!('result' in reply)) return `The call failed: ${failureText(reply)}`;
  const result = textAt(reply.text, ['result']) ?? '';
  const content = textAt(result, ['content']);
  const blocks =
    content && kindAt(content) === 'array' ? entriesOf(content).map(([, block]) => block) : undefined;
  const hasText = blocks?.some((block) => stringAt(block, 'type') === 'text');
  const structured = hasText ? undefined : textAt(result, ['structuredContent']);
  const text =
    blocks || structured
      ? [...(blocks ?? []).map(blockText), ...(structured ? [structured] : [])].join('\n')
      : result;
  return reply.outcome === 'tool-error'
    ? `The tool reported an error: ${text}`
    : text || '(The result is empty.)';
}

/** `mask` comes before the cut, which could otherwise leave the start of a secret. */
export function resultText(reply: Reply, mask: (text: string) => string): string {
  const text = mask(wholeText(reply));
  if (text.length <= MAX_LENGTH) return text;
  return `${text.slice(0, MAX_LENGTH).replace(/\p{Cs}$/u, '')}\n[Cut here: the whole result has ${text.length} characters.]`;
}
