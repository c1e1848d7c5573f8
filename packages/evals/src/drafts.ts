// A model writes a request that should lead to a tool.

import { InspectorError } from '@inspector/errors/error';
import { isRecord } from '@inspector/json/text';
import type { Trace } from '@inspector/trace/trace';
import { Asker, type Model, Requests } from './requests.ts';

const MAX_LENGTH = 1000;

const INSTRUCTIONS = `You write test prompts for an assistant that has tools.
Write one short request that a user might type, and that the given tool would answer.
Give concrete values for what the tool needs. Do not name the tool, and do not repeat its description.
Use the language of the description. Answer with the request alone.`;

/** In prose, since a small model answers JSON with JSON. */
function questionAbout({ name, description, inputSchema }: Record<string, unknown>): string {
  const properties = isRecord(inputSchema) && isRecord(inputSchema.properties) ? inputSchema.properties : {};
  const inputs = Object.entries(properties).map(([key, schema]) =>
    isRecord(schema) && typeof schema.description === 'string' ? `${key} (${schema.description})` : key,
  );
  return [
    `The tool: ${String(name)}`,
    `What it does: ${typeof description === 'string' ? description : 'not described'}`,
    `What it needs: ${inputs.join(', ') || 'nothing'}`,
    '',
    'Write one sentence in which a user asks for that.',
  ].join('\n');
}

/** `tool` is its definition, masked. */
export async function draftPrompt(
  tool: Record<string, unknown>,
  { model, trace, signal }: { model: Model; trace: Trace; signal: AbortSignal },
): Promise<string> {
  const text = await new Asker(new Requests(Infinity), signal).ask(
    model,
    trace,
    INSTRUCTIONS,
    questionAbout(tool),
  );
  const request = text.replace(/^["“「]([^"“”「」]*)["”」]$/, '$1').trim();
  if (request !== '' && request.length <= MAX_LENGTH) return request;
  throw new InspectorError(`The model wrote ${request === '' ? 'nothing' : 'more than a request'}.`);
}
