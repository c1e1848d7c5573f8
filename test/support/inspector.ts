import type { ServerView, WorkspaceView } from '@inspector/api/views';
import { TOKEN_PARAMETER } from '@inspector/api/http';
import { expect } from 'vitest';
import { folder, INSPECTOR, start, type Running, type StartOptions } from './process.ts';

export interface LaunchOptions extends StartOptions {
  args?: string[];
  /** In place of the checkout's executable. */
  executable?: string[];
}

export interface Inspector extends Running {
  /** As printed, with the token. */
  url: string;
  origin: string;
  token: string;
  home: string;
  /** Resolves with the parsed answer, and rejects with a refusal's status and text. */
  api: <T>(method: string, path: string, body?: unknown) => Promise<T>;
  /** Waits until the server named on the command line has connected. */
  connected: () => Promise<ServerView>;
}

/** Starts the web mode on a free port, in a home folder of its own. */
export async function launchInspector(options: LaunchOptions = {}): Promise<Inspector> {
  const { args = [], executable = INSPECTOR, home = folder(), cwd, env } = options;
  const running = start([...executable, ...args], {
    home,
    cwd,
    env: { CLIENT_PORT: '0', MCP_SANDBOX_PORT: '0', ...env },
  });
  const [url] = await running.waitFor('stdout', /^http\S+(?=\r?\n)/m);
  const { origin, searchParams } = new URL(url);
  const token = searchParams.get(TOKEN_PARAMETER) ?? '';

  async function api<T>(method: string, path: string, body?: unknown): Promise<T> {
    const headers = new Headers({ authorization: `Bearer ${token}` });
    if (body !== undefined) headers.set('content-type', 'application/json');
    const response = await fetch(new URL(path, origin), { method, headers, body: JSON.stringify(body) });
    const text = await response.text();
    if (!response.ok) throw new Error(`${method} ${path}: ${response.status} ${text}`);
    return (text ? JSON.parse(text) : undefined) as T;
  }

  async function connected(): Promise<ServerView> {
    let server: ServerView | undefined;
    const status = async () => {
      const { servers, launched } = await api<WorkspaceView>('GET', '/api/servers');
      server = servers.find(({ id }) => id === launched);
      return server?.status;
    };
    await expect.poll(status).toEqual(expect.objectContaining({ state: 'connected' }));
    return server as ServerView;
  }

  return { ...running, url, origin, token, home, api, connected };
}
