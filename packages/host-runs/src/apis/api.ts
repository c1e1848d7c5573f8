// The little of a model's API that a scripted model needs. A reader throws on a request that it does not understand.

import type { ModelPart, ToolText } from '@inspector/api/host-runs';
import { entriesOf, kindAt, parseJson, textAt } from '@inspector/json/text';
import * as z from 'zod';

export interface OfferedTool extends ToolText {
  namespace?: string;
}

export interface ModelResult {
  parts: ModelPart[];
  /** Absent if the API has no such mark. */
  isError?: boolean;
}

export interface ModelApi {
  /** Matches the path of a request for the model's next turn. */
  path: RegExp;
  /** From the request's text, so that each schema stays as it was written. */
  tools(request: string): OfferedTool[];
  /** The data of the events in which the model calls a tool. `args` is JSON text. */
  call(tool: OfferedTool, args: string): string[];
  /** Absent if the request has no result of a call. */
  result(request: unknown): ModelResult | undefined;
}

export const CALL_ID = 'call_inspector';

/** The texts of the items of an array, or none if it is absent. */
export function itemsAt(text: string, key: string): string[] {
  const list = textAt(text, [key]);
  return list !== undefined && kindAt(list) === 'array' ? entriesOf(list).map(([, item]) => item) : [];
}

const named = z.object({ name: z.string(), description: z.string().nullish() });

export function toolIn(text: string, ...schemaKeys: string[]): ToolText {
  const { name, description } = named.parse(parseJson(text));
  const inputSchema = schemaKeys.map((key) => textAt(text, [key])).find((schema) => schema !== undefined);
  return { name, description: description ?? undefined, inputSchema };
}

export const textPart = (text: string): ModelPart => ({ type: 'text', text });

/** For a part that is neither text nor an image. */
export const otherPart = (part: unknown): ModelPart => textPart(JSON.stringify(part));

export function imageAt(url: string): ModelPart {
  const head = /^data:([^;,]*);base64,/.exec(url);
  return head ? { type: 'image', mimeType: head[1], data: url.slice(head[0].length) } : textPart(url);
}

/** Content that is a string or a list of parts. `known` turns a part into ours. */
export function partsOf(content: unknown, known: z.ZodType<ModelPart>): ModelPart[] {
  if (typeof content === 'string') return [textPart(content)];
  return z
    .array(z.unknown())
    .parse(content ?? [])
    .map((part) => known.safeParse(part).data ?? otherPart(part));
}
