// A relative path starts from the server's folder. The server's `tests` revision follows the file and the run.

import { MATCHERS, MAX_SAVED_CALLS } from '@inspector/api/tests';
import { jsonPath, jsonText } from '../../input.ts';
import { serverOperation } from '../../operation.ts';
import type { Server } from '../../server.ts';
import type { ServerTests } from './server-tests.ts';
import type { TestRuns } from './test-runs.ts';
import * as z from 'zod';

/** Loaded on first use, so that the backend starts without the YAML parser. */
const testsOf = async (server: Server): Promise<ServerTests> =>
  (await import('./server-tests.ts')).testsOf(server);

const runsOf = async (server: Server): Promise<TestRuns> => (await import('./test-runs.ts')).runsOf(server);

export const path = z.string().trim().min(1, 'Name a file');
const only = z.array(z.string()).optional();
const saveInput = z.object({
  path,
  rows: z.array(z.int()).min(1).max(MAX_SAVED_CALLS),
  name: z.string().optional(),
  expect: z.array(
    z.object({ path: jsonPath, inner: jsonPath.optional(), matcher: z.enum(MATCHERS), value: jsonText }),
  ),
  maxMs: z.number().positive().optional(),
  harmless: z.array(z.string()).default([]),
  literal: z.array(z.string()).default([]),
  isNew: z.boolean().optional(),
});

export const testOperations = {
  'tests.read': serverOperation({
    input: z.object({ path }),
    run: async (server, input) => (await testsOf(server)).read(input.path),
  }),

  /** Fails if the file no longer has that revision. */
  'tests.write': serverOperation({
    input: z.object({ path, text: z.string(), revision: z.string() }),
    run: async (server, input) => (await testsOf(server)).write(input.path, input.text, input.revision),
  }),

  'tests.outline': serverOperation({
    input: z.object({ text: z.string() }),
    run: async (server, { text }) => (await testsOf(server)).outline(text),
  }),

  /** Gives values to variables until Inspector exits. */
  'tests.supply': serverOperation({
    input: z.object({ values: z.record(z.string(), z.string()) }),
    run: async (server, { values }) => (await testsOf(server)).supply(values),
  }),

  /** The latest calls that could be saved. */
  'tests.madeCalls': serverOperation({ run: async (server) => (await testsOf(server)).madeCalls() }),

  /** Says what `tests.save` would write. */
  'tests.preview': serverOperation({
    input: saveInput,
    run: async (server, input) => (await testsOf(server)).preview(input),
  }),

  /** It fails if it would remove an expectation that is not among `replaces`. */
  'tests.save': serverOperation({
    input: saveInput.extend({ replaces: z.array(z.string()).default([]) }),
    run: async (server, { replaces, ...input }) => (await testsOf(server)).save(input, replaces),
  }),

  /** Resolves with the file's absolute path. */
  'tests.addPrompts': serverOperation({
    input: z.object({ path, prompts: z.array(jsonText).min(1) }),
    run: async (server, input) => (await testsOf(server)).addPrompts(input.path, input.prompts),
  }),

  /** The tools that a run would call, so that the user can be asked first about destructive ones. */
  'tests.tools': serverOperation({
    input: z.object({ text: z.string(), only }),
    run: async (server, input) => (await testsOf(server)).toolsOf(input.text, input.only),
  }),

  /** Does not wait for the calls. `isFresh` restarts the server first. */
  'tests.start': serverOperation({
    input: z.object({ path, only, isFresh: z.boolean().default(true) }),
    run: async (server, { path: file, ...options }) => (await runsOf(server)).start(file, options),
  }),

  /** Runs this file after each start. Without one, no longer. */
  'tests.rerun': serverOperation({
    input: z.object({ path: path.optional() }),
    run: async (server, input) => (await runsOf(server)).setRerun(input.path),
  }),

  /** `error` says why the latest start ran no tests. */
  'tests.rerunState': serverOperation({ run: async (server) => (await runsOf(server)).rerunState }),

  'tests.coverage': serverOperation({
    input: z.object({ text: z.string() }),
    run: async (server, { text }) => (await runsOf(server)).coverage(text),
  }),

  'tests.latestRun': serverOperation({ run: async (server) => (await runsOf(server)).run ?? null }),
  'tests.stop': serverOperation({ run: async (server) => (await runsOf(server)).stop() }),
};
