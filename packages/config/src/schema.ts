import * as z from 'zod';
import { configFault, MAX_TIMEOUT_MS } from './validate.ts';
import { GRANTS } from './oauth-settings.ts';
import { LOG_LEVELS } from '@inspector/protocol/constants';
import type { ServerConfig } from './server.ts';

const milliseconds = z.int().min(0).max(MAX_TIMEOUT_MS).optional();
const texts = z.record(z.string(), z.string()).default({});

const settings = z.object({
  protocolEra: z.enum(['legacy', 'auto', 'modern']).optional(),
  protocolVersion: z.string().min(1).optional(),
  connectionTimeout: milliseconds,
  requestTimeout: milliseconds,
  roots: z.array(z.object({ uri: z.string(), name: z.string().optional() })).optional(),
  metadata: z.record(z.string(), z.unknown()).optional(),
  traceparent: z.boolean().optional(),
  modernLogLevel: z.enum([...LOG_LEVELS, 'off']).optional(),
  disabledCapabilities: z.array(z.string()).optional(),
  advertisedExtensions: z.record(z.string(), z.boolean()).optional(),
  taskTtl: milliseconds,
  secretNames: z.array(z.string()).optional(),
  paginatedLists: z.boolean().optional(),
  autoRefreshOnListChanged: z.boolean().optional(),
});

const word = z.string().min(1).optional();
const oauth = z.object({
  grant: z.enum(GRANTS).optional(),
  clientId: word,
  clientSecret: z.string().optional(),
  privateKeyFile: word,
  clientMetadataUrl: word,
  redirectUri: word,
  scopes: word,
  authorizationParams: z.record(z.string(), z.string()).optional(),
  issuer: word,
  authorizationUrl: word,
  tokenUrl: word,
  registrationUrl: word,
  revocationUrl: word,
  dpop: z.boolean().optional(),
  revokeOnClear: z.boolean().optional(),
});

export const serverConfigSchema: z.ZodType<ServerConfig> = z
  .discriminatedUnion('type', [
    settings.extend({
      type: z.literal('stdio'),
      command: z.string(),
      args: z.array(z.string()).default([]),
      env: texts,
      cwd: z.string().min(1).optional(),
      inheritEnv: z.boolean().optional(),
    }),
    settings.extend({
      type: z.enum(['http', 'sse']),
      url: z.string(),
      headers: texts,
      sseFallback: z.boolean().optional(),
      caFile: z.string().min(1).optional(),
      insecure: z.boolean().optional(),
      certFile: z.string().min(1).optional(),
      certKeyFile: z.string().min(1).optional(),
      certPassphrase: z.string().optional(),
      proxy: z.string().optional(),
      oauth: oauth.optional(),
    }),
  ])
  .superRefine((config, context) => {
    const message = configFault(config);
    if (message !== undefined) context.addIssue({ code: 'custom', message });
  });

export const serverNameSchema = z.string().trim().min(1, 'A server needs a name');
