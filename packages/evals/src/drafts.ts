// A model writes a request that should lead to a tool.

import { InspectorError } from '@inspector/errors/error';
import type { Trace } from '@inspector/trace/trace';
import { Asker, type Model, Requests } from './requests.ts';

const MAX_LENGTH = 1000;

const INSTRUCTIONS = `You write test prompts for an assistant that has tools.
Write one short request that a user might type, and that the given tool would answer.
Give concrete values for what the tool needs. Do not name the tool, and do not repeat its description.
Use the language of the description. Answer with the request alone.`;

/** `tool` is its definition, masked. */
export async function draftPrompt(
  { name, description, inputSchema }: Record<string, unknown>,
  { model, trace, signal }: { model: Model; trace: Trace; signal: AbortSignal },
): Promise<string> {
  const question = `The tool:\n${JSON.stringify({ name, description, inputSchema })}\n\nThe user's request:`;
  const text = await new Asker(new Requests(Infinity), signal).ask(model, trace, INSTRUCTIONS, question);
  const request = text.replace(/^["“「](.*)["”」]$/s, '$1').trim();
  if (request !== '' && request.length <= MAX_LENGTH) return request;
  throw new InspectorError(`The model wrote ${request === '' ? 'nothing' : 'more than a request'}.`);
}
