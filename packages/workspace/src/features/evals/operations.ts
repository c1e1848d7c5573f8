// The prompts of a tests file, on models. The server's `evals` revision follows the runs.

import { CALL_USES, MAX_RUNS, type RunOutline } from '@inspector/api/evals';
import * as z from 'zod';
import { serverOperation } from '../../operation.ts';
import type { Server } from '../../server.ts';
import { path } from '../tests/operations.ts';
import type { ServerEvals } from './server-evals.ts';

/** Loaded on first use, so that the backend starts without the YAML parser and the model's client. */
const evalsOf = async (server: Server): Promise<ServerEvals> =>
  (await import('./server-evals.ts')).evalsOf(server);

const model = z.string().trim().min(1);
const allow = z.array(z.string()).default([]);
const wanted = z.object({
  models: z.array(model).default([]),
  only: z.array(z.string()).optional(),
  runs: z.int().min(1).max(MAX_RUNS).optional(),
});
const cell = z.object({ path, name: z.string(), model });

export const evalOperations = {
  /** Says what `evals.start` would ask for and call, once the file has this text. */
  'evals.plan': serverOperation({
    input: wanted.extend({ text: z.string() }),
    run: async (server, { text, ...input }) => (await evalsOf(server)).describe(text, input),
  }),

  /** The command line that runs the same. */
  'evals.command': serverOperation({
    input: wanted.extend({ path, allow }),
    run: async (server, input) => (await import('./command.ts')).evalCommand(server, input),
  }),

  /** Restarts the server, and does not wait for the runs. `revision` is that of the plan. */
  'evals.start': serverOperation({
    input: wanted.extend({
      path,
      allow,
      revision: z.string(),
      descriptions: z.array(z.tuple([z.string(), z.string()])).default([]),
    }),
    run: async (server, input) => (await evalsOf(server)).start(input),
  }),

  'evals.stop': serverOperation({ run: async (server) => (await evalsOf(server)).stop() }),

  'evals.get': serverOperation({
    input: z.object({ path }),
    run: async (server, input) => (await evalsOf(server)).state(input.path),
  }),

  'evals.runs': serverOperation({
    input: cell,
    async run(server, input): Promise<RunOutline[]> {
      const { runs = [] } = (await evalsOf(server)).result(input.path, input.name, input.model) ?? {};
      return runs.map(({ turns: _turns, ...outline }) => outline);
    },
  }),

  'evals.transcript': serverOperation({
    input: cell.extend({ run: z.int() }),
    run: async (server, input) =>
      (await evalsOf(server)).result(input.path, input.name, input.model)?.runs[input.run]?.turns ?? [],
  }),

  /** The chat as a prompt, for `tests.addPrompts`. */
  'evals.fromChat': serverOperation({
    input: z.object({
      path,
      name: z.string().trim().optional(),
      uses: z.record(z.string(), z.enum(CALL_USES)).default({}),
      kept: z.record(z.string(), z.boolean()).default({}),
      allows: z.boolean().default(false),
    }),
    async run(server, input, { workspace }) {
      const chat = (await import('../chat/server-chat.ts')).chatsOf(workspace)(server).body();
      return (await import('./new-prompts.ts')).chatPrompt(server, chat, input);
    },
  }),

  /** Has a model write a prompt for a tool, for `tests.addPrompts`. */
  'evals.draft': serverOperation({
    input: z.object({ path, tool: z.string(), model: model.optional() }),
    run: async (server, input, { signal }) =>
      (await import('./new-prompts.ts')).draftFor(server, input, signal ?? server.closed),
  }),
};
