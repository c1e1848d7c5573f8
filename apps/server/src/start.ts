import { randomBytes } from 'node:crypto';
import { TOKEN_PARAMETER } from '@inspector/api/http';
import { openWorkspace, type WorkspaceOptions } from '@inspector/workspace/open';
import type { Workspace } from '@inspector/workspace/workspace';
import { createApp, type AppOptions } from './app.ts';
import { urlHost } from './guard.ts';
import { bindPort } from '@inspector/transport/bind-port';

export interface StartOptions extends Omit<AppOptions, 'token'>, WorkspaceOptions {
  /** Unset: the default, or a free one if that is taken. */
  port?: number;
  token?: string;
}

const PORT = { defaultPort: 6274, setting: '--port or CLIENT_PORT' };
const TOKEN_BYTES = 32;

/** Resolves once the page can be opened at `url`, which holds the token. */
export async function startServer(
  options: StartOptions,
): Promise<{ url: string; workspace: Workspace; close(): Promise<void> }> {
  const token = options.token ?? randomBytes(TOKEN_BYTES).toString('hex');
  const opened = await openWorkspace(options);
  const app = await createApp(opened.workspace, { ...options, token });
  const close = async (): Promise<void> => {
    await Promise.all([app.close(), opened.close()]);
  };
  let port: number;
  try {
    port = await bindPort(app, { ...PORT, host: options.host, port: options.port });
    await opened.start();
  } catch (error) {
    await close();
    throw error;
  }
  const host = options.host === '0.0.0.0' || options.host === '::' ? '127.0.0.1' : urlHost(options.host);
  const query = new URLSearchParams({ [TOKEN_PARAMETER]: token });
  return { url: `http://${host}:${port}/?${query.toString()}`, workspace: opened.workspace, close };
}
