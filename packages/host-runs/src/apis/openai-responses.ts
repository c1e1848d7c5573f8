import { parseJson } from '@inspector/json/text';
import * as z from 'zod';
import {
  CALL_ID,
  imageAt,
  itemsAt,
  type ModelApi,
  type OfferedTool,
  partsOf,
  textPart,
  toolIn,
} from './api.ts';

const typed = z.object({ type: z.string(), name: z.string().optional() });
const request = z.object({
  input: z.array(z.object({ type: z.string().optional(), output: z.unknown().optional() })),
});
const part = z.union([
  z.object({ type: z.literal('input_text'), text: z.string() }).transform(({ text }) => textPart(text)),
  z
    .object({ type: z.literal('input_image'), image_url: z.string() })
    .transform(({ image_url }) => imageAt(image_url)),
]);

function toolsIn(holder: string, namespace?: string): OfferedTool[] {
  return itemsAt(holder, 'tools').flatMap((tool) => {
    const { type, name } = typed.parse(parseJson(tool));
    if (type === 'namespace') return toolsIn(tool, name);
    return type === 'function' ? { ...toolIn(tool, 'parameters'), namespace } : [];
  });
}

export const openaiResponses: ModelApi = {
  path: /\/v1\/responses$/,
  // Some models get their tools as an item of the input.
  tools: (text) => [text, ...itemsAt(text, 'input')].flatMap((holder) => toolsIn(holder)),
  call({ name, namespace }, args) {
    const response = { id: 'resp_inspector' };
    const item = { type: 'function_call', call_id: CALL_ID, namespace, name, arguments: args };
    return [
      { type: 'response.created', response },
      { type: 'response.output_item.done', item },
      { type: 'response.completed', response },
    ].map((event) => JSON.stringify(event));
  },
  result(value) {
    const found = request.parse(value).input.find(({ type }) => type === 'function_call_output');
    return found && { parts: partsOf(found.output, part) };
  },
};
