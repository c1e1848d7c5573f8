// A relative path starts from the server's folder. The server's `tests` revision follows the file and the run.

import { MATCHERS } from '@inspector/api/tests';
import { jsonText } from '../../input.ts';
import { serverOperation } from '../../operation.ts';
import type { Server } from '../../server.ts';
import type { ServerTests } from './server-tests.ts';
import * as z from 'zod';

/** Loaded on first use, so that the backend starts without the YAML parser. */
const testsOf = async (server: Server): Promise<ServerTests> =>
  (await import('./server-tests.ts')).testsOf(server);

const path = z.string().trim().min(1, 'Name a file');
const only = z.array(z.string()).optional();
const jsonPath = z.array(z.union([z.string(), z.int()])).readonly();
const saveInput = z.object({
  path,
  row: z.int(),
  method: z.string().min(1),
  params: jsonText.optional(),
  name: z.string().optional(),
  expect: z.array(
    z.object({ path: jsonPath, inner: jsonPath.optional(), matcher: z.enum(MATCHERS), value: jsonText }),
  ),
  maxMs: z.number().positive().optional(),
  harmless: z.array(z.string()).default([]),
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

  /** Says what `tests.save` would write. */
  'tests.preview': serverOperation({
    input: saveInput,
    run: async (server, input) => (await testsOf(server)).preview(input),
  }),

  'tests.save': serverOperation({
    input: saveInput,
    run: async (server, input) => (await testsOf(server)).save(input),
  }),

  /** The tools that a run would call, so that the user can be asked first about destructive ones. */
  'tests.tools': serverOperation({
    input: z.object({ text: z.string(), only }),
    run: async (server, input) => (await testsOf(server)).toolsOf(input.text, input.only),
  }),

  /** Does not wait for the calls. */
  'tests.start': serverOperation({
    input: z.object({ path, only }),
    run: async (server, input) => (await testsOf(server)).start(input.path, input.only),
  }),

  'tests.latestRun': serverOperation({ run: async (server) => (await testsOf(server)).run ?? null }),
  'tests.stop': serverOperation({ run: async (server) => (await testsOf(server)).stop() }),
};
