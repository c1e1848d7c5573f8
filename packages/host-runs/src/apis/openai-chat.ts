import { textAt } from '@inspector/json/text';
import * as z from 'zod';
import { CALL_ID, imageAt, itemsAt, type ModelApi, partsOf, textPart, toolIn } from './api.ts';

const request = z.object({
  messages: z.array(z.object({ role: z.string(), content: z.unknown().optional() })),
});
const part = z.union([
  z.object({ type: z.literal('text'), text: z.string() }).transform(({ text }) => textPart(text)),
  z
    .object({ type: z.literal('image_url'), image_url: z.object({ url: z.string() }) })
    .transform(({ image_url }) => imageAt(image_url.url)),
]);

export const openaiChat: ModelApi = {
  path: /\/v1\/chat\/completions$/,
  tools: (text) =>
    itemsAt(text, 'tools')
      .flatMap((tool) => textAt(tool, ['function']) ?? [])
      .map((tool) => toolIn(tool, 'parameters')),
  call({ name }, args) {
    const call = { index: 0, id: CALL_ID, type: 'function', function: { name, arguments: args } };
    const chunk = {
      id: 'chatcmpl-inspector',
      object: 'chat.completion.chunk',
      created: 1,
      model: 'scripted',
    };
    const choices = [
      { index: 0, delta: { role: 'assistant', tool_calls: [call] } },
      { index: 0, delta: {}, finish_reason: 'tool_calls' },
    ];
    return [...choices.map((choice) => JSON.stringify({ ...chunk, choices: [choice] })), '[DONE]'];
  },
  result(value) {
    const { messages } = request.parse(value);
    const at = messages.findIndex(({ role }) => role === 'tool');
    // A tool's message holds only text, so a host sends images in one that follows.
    return at < 0
      ? undefined
      : { parts: messages.slice(at).flatMap(({ content }) => partsOf(content, part)) };
  },
};
