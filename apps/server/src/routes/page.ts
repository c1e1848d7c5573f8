import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { InspectorError } from '@inspector/errors/error';
import type { FastifyInstance } from 'fastify';
import { sandboxSource } from '../sandbox/policy.ts';

/** Vite names each asset after its content, and puts all of them in one folder. */
const ASSET_NAME = /^\w[\w.-]*$/;
const ASSET_TYPES = new Map([
  ['.js', 'text/javascript; charset=utf-8'],
  ['.css', 'text/css; charset=utf-8'],
  ['.svg', 'image/svg+xml'],
]);

export function registerPageRoutes(app: FastifyInstance, webRoot: string): void {
  app.get('/', async ({ hostname }, reply) => {
    const policy = String(reply.getHeader('content-security-policy'));
    reply.header('content-security-policy', `${policy}; frame-src ${sandboxSource(hostname)}`);
    const page = await readFile(join(webRoot, 'index.html'));
    return reply.type('text/html; charset=utf-8').send(page);
  });

  app.get<{ Params: { file: string } }>('/assets/:file', async ({ params: { file } }, reply) => {
    const type = ASSET_NAME.test(file) ? ASSET_TYPES.get(extname(file)) : undefined;
    const bytes = type && (await readFile(join(webRoot, 'assets', file)).catch(() => undefined));
    if (!type || !bytes) throw new InspectorError('There is no such file.', { code: 'not_found' });
    return reply.type(type).header('cache-control', 'max-age=31536000, immutable').send(bytes);
  });
}
