// The shape of a file of tests. The JSON Schema in the package is generated from it.

import { VALUE_TYPES } from '@inspector/api/results';
import { MAX_TIMEOUT_MS } from '@inspector/config/validate';
import * as z from 'zod';

export const VERSION = 1;
export const NAME = /^[\p{L}_][\p{L}\p{N}_]*$/u;

const word = z.string().min(1);
const anyMap = z.record(z.string(), z.unknown());
const scalar = z.union([z.string(), z.number(), z.boolean()], 'must be text');
const milliseconds = z.int().min(0).max(MAX_TIMEOUT_MS);
const path = word.describe('A JSONPath into the result, or into the error where errorCode is expected.');
const json = word.describe('A JSONPath into the JSON that the string at `path` holds.');

const valueChecks = {
  equals: z.unknown().describe('The same JSON. Numbers are compared exactly; the order of keys is free.'),
  contains: z.unknown().describe('A part of a string, an item of a list, or some members of an object.'),
  matches: z.string().describe('A JavaScript regular expression, found anywhere in the value.'),
  schema: anyMap.describe('A JSON Schema that the value must match.'),
  length: z.int().min(0).describe('How many items a list has, members an object, or characters a string.'),
};

const negation = z.strictObject(valueChecks).partial().meta({ minProperties: 1 });

const expectation = z
  .strictObject({
    path,
    json,
    ...valueChecks,
    not: negation.describe('Checks that the value must fail. The value itself must exist.'),
    exists: z.boolean().describe('Whether the path must match something, or nothing.'),
    maxMs: z.number().positive().describe('The time limit of the whole call, in milliseconds.'),
    toolError: z.literal(true).describe('The result must have isError: true.'),
    errorCode: z.int().describe('The answer must be a JSON-RPC error with this code.'),
  })
  .partial()
  .meta({ minProperties: 1 });

const capture = z.strictObject({
  path,
  json: json.optional(),
  matches: word.optional().describe('Takes the first group of this regular expression, or its whole match.'),
  type: z.enum(VALUE_TYPES).optional().describe('Converts the value, as from the text 42 to a number.'),
});

const call = z.strictObject({
  name: word.describe('Names the call in reports. It must be unique.'),
  method: word.describe('Any request, such as tools/call, resources/read or prompts/get.'),
  dependsOn: z.array(word).optional().describe('Earlier calls that must pass first. --only runs them too.'),
  params: anyMap.optional().describe('Sent as written. Text may contain ${env:NAME} and ${capture:NAME}.'),
  elicit: z
    .array(z.strictObject({ action: z.enum(['accept', 'decline', 'cancel']), content: anyMap.optional() }))
    .optional()
    .describe("The answers to the server's elicitations, in order."),
  sampling: z
    .array(z.union([z.string(), anyMap], 'must be text, or a whole result'))
    .optional()
    .describe("The answers to the server's sampling requests, in order: a text, or a whole result."),
  expect: z.array(expectation).optional().describe('Without an expected error, the call must succeed.'),
  capture: z
    .record(z.string(), z.union([path, capture], 'must be a JSONPath, or a map of path, json and matches'))
    .optional()
    .describe('Values for later calls, which write ${capture:NAME}.'),
});

const server = z
  .strictObject({
    name: word.describe('A server of the catalog, or of `config`.'),
    config: word.describe("Any host's config file, relative to this file."),
    command: word,
    args: z.array(scalar),
    env: z.record(z.string(), scalar),
    cwd: word.describe('Relative to this file, whose folder is the default.'),
    inheritEnv: z.boolean(),
    url: word,
    buildCommand: word.describe('A command line that runs before the server starts.'),
    startCommand: word.describe('A command line that starts the server at `url`, with `env` and in `cwd`.'),
    type: z.enum(['stdio', 'http', 'sse']),
    headers: z.record(z.string(), scalar),
    protocolEra: z.enum(['legacy', 'auto', 'modern']),
    protocolVersion: word,
    connectionTimeout: milliseconds,
    requestTimeout: milliseconds,
    roots: z.array(z.strictObject({ uri: word, name: word.optional() })),
    metadata: anyMap,
    disabledCapabilities: z.array(word),
    advertisedExtensions: z.record(z.string(), z.boolean()),
    secretNames: z.array(word).describe('Variables or headers to mask, although their names do not say so.'),
  })
  .partial()
  .describe('Used when the command line names no target: a command, a url, or a saved server.');

export const fileShape = z
  .strictObject({
    $schema: z.string().optional(),
    version: z.literal(VERSION),
    server: server.optional(),
    setup: z
      .array(call)
      .optional()
      .describe('Calls that come first, also with --only. If one fails, no test runs.'),
    calls: z.array(call).min(1),
    teardown: z.array(call).optional().describe('Calls that come last, also after a failure or a stop.'),
  })
  .meta({ title: 'Inspector tests', description: 'Saved calls to an MCP server, for inspector --test.' });

export type FileShape = z.infer<typeof fileShape>;
export type CallShape = z.infer<typeof call>;

/** The keys that the map at a place may have. */
export function keysAt(place: readonly PropertyKey[]): string[] {
  const maps: Record<string, z.ZodObject> = {
    server,
    setup: call,
    calls: call,
    teardown: call,
    expect: expectation,
    not: negation,
    capture,
  };
  const [top, , inner, , innermost] = place;
  const map = top === undefined ? fileShape : maps[String(innermost ?? inner ?? top)];
  return Object.keys(map?.shape ?? {}).filter((key) => key !== '$schema');
}
