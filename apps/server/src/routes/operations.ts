// Mounts every operation as `POST /api/operations/NAME`, with its input as the body.

import { CALLBACK_PATH } from '@inspector/api/auth';
import { OPERATIONS_PATH } from '@inspector/api/http';
import { Callbacks } from '@inspector/oauth/callbacks';
import type { Operation, Page } from '@inspector/workspace/operation';
import { OPERATIONS } from '@inspector/workspace/operations';
import type { Workspace } from '@inspector/workspace/workspace';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { GuardOptions } from '../guard.ts';
import { policyFor } from '../sandbox/policy.ts';
import { Sandbox, type SandboxOptions } from '../sandbox/sandbox.ts';

/**
 * By the address at which the page was opened, which the guard has allowed: behind a forwarded port it is
 * not the one that we listen on. Authorization servers that allow plain HTTP most often do for `localhost`.
 */
function redirectUriOf({ host, socket }: FastifyRequest, allowedOrigins: string[]): string {
  const allowed = allowedOrigins.find((origin) => new URL(origin).host === host.toLowerCase());
  const own = host === `127.0.0.1:${socket.localPort}` ? `localhost:${socket.localPort}` : host;
  return new URL(CALLBACK_PATH, own === host && allowed ? allowed : `http://${own}`).href;
}

export function mountOperations(
  app: FastifyInstance,
  workspace: Workspace,
  options: GuardOptions & SandboxOptions,
): void {
  const callbacks = new Callbacks();
  const sandbox = new Sandbox(options);
  app.addHook('onClose', () => sandbox.close());

  // It has no token of ours. Its `state` does that job.
  app.get(CALLBACK_PATH, { exposeHeadRoute: false }, async ({ url }, reply) => {
    const { status, headers, html } = await callbacks.answer(new URL(url, 'http://localhost').searchParams);
    return reply.code(status).headers(headers).send(html);
  });

  const pageOf = (request: FastifyRequest): Page => ({
    redirectUri: redirectUriOf(request, options.allowedOrigins),
    expectCallback: (authorization, mask) => callbacks.expect(authorization, mask),
    async openSandbox(csp) {
      const policy = policyFor(csp);
      return { ...(await sandbox.open(policy, request.headers.origin ?? `http://${request.host}`)), policy };
    },
  });

  for (const [name, operation] of Object.entries<Operation<never, unknown>>(OPERATIONS)) {
    app.post(`${OPERATIONS_PATH}/${name}`, async (request, reply) => {
      const left = new AbortController();
      reply.raw.once('close', () => reply.raw.writableEnded || left.abort());
      const context = { workspace, signal: left.signal, page: pageOf(request) };
      return { result: await operation(request.body as never, context) };
    });
  }
}
