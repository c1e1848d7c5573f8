import { Readable } from 'node:stream';
import type { FastifyInstance, FastifyReply, FastifyRequest, HTTPMethods } from 'fastify';
import type { ManagedServer } from '@inspector/workspace/managed-server';
import type { Registry } from '@inspector/workspace/registry';

type ScopedRequest = FastifyRequest<{ Params: Partial<Record<string, string>> }>;
type Handler = (server: ManagedServer, request: ScopedRequest, reply: FastifyReply) => unknown;

interface RouteOptions {
  /** For an address that the browser must open as it is. */
  isUnmasked?: boolean;
}

/**
 * Adds a route under `/api/servers/:id`. A handler that returns nothing answers with the server's view.
 * The server's secrets are masked in its answer and its errors. Bytes come from the trace, which is masked already.
 */
export type AddRoute = (method: HTTPMethods, path: string, handler: Handler, options?: RouteOptions) => void;

export function serverScope(app: FastifyInstance, registry: Registry): AddRoute {
  return (method, path, handler, { isUnmasked = false } = {}) => {
    app.route({
      method,
      url: `/api/servers/:id${path}`,
      handler: async (request: ScopedRequest, reply) => {
        const server = registry.get(request.params.id ?? '');
        const { secrets } = server.trace;
        try {
          const answer = await handler(server, request, reply);
          if (answer === undefined || answer === null) return server.view();
          const isBytes = answer instanceof Uint8Array || answer instanceof Readable;
          return isBytes || isUnmasked ? answer : secrets.maskStrings(answer);
        } catch (error) {
          if (error instanceof Error)
            Object.defineProperty(error, 'message', { value: secrets.mask(error.message) });
          throw error;
        }
      },
    });
  };
}
