import type { ModelPart } from '@inspector/api/host-runs';
import * as z from 'zod';
import { CALL_ID, itemsAt, type ModelApi, partsOf, textPart, toolIn } from './api.ts';

const request = z.object({ messages: z.array(z.object({ content: z.unknown() })) });
const toolResult = z.object({
  type: z.literal('tool_result'),
  content: z.unknown().optional(),
  is_error: z.boolean().default(false),
});
const part = z.union([
  z.object({ type: z.literal('text'), text: z.string() }).transform(({ text }) => textPart(text)),
  z
    .object({ type: z.literal('image'), source: z.object({ media_type: z.string(), data: z.string() }) })
    .transform(({ source }): ModelPart => ({
      type: 'image',
      mimeType: source.media_type,
      data: source.data,
    })),
]);

export const anthropicMessages: ModelApi = {
  path: /\/v1\/messages$/,
  tools: (text) => itemsAt(text, 'tools').map((tool) => toolIn(tool, 'input_schema')),
  call({ name }, args) {
    const usage = { input_tokens: 1, output_tokens: 1 };
    const message = { id: 'msg_inspector', type: 'message', role: 'assistant', model: 'scripted' };
    return [
      { type: 'message_start', message: { ...message, content: [], usage } },
      {
        type: 'content_block_start',
        index: 0,
        content_block: { type: 'tool_use', id: CALL_ID, name, input: {} },
      },
      { type: 'content_block_delta', index: 0, delta: { type: 'input_json_delta', partial_json: args } },
      { type: 'content_block_stop', index: 0 },
      { type: 'message_delta', delta: { stop_reason: 'tool_use' }, usage },
      { type: 'message_stop' },
    ].map((event) => JSON.stringify(event));
  },
  result(value) {
    const [found] = request
      .parse(value)
      .messages.flatMap(({ content }) => content)
      .flatMap((block) => toolResult.safeParse(block).data ?? []);
    return found && { parts: partsOf(found.content, part), isError: found.is_error };
  },
};
