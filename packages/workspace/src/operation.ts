// An operation is one thing that a user can do. Every front end calls the same one.

import { errorData, errorFrom, InspectorError, toInspectorError } from '@inspector/errors/error';
import type { Authorization } from '@inspector/oauth/steps/authorization';
import type { AppCsp } from '@inspector/protocol/apps';
import { parseInput } from './input.ts';
import type { Server } from './server.ts';
import type { Workspace } from './workspace.ts';
import * as z from 'zod';

/** What only the backend can do, since it depends on the address at which the page was opened. */
export interface Page {
  redirectUri: string;
  /** Takes the browser's return to `redirectUri`. */
  expectCallback(authorization: Authorization, mask: (text: string) => string): void;
  openSandbox(csp: AppCsp | undefined): Promise<{ id: string; url: string; policy: string }>;
}

export interface Context {
  workspace: Workspace;
  /** Aborted when nobody waits for the answer any more. */
  signal?: AbortSignal;
  page?: Page;
  /** The page's address with its token. Only a local socket has it. */
  pageUrl?(this: void): Promise<string>;
}

/** Validates its input, whatever the type says, and throws only `InspectorError`. */
export type Operation<Input, Output> = (input: Input, context: Context) => Promise<Output>;

interface Definition<Subject, Schema extends z.ZodType, Output> {
  input?: Schema;
  run(subject: Subject, input: z.output<Schema>, context: Context): Output | Promise<Output>;
}

const inputOf = <Schema extends z.ZodType>(schema: Schema | undefined, input: unknown): z.output<Schema> =>
  schema ? parseInput(schema, input) : (undefined as z.output<Schema>);

export function workspaceOperation<Output, Schema extends z.ZodType = z.ZodVoid>(
  definition: Definition<Workspace, Schema, Output>,
): Operation<z.input<Schema>, Output> {
  return async (input, context) => {
    try {
      return await definition.run(context.workspace, inputOf(definition.input, input), context);
    } catch (error) {
      throw toInspectorError(error);
    }
  };
}

const serverId = z.object({ server: z.string() });

/**
 * Its input also has `server`, an id. This is the one place where that server's secrets are masked on the way
 * out, in the answer and in an error. `isUnmasked` is for an address that a browser must open as it is, and for
 * a result that a script needs exactly.
 */
export function serverOperation<Output, Schema extends z.ZodType = z.ZodUnknown>(
  definition: Definition<Server, Schema, Output> & { isUnmasked?: (input: z.output<Schema>) => boolean },
): Operation<{ server: string } & z.input<Schema>, Output> {
  return async (input, context) => {
    const server = context.workspace.get(parseInput(serverId, input).server);
    const { secrets } = server.trace;
    try {
      const parsed = inputOf(definition.input, input);
      const answer = await definition.run(server, parsed, context);
      return definition.isUnmasked?.(parsed) ? answer : secrets.maskStrings(answer);
    } catch (thrown) {
      throw errorFrom(secrets.maskStrings(errorData(toInspectorError(thrown))));
    }
  };
}

export function pageOf({ page }: Context): Page {
  if (!page) throw new InspectorError('This works only in the web UI.');
  return page;
}
