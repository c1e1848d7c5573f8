// The shape of a file of tests. The JSON Schema in the package is generated from it.

import { SERVER_SETTINGS } from '@inspector/config/server-settings';
import { DEFAULT_MAX_STEPS } from '@inspector/api/chat';
import { DEFAULT_RUNS, MAX_RUNS } from '@inspector/api/evals';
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

const placedChecks = {
  path,
  json,
  ...valueChecks,
  not: negation.describe('Checks that the value must fail. The value itself must exist.'),
  exists: z.boolean().describe('Whether the path must match something, or nothing.'),
};

const expectation = z
  .strictObject({
    ...placedChecks,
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

const count = z.int().min(0);
const allow = z.array(word).describe('Tools that are really called, although they are not marked read-only.');
const argumentCheck = z
  .strictObject({ ...placedChecks, path: word.describe('A JSONPath into the arguments.') })
  .partial();
const replyCheck = z
  .strictObject(
    { json: word.describe('A JSONPath into a reply that is JSON.'), ...valueChecks, not: placedChecks.not },
    'must be a map, such as { contains: closed }',
  )
  .partial();

const promptExpectation = z
  .strictObject({
    calls: word.describe('The model calls this tool with valid arguments, and gets no error.'),
    never: word.describe('The model does not try to call this tool.'),
    with: anyMap.describe('For calls or never: the arguments have at least these members.'),
    where: z.array(argumentCheck).describe('For calls or never: checks of the arguments.'),
    toolError: z.literal(true).describe('For calls: the server answers with an error.'),
    order: z.array(word).min(2).describe('The model calls these tools, in this order.'),
    noTools: z.literal(true).describe('The model calls no tool.'),
    maxCalls: count.describe('The most calls that the model may make.'),
    maxErrors: count.describe('The most calls with invalid arguments, an unknown tool or an error.'),
    maxTokens: z.int().min(1).describe('The most tokens, in and out, of all requests together.'),
    reply: replyCheck.describe("Checks of the text of the model's last reply."),
    judge: word.describe('A statement about the conversation, which a model must find true.'),
  })
  .partial()
  .meta({ minProperties: 1 });

const message = word.describe(
  'What the user says. It may contain ${env:NAME}, and ${capture:NAME} of setup.',
);
const turn = z.strictObject({
  prompt: message,
  expect: z.array(promptExpectation).optional().describe('About this turn alone.'),
});

const RATE_RULE = 'must be from 0 to 1, such as 0.8 for 80%';

const prompt = z
  .strictObject({
    name: word.describe('Names the prompt in reports. It must be unique.'),
    prompt: message,
    turns: z.array(turn).min(1).describe('In place of prompt: a conversation.'),
    system: word.describe("A system prompt, which comes before the server's instructions."),
    runs: z
      .int()
      .min(1)
      .max(MAX_RUNS)
      .describe(`How often it is run on each model. Default: ${DEFAULT_RUNS}.`),
    passRate: z
      .number(RATE_RULE)
      .min(0, RATE_RULE)
      .max(1, RATE_RULE)
      .describe('The share of the runs that must pass. Default: 1.'),
    maxSteps: z.int().min(1).describe(`Requests to the model in one turn. Default: ${DEFAULT_MAX_STEPS}.`),
    allow,
    elicit: call.shape.elicit,
    sampling: call.shape.sampling,
    expect: z.array(promptExpectation).describe('About the whole conversation.'),
    after: z.array(call).describe("Calls that check the server's state after each run."),
    writtenBy: word.describe('The model that wrote this prompt. Reports say so.'),
  })
  .partial()
  .required({ name: true });

const server = z
  .strictObject({
    name: word.describe('A server of the catalog, or of `config`.'),
    config: word.describe("Any host's config file, relative to this file."),
    command: word,
    args: z.array(scalar),
    env: z.record(z.string(), scalar),
    cwd: word.describe('Relative to this file, whose folder is the default.'),
    inheritEnv: z.boolean(),
    hostEnv: z
      .enum(Object.keys(SERVER_SETTINGS.hostEnv.choices))
      .describe('Pass on variables as this host does.'),
    unsetEnv: z.array(word),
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
    calls: z.array(call).nullish(),
    prompts: z.array(prompt).nullish().describe('Requests that a model is given, with what it must do.'),
    allow: allow.optional(),
    teardown: z.array(call).optional().describe('Calls that come last, also after a failure or a stop.'),
  })
  .meta({
    title: 'Inspector tests',
    description: 'Calls and prompts for an MCP server, for inspector --test.',
  });

export type FileShape = z.infer<typeof fileShape>;
export type CallShape = z.infer<typeof call>;
export type PromptShape = z.infer<typeof prompt>;
export type PromptExpectationShape = z.infer<typeof promptExpectation>;

function unwrapped(schema: unknown): unknown {
  if (schema instanceof z.ZodUnion) return schema.options.find((option) => option instanceof z.ZodObject);
  const isWrapper = schema instanceof z.ZodOptional || schema instanceof z.ZodNullable;
  return isWrapper ? unwrapped(schema.unwrap()) : schema;
}

/** The keys that the map at a place may have. */
export function keysAt(place: readonly PropertyKey[]): string[] {
  const map = place.reduce<unknown>((schema, step) => {
    if (schema instanceof z.ZodArray) return unwrapped(schema.element);
    if (schema instanceof z.ZodRecord) return unwrapped(schema.valueType);
    return schema instanceof z.ZodObject ? unwrapped(schema.shape[String(step)]) : undefined;
  }, fileShape);
  return map instanceof z.ZodObject ? Object.keys(map.shape).filter((key) => key !== '$schema') : [];
}
