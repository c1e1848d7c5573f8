// A server's sampling request, put to the model.

import type { Endpoint } from '@inspector/api/chat';
import { InspectorError } from '@inspector/errors/error';
import { schemaErrorText } from '@inspector/json/issues';
import { objectText, parseJson } from '@inspector/json/text';
import type { InputAnswer } from '@inspector/protocol/input';
import type { Trace } from '@inspector/trace/trace';
import { z } from 'zod';
import { Assembly } from './assembly.ts';
import { askModel, isWhole } from './model.ts';
import { argumentsOf } from './tool-call.ts';
import { functionOf } from './toolbox.ts';

const media = { data: z.string(), mimeType: z.string() };
const block = z.discriminatedUnion('type', [
  z.object({ type: z.literal('text'), text: z.string() }),
  z.object({ type: z.literal('image'), ...media }),
  z.object({ type: z.literal('audio'), ...media }),
  z.object({ type: z.literal('tool_use'), id: z.string(), name: z.string(), input: z.unknown() }),
  z.object({
    type: z.literal('tool_result'),
    toolUseId: z.string(),
    content: z.array(z.looseObject({ text: z.string().optional() })),
  }),
]);
const message = z.object({
  role: z.string(),
  content: z.preprocess((content) => [content].flat(), z.array(block)),
});
const paramsSchema = z.object({
  messages: z.array(message),
  systemPrompt: z.string().optional(),
  maxTokens: z.number().optional(),
  temperature: z.number().optional(),
  stopSequences: z.array(z.string()).optional(),
  tools: z.array(z.looseObject({ name: z.string() })).optional(),
  toolChoice: z.object({ mode: z.string().optional() }).optional(),
});
const STOP_REASONS = new Map(Object.entries({ stop: 'endTurn', length: 'maxTokens', tool_calls: 'toolUse' }));

function partsOf(each: z.infer<typeof block>): object[] {
  if (each.type === 'image')
    return [{ type: 'image_url', image_url: { url: `data:${each.mimeType};base64,${each.data}` } }];
  if (each.type === 'audio')
    return [
      {
        type: 'input_audio',
        input_audio: { data: each.data, format: each.mimeType.includes('wav') ? 'wav' : 'mp3' },
      },
    ];
  return each.type === 'text' ? [each] : [];
}

function messagesOf({ role, content }: z.infer<typeof message>): object[] {
  const results = content
    .filter((each) => each.type === 'tool_result')
    .map(({ toolUseId, content: items }) => ({
      role: 'tool',
      tool_call_id: toolUseId,
      content: items.map((item) => item.text ?? JSON.stringify(item)).join('\n'),
    }));
  const calls = content
    .filter((each) => each.type === 'tool_use')
    .map(({ id, name, input }) => ({
      id,
      type: 'function',
      function: { name, arguments: JSON.stringify(input) },
    }));
  const parts = content.flatMap(partsOf);
  if (parts.length + calls.length === 0) return results;
  return [
    ...results,
    { role, content: parts.length > 0 ? parts : null, tool_calls: calls.length > 0 ? calls : undefined },
  ];
}

/** `params` is the text of the request's params. Throws if the model gives no answer. */
export async function sample(
  endpoint: Endpoint,
  trace: Trace,
  params: string,
  signal: AbortSignal,
): Promise<InputAnswer> {
  const { data: asked, error } = paramsSchema.safeParse(parseJson(trace.secrets.mask(params)));
  if (!asked)
    throw new InspectorError(`The sampling request cannot be sent to a model: ${schemaErrorText(error)}`);
  const { systemPrompt, messages, maxTokens, temperature, stopSequences, tools, toolChoice } = asked;
  // OpenAI's newer models refuse the older name, which is the only one that some other endpoints know.
  const limit =
    new URL(endpoint.baseUrl).hostname === 'api.openai.com' ? 'max_completion_tokens' : 'max_tokens';
  const request = {
    messages: [
      ...(systemPrompt ? [{ role: 'system', content: systemPrompt }] : []),
      ...messages.flatMap(messagesOf),
    ],
    [limit]: maxTokens,
    temperature,
    stop: stopSequences,
    tools: tools?.map((tool) => functionOf(tool.name, tool)),
    tool_choice: toolChoice?.mode,
  };
  const assembly = new Assembly('call');
  const reason = await askModel({ endpoint, trace, request, assembly, signal });
  if (reason === undefined) throw new InspectorError('The model was stopped.');
  const text = JSON.stringify({ type: 'text', text: assembly.text });
  const uses = (isWhole(reason) ? assembly.calls : []).map(
    ({ id, function: { name, arguments: written } }) => {
      const input = argumentsOf(written);
      if (input === undefined)
        throw new InspectorError(`The model's arguments for ${name} are not a JSON object: ${written}`);
      return objectText([
        ['type', '"tool_use"'],
        ['id', JSON.stringify(id)],
        ['name', JSON.stringify(name)],
        ['input', input],
      ]);
    },
  );
  return {
    result: objectText([
      ['role', '"assistant"'],
      ['content', uses.length > 0 ? `[${[...(assembly.text ? [text] : []), ...uses].join(',')}]` : text],
      ['model', JSON.stringify(endpoint.model)],
      ['stopReason', JSON.stringify(uses.length > 0 ? 'toolUse' : (STOP_REASONS.get(reason) ?? reason))],
    ]),
  };
}
