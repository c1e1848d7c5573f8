// The origin on which MCP Apps run. It has no route but the proxy page and its script, and knows no token.

import { randomUUID } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { FastifyInstance } from 'fastify';
import { HttpError } from '../http-error.ts';
import { newFastify } from '../new-fastify.ts';
import { sandboxAddress } from './address.ts';
import { bindPort } from '@inspector/transport/bind-port';

export interface SandboxOptions {
  host: string;
  webRoot: string;
  /** Unset: the default, or a free one if that is taken. */
  sandboxPort?: number;
  /** Where a proxy offers that port. Unset: the browser reaches it on the page's host. */
  sandboxUrl?: string;
}

const DEFAULT_PORT = 6275;
const REMEMBERED_PAGES = 100;

const proxyPage = (pageOrigin: string): string => `<!doctype html>
<html lang="en" data-host="${encodeURIComponent(pageOrigin)}">
<meta charset="utf-8">
<title>App sandbox</title>
<style>:root{color-scheme:light dark}html,body,iframe{display:block;width:100%;height:100%;margin:0;border:0}</style>
<body><script type="module" src="sandbox.js"></script>`;

export class Sandbox {
  readonly #options: SandboxOptions;
  /** By an id that cannot be guessed, so that only the API chooses a policy. The oldest first. */
  readonly #pages = new Map<string, { policy: string; pageOrigin: string }>();
  #started: Promise<{ app: FastifyInstance; port: number }> | undefined;

  constructor(options: SandboxOptions) {
    this.#options = options;
  }

  /** Prepares a proxy page that runs under `policy` and speaks only with `pageOrigin`. */
  async open(policy: string, pageOrigin: string): Promise<{ id: string; url: string }> {
    const { port } = await (this.#started ??= this.#start());
    const address = sandboxAddress(new URL(pageOrigin), port, this.#options.sandboxUrl);
    const id = randomUUID();
    this.#pages.set(id, { policy, pageOrigin });
    const [oldest = id] = this.#pages.keys();
    if (this.#pages.size > REMEMBERED_PAGES) this.#pages.delete(oldest);
    return { id, url: address.href + id };
  }

  async #start(): Promise<{ app: FastifyInstance; port: number }> {
    const { host, webRoot, sandboxPort } = this.#options;
    // A proxy may or may not strip the path of `sandboxUrl`, so only the last part counts.
    const app = newFastify({ rewriteUrl: ({ url = '' }) => url.replace(/^[^?]*\//, '/') });
    app.addHook('onRequest', (_request, reply, done) => {
      reply.headers({
        'x-content-type-options': 'nosniff',
        'cache-control': 'no-store',
        // Asks for a process of its own, so that an app in an endless loop does not freeze the page.
        'origin-agent-cluster': '?1',
      });
      done();
    });
    app.get('/sandbox.js', async (_request, reply) =>
      reply.type('text/javascript; charset=utf-8').send(await readFile(join(webRoot, 'sandbox.js'))),
    );
    app.get<{ Params: { id: string } }>('/:id', ({ params }, reply) => {
      const page = this.#pages.get(params.id);
      if (!page)
        throw new HttpError(404, "This is Inspector's sandbox for MCP Apps, and serves no other file.");
      reply.type('text/html; charset=utf-8').header('content-security-policy', page.policy);
      return proxyPage(page.pageOrigin);
    });
    try {
      const port = await bindPort(app, {
        host,
        port: sandboxPort,
        defaultPort: DEFAULT_PORT,
        setting: 'MCP_SANDBOX_PORT',
      });
      return { app, port };
    } catch (error) {
      // The port may be free at the next try.
      this.#started = undefined;
      throw error;
    }
  }

  async close(): Promise<void> {
    await (await this.#started?.catch(() => undefined))?.app.close();
  }
}
