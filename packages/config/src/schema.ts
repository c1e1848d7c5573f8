// A config as the API takes it. A file's entry is read more leniently, by `store`.

import * as z from 'zod';
import type { ServerConfig } from './server.ts';
import type { Kind } from './setting.ts';
import { isOAuth, type Setting, SETTINGS, settingsFor } from './settings.ts';
import { configError, MAX_TIMEOUT_MS } from './validate.ts';

const word = z.string().min(1);
const pairs = z.record(z.string(), z.string());
const KINDS: Record<Exclude<Kind, 'choice'>, z.ZodType> = {
  text: word,
  path: word,
  scopes: word,
  switch: z.boolean(),
  milliseconds: z.int().min(0).max(MAX_TIMEOUT_MS),
  count: z.int().min(1),
  names: z.array(z.string()),
  switches: z.record(z.string(), z.boolean()),
  pairs,
  roots: z.array(z.object({ uri: z.string(), name: z.string().optional() })),
  json: z.record(z.string(), z.unknown()),
};

function schemaOf({ kind, choices = {}, secret }: Setting): z.ZodType {
  // An empty secret is the place of one that is in the secret store.
  if (secret) return z.string();
  return kind === 'choice' ? z.enum(Object.keys(choices)) : KINDS[kind];
}

const shapeOf = (settings: Setting[]): object =>
  Object.fromEntries(settings.map((setting) => [setting.key, schemaOf(setting).optional()]));

export const serverConfigSchema: z.ZodType<ServerConfig> = z
  .discriminatedUnion('type', [
    z.object({
      type: z.literal('stdio'),
      command: z.string(),
      args: z.array(z.string()).default([]),
      ...shapeOf(settingsFor('stdio')),
      env: pairs.default({}),
    }),
    z.object({
      type: z.enum(['http', 'sse']),
      url: z.string(),
      sseFallback: z.boolean().optional(),
      ...shapeOf(settingsFor('http').filter((setting) => !isOAuth(setting))),
      headers: pairs.default({}),
      oauth: z.object({ ...shapeOf(SETTINGS.filter(isOAuth)) }).optional(),
    }),
  ])
  .superRefine((config, context) => {
    const message = configError(config);
    if (message !== undefined) context.addIssue({ code: 'custom', message });
  });

export const serverNameSchema = z.string().trim().min(1, 'A server needs a name');
