import type { ModelPart } from '@inspector/api/host-runs';
import { objectText } from '@inspector/json/text';
import * as z from 'zod';
import { CALL_ID, itemsAt, type ModelApi, otherPart, partsOf, textPart, toolIn } from './api.ts';

const request = z.object({ contents: z.array(z.object({ parts: z.array(z.unknown()) })) });
const functionResponse = z.object({
  functionResponse: z.object({ response: z.record(z.string(), z.unknown()), parts: z.unknown().optional() }),
});
const part = z.union([
  z.object({ text: z.string() }).transform(({ text }) => textPart(text)),
  z
    .object({ inlineData: z.object({ mimeType: z.string().startsWith('image/'), data: z.string() }) })
    .transform(({ inlineData }): ModelPart => ({ type: 'image', ...inlineData })),
]);

export const geminiContent: ModelApi = {
  path: /:streamGenerateContent$/,
  tools: (text) =>
    itemsAt(text, 'tools')
      .flatMap((group) => itemsAt(group, 'functionDeclarations'))
      .map((tool) => toolIn(tool, 'parametersJsonSchema', 'parameters')),
  call({ name }, args) {
    const call = objectText(Object.entries({ id: `"${CALL_ID}"`, name: JSON.stringify(name), args }));
    return [
      `{"candidates":[{"content":{"role":"model","parts":[{"functionCall":${call}}]},"finishReason":"STOP"}]}`,
    ];
  },
  result(value) {
    const all = request.parse(value).contents.flatMap(({ parts }) => parts);
    const at = all.findIndex((each) => functionResponse.safeParse(each).success);
    if (at < 0) return undefined;
    const { response, parts } = functionResponse.parse(all[at]).functionResponse;
    const texts = Object.values(response).map((each) =>
      typeof each === 'string' ? textPart(each) : otherPart(each),
    );
    return {
      parts: [...texts, ...partsOf(parts, part), ...partsOf(all.slice(at + 1), part)],
      isError: 'error' in response,
    };
  },
};
