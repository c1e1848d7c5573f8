// What a front end sends. It holds only masks, which are put back here; one that we cannot put back is never sent on.

import type { ServerConfig } from '@inspector/config/server';
import { InspectorError } from '@inspector/errors/error';
import { brokenRule, issueText } from '@inspector/json/issues';
import { parseJson, unquote } from '@inspector/json/text';
import { firstMask } from '@inspector/secrets/masks';
import type { Secrets } from '@inspector/secrets/secrets';
import * as z from 'zod';

/** The exact text of a JSON value. */
export const jsonText = z.string().refine((text) => parseJson(text) !== undefined, 'This is not JSON');

/** An error names a member by its description, if it has one: the label of the field that it was typed in. */
export function parseInput<Schema extends z.ZodType>(schema: Schema, input: unknown): z.output<Schema> {
  const { data, error } = schema.safeParse(input, { error: brokenRule });
  if (!error) return data;
  const members: Record<string, z.ZodType> = schema instanceof z.ZodObject ? schema.shape : {};
  const lines = error.issues.map((issue) => issueText(issue, members[issue.path.join('.')]?.description));
  throw new InspectorError(lines.join('\n'));
}

function requireNoMask(text: string): void {
  const mask = firstMask(text);
  if (mask !== undefined)
    throw new InspectorError(`${mask} is a masked secret that is not in this server's settings.`, {
      hint: 'Replace it with the real value.',
    });
}

export function unmaskedText(text: string, secrets: Secrets): string {
  const unmasked = secrets.unmaskJson(text);
  requireNoMask(unmasked);
  return unmasked;
}

export const unmaskedString = (value: string, secrets: Secrets): string =>
  unquote(unmaskedText(JSON.stringify(value), secrets));

export function unmaskedConfig(config: ServerConfig, secrets: Secrets): ServerConfig {
  const unmasked = secrets.unmaskConfig(config);
  requireNoMask(JSON.stringify(unmasked));
  return unmasked;
}

export const jsonPath = z.array(z.union([z.string(), z.int()])).readonly();
