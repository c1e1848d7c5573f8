import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { OPERATIONS_PATH, TOKEN_PARAMETER } from '@inspector/api/http';
import type { ServerView, WorkspaceView } from '@inspector/api/views';
import type { ServerConfig } from '@inspector/config/server';
import type { InputOf, OperationName, OutputOf } from '@inspector/workspace/operations';
import { expect, vi } from 'vitest';
import { onEnd, perWorker } from './lifetime.ts';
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
  /** Runs an operation. Rejects with an error's status and text. */
  op: <Name extends OperationName>(name: Name, input?: InputOf<Name>) => Promise<OutputOf<Name>>;
  workspace: () => Promise<WorkspaceView>;
  /** Waits until the server named on the command line has connected. */
  connected: () => Promise<ServerView>;
}

async function connected(workspace: Inspector['workspace'], wanted?: string): Promise<ServerView> {
  let server: ServerView | undefined;
  const status = async () => {
    const { servers, launched } = await workspace();
    server = servers.find(({ id }) => id === (wanted ?? launched));
    return server?.status;
  };
  await expect.poll(status).toEqual(expect.objectContaining({ state: 'connected' }));
  return server as ServerView;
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

  async function request<T>(method: string, path: string, body?: unknown): Promise<T> {
    const headers = new Headers({ authorization: `Bearer ${token}` });
    if (body !== undefined) headers.set('content-type', 'application/json');
    const response = await fetch(new URL(path, origin), { method, headers, body: JSON.stringify(body) });
    const text = await response.text();
    if (!response.ok) throw new Error(`${method} ${path}: ${response.status} ${text}`);
    return JSON.parse(text) as T;
  }
  const op: Inspector['op'] = async (name, input) =>
    (await request<{ result: never }>('POST', `${OPERATIONS_PATH}/${name}`, input ?? {})).result;
  const workspace = (): Promise<WorkspaceView> => request('GET', '/api/servers');

  return { ...running, url, origin, token, home, op, workspace, connected: () => connected(workspace) };
}

const workerInspector = perWorker(() => launchInspector({ args: ['--no-record'] }));

/** The worker's Inspector. When the test ends it loses its servers, its catalog and the files in its home. */
export async function sharedInspector(): Promise<Inspector> {
  const inspector = await workerInspector();
  const { op, workspace, home } = inspector;
  const remaining = async () => {
    const { servers, catalog } = await workspace();
    // Inspector may see first that a saved server's entry is gone.
    for (const { id } of servers) await op('servers.remove', { server: id }).catch(() => {});
    return servers.length + catalog.problems.length + (catalog.error ? 1 : 0);
  };
  onEnd(async () => {
    const files = [
      ...readdirSync(home).filter((name) => name !== '.mcp-inspector'),
      '.mcp-inspector/mcp.json',
    ];
    for (const name of files) rmSync(join(home, name), { recursive: true, force: true });
    await vi.waitUntil(async () => (await remaining()) === 0, { timeout: 20_000, interval: 10 });
  });
  return inspector;
}

export interface AddedServer {
  /** Its `connected` waits for this server. */
  inspector: Inspector;
  id: string;
  name: string;
}

let added = 0;

/** Adds a command or a URL without saving it, and starts to connect. `settings` are those of a catalog entry. */
export async function addServer(
  inspector: Inspector,
  target: string[] | string,
  settings = {},
): Promise<AddedServer> {
  const { op, workspace } = inspector;
  const name = `server-${++added}`;
  const reach: ServerConfig =
    typeof target === 'string'
      ? { type: 'http', url: target, headers: {} }
      : { type: 'stdio', command: target[0] ?? '', args: target.slice(1), env: {} };
  const { id } = await op('servers.add', {
    name,
    config: { ...reach, ...settings },
    save: false,
  });
  await op('servers.connect', { server: id });
  return { inspector: { ...inspector, connected: () => connected(workspace, id) }, id, name };
}
