// Mounts every operation as `POST /api/operations/NAME`, with its input as the body.

import { CALLBACK_PATH } from '@inspector/api/auth';
import { OPERATIONS_PATH } from '@inspector/api/http';
import { InspectorError } from '@inspector/errors/error';
import { Callbacks } from '@inspector/oauth/callbacks';
import type { Page } from '@inspector/workspace/operation';
import type { Workspace } from '@inspector/workspace/workspace';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { GuardOptions } from '../guard.ts';
import { OperationTable } from '../operation-table.ts';
import { pageAddressOf, redirectUriOf } from '../page-address.ts';
import { policyFor } from '../sandbox/policy.ts';
import { Sandbox, type SandboxOptions } from '../sandbox/sandbox.ts';

const operations = new OperationTable(
  async () => (await import('@inspector/workspace/operations')).OPERATIONS,
);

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

  function pageOf(request: FastifyRequest): Page {
    const address = pageAddressOf(request, options.allowedOrigins);
    return {
      redirectUri: redirectUriOf(address, request.socket.localPort),
      expectCallback: (authorization, mask) => callbacks.expect(authorization, mask),
      async openSandbox(csp) {
        const policy = policyFor(csp);
        return { ...(await sandbox.open(policy, address.origin)), policy };
      },
    };
  }

  app.server.once('listening', () => operations.loadSoon());
  app.post<{ Params: { name: string } }>(`${OPERATIONS_PATH}/:name`, async (request, reply) => {
    const left = new AbortController();
    reply.raw.once('close', () => reply.raw.writableEnded || left.abort());
    const operation = await operations.get(request.params.name);
    if (!operation) throw new InspectorError(`There is no route POST ${request.url}.`, { code: 'not_found' });
    const context = { workspace, signal: left.signal, page: pageOf(request) };
    return { result: await operation(request.body as never, context) };
  });
}
