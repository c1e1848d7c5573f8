// What `inspector @name` and `--mcp` can ask for. Only the local socket mounts these, since some answer unmasked.

import type { Answered } from '@inspector/api/named';
import { InspectorError } from '@inspector/errors/error';
import { wholeCall } from '@inspector/events/row';
import { LIST_KINDS } from '@inspector/protocol/constants';
import { serverOperation, workspaceOperation } from '../../operation.ts';
import { authOperations } from '../auth/operations.ts';
import { currentProblem } from '../checks/list-failure.ts';
import { inputId } from '../inputs/operations.ts';
import { answerFor, givenAnswer } from './answer.ts';
import { call, callInput, follow, reporting, via } from './call.ts';
import { isOurRequest } from './call-rows.ts';
import { connect, connectInput, environment, stop } from './connect.ts';
import { EXTENSION_OPERATIONS } from './extensions.ts';
import { logInput, readLog } from './log.ts';
import { fateOf, openQuestions } from './questions.ts';
import { observed, ready } from './ready.ts';
import { awaitSignIn, beginSignIn } from './sign-in.ts';
import { namedOf, until } from './state.ts';
import { statusOf } from './status.ts';
import * as z from 'zod';

const kind = z.enum(LIST_KINDS);
const isExact = (input: { isExact: boolean }): boolean => input.isExact;

export const NAMED_OPERATIONS = {
  ...EXTENSION_OPERATIONS,
  'auth.cancel': authOperations['auth.cancel'],

  'named.connect': workspaceOperation({
    input: connectInput,
    run: (workspace, input, { signal }) => connect(workspace, input, signal),
  }),

  /** Every version must keep this as it is, and load no more code for it: an upgrade removes the files. */
  'named.stop': serverOperation({ run: stop }),

  'named.restart': serverOperation({
    async run(server) {
      // An edit that has just been made would otherwise restart it a second time.
      const { starts } = server;
      await server.requireLive().watch?.caughtUp();
      if (server.starts === starts) server.restart();
    },
  }),

  'named.status': serverOperation({
    input: z.object({ pings: z.boolean() }),
    async run(server, { pings }, { signal }) {
      await observed(server, signal);
      return statusOf(server, pings);
    },
  }),

  'named.ready': serverOperation({
    input: z.object({
      kinds: z.array(kind).readonly(),
      reloads: z.boolean(),
      isStarting: z.boolean(),
      progress: z.string().optional(),
    }),
    run: (server, wanted, { signal }) => ready(server, wanted, signal),
  }),

  'named.list': serverOperation({
    input: z.object({ kind, isExact: z.boolean() }),
    isUnmasked: isExact,
    run(server, input) {
      const { lists, trace } = server;
      const body = lists.body(input.kind);
      const items = input.isExact ? lists.unmasked(input.kind).items : body.items;
      const problem = currentProblem(server, input.kind);
      return {
        ...body,
        items,
        isOffered: input.kind in lists.states(),
        problem: problem && trace.secrets.mask(problem),
      };
    },
  }),

  'named.call': serverOperation({
    input: callInput,
    isUnmasked: isExact,
    run: (server, input, { signal }) => call(server, input, signal),
  }),

  /** Waits for a call that is still running. */
  'named.show': serverOperation({
    input: reporting.extend({ row: z.int() }),
    isUnmasked: isExact,
    async run(server, input, { signal }) {
      await observed(server, signal);
      const row = server.rowAt(input.row);
      return follow(server, server.trace.ledger.firstOf(row), { ...input, owns: false }, signal);
    },
  }),

  /** Waits for the question's call, if it has one. */
  'named.answer': serverOperation({
    input: reporting.extend(inputId.shape).extend(givenAnswer.shape),
    isUnmasked: isExact,
    async run(server, given, { signal }): Promise<Answered> {
      const question = openQuestions(server).find(({ id }) => id === given.input);
      const answer = question && (await answerFor(server, question, given));
      if (!answer || !server.connection.inputs.answer(given.input, answer))
        return { closed: fateOf(server, given.input) };
      if (question.call === undefined) return {};
      return { call: await follow(server, server.rowAt(question.call), { ...given, owns: true }, signal) };
    },
  }),

  'named.cancel': serverOperation({
    input: z.object({ row: z.int() }),
    run(server, { row }) {
      const first = server.trace.ledger.firstOf(server.rowAt(row));
      if (!isOurRequest(first) || wholeCall(first).outcome !== 'pending')
        throw new InspectorError(`Row ${row} is no call that is still waiting.`);
      server.connection.cancel(first.seq, 'Cancelled by a command.');
    },
  }),

  'named.signIn': serverOperation({ isUnmasked: () => true, run: beginSignIn }),
  'named.awaitSignIn': serverOperation({ run: (server, _, { signal }) => awaitSignIn(server, signal) }),

  'named.log': serverOperation({
    input: logInput,
    run(server, input, { signal }) {
      namedOf(server).isUsed ||= server.isObserved;
      return readLog(server, input, signal);
    },
  }),

  'named.check': serverOperation({
    run: async (server) => (await import('./check.ts')).checkRunning(server),
  }),

  /** The run that the page's Tests tab shows. This waits for its end. */
  'named.test': serverOperation({
    input: z.object({ path: z.string(), only: z.array(z.string()).optional(), via, environment }),
    async run(server, { path, only, ...caller }, { signal }) {
      const tests = (await import('../tests/test-runs.ts')).runsOf(server);
      const run = await tests.start(path, { only, caller, isFresh: false });
      await until(server, () => !run.isRunning, signal).finally(() => run.isRunning && tests.stop());
      return run;
    },
  }),

  'named.open': serverOperation({
    isUnmasked: () => true,
    async run({ id }, _, { pageUrl }) {
      if (!pageUrl) throw new InspectorError('This Inspector has no page.');
      return `${await pageUrl()}&server=${id}`;
    },
  }),
};

export type NamedOperationName = keyof typeof NAMED_OPERATIONS;
export type NamedInput<Name extends NamedOperationName> = Parameters<(typeof NAMED_OPERATIONS)[Name]>[0];
export type NamedOutput<Name extends NamedOperationName> = Awaited<
  ReturnType<(typeof NAMED_OPERATIONS)[Name]>
>;
