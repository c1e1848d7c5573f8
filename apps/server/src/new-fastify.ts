import { MAX_HEADER_BYTES } from '@inspector/protocol/limits';
import Fastify, { type FastifyInstance, type FastifyServerOptions } from 'fastify';

/** Fastify's own schema compilers are slow to load, and are not in the package. */
function noCompiler(): never {
  throw new Error('Routes validate with Zod, and take no `schema`.');
}

export function newFastify(options: Pick<FastifyServerOptions, 'bodyLimit' | 'rewriteUrl'>): FastifyInstance {
  return Fastify({
    ...options,
    http: { maxHeaderSize: MAX_HEADER_BYTES },
    forceCloseConnections: true,
    schemaController: { compilersFactory: { buildValidator: noCompiler, buildSerializer: noCompiler } },
  });
}
