import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { InspectorError } from '@inspector/errors/error';
import type { FastifyInstance } from 'fastify';
import type { GuardOptions } from '../guard.ts';
import { sandboxSources } from '../sandbox/policy.ts';
import type { SandboxOptions } from '../sandbox/sandbox.ts';

/** Vite names each asset after its content, and puts all of them in one folder. */
const ASSET_NAME = /^\w[\w.-]*$/;
const ASSET_TYPES = new Map([
  ['.js', 'text/javascript; charset=utf-8'],
  ['.css', 'text/css; charset=utf-8'],
  ['.svg', 'image/svg+xml'],
]);

/** The page has one inline script, for when its files cannot be found. A browser hashes it with plain line ends. */
function scriptSources(page: string): string {
  const script = /<script>(.*?)<\/script>/s.exec(page)?.[1]?.replaceAll('\r\n', '\n');
  return script ? `'self' 'sha256-${createHash('sha256').update(script).digest('base64')}'` : "'self'";
}

export function registerPageRoutes(app: FastifyInstance, options: GuardOptions & SandboxOptions): void {
  const { webRoot, allowedOrigins, sandboxUrl } = options;
  app.get('/', async ({ hostname }, reply) => {
    const page = await readFile(join(webRoot, 'index.html'), 'utf8');
    // A proxy may have replaced the browser's Host.
    const hostnames = [hostname, ...allowedOrigins.map((origin) => new URL(origin).hostname)];
    const policy = String(reply.getHeader('content-security-policy')).replace(
      "script-src 'self'",
      `script-src ${scriptSources(page)}`,
    );
    reply.header('content-security-policy', `${policy}; frame-src ${sandboxSources(hostnames, sandboxUrl)}`);
    return reply.type('text/html; charset=utf-8').send(page);
  });

  app.get<{ Params: { file: string } }>('/assets/:file', async ({ params: { file } }, reply) => {
    const type = ASSET_NAME.test(file) ? ASSET_TYPES.get(extname(file)) : undefined;
    const bytes = type && (await readFile(join(webRoot, 'assets', file)).catch(() => undefined));
    if (!type || !bytes) throw new InspectorError('There is no such file.', { code: 'not_found' });
    return reply.type(type).header('cache-control', 'max-age=31536000, immutable').send(bytes);
  });
}
