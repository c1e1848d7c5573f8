// Signing in from a terminal: a listener on this machine takes the redirect, for as long as that takes.

import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import { CALLBACK_PATH } from '@inspector/api/auth';
import { isRecord } from '@inspector/json/text';
import { AuthError } from './auth-error.ts';
import { Callbacks } from './callbacks.ts';
import type { AuthSession } from './session.ts';

const DEFAULT_CALLBACK_URL = `http://127.0.0.1:6276${CALLBACK_PATH}`;

export interface LoopbackOptions {
  /** `http` on a loopback address. Port 0 takes a free one. */
  callbackUrl?: string;
  /** Told where the user has to go. */
  show(authorizationUrl: string): void;
  signal?: AbortSignal;
}

/** Resolves with the redirect URI. */
async function listen(server: Server, callbackUrl: string, mayMove: boolean): Promise<URL> {
  const url = new URL(callbackUrl);
  try {
    server.listen(Number(url.port || 80), url.hostname === '[::1]' ? '::1' : '127.0.0.1');
    await once(server, 'listening');
  } catch (error) {
    const code = isRecord(error) ? String(error.code) : '';
    if (mayMove) return listen(server, Object.assign(url, { port: '0' }).href, false);
    throw new AuthError(
      `Inspector cannot listen for the redirect on ${url.host} (${code}).`,
      'Another sign-in may be waiting there. End it, or choose another port with --callback-url or in the settings.',
    );
  }
  const address = server.address();
  if (isRecord(address)) url.port = String(address.port);
  return url;
}

/** A registered redirect URI is compared as text, so a slash must not be added to it. */
const exactly = (given: string | undefined, listening: URL): string =>
  given !== undefined && new URL(given).href === listening.href ? given : listening.href;

/** Resolves once a token is stored. Rejects with an `AuthError`. */
export async function signInOnLoopback(session: AuthSession, options: LoopbackOptions): Promise<void> {
  const { clientId, clientMetadataUrl, redirectUri: registered } = session.config.oauth ?? {};
  const { callbackUrl = registered, signal } = options;
  const callbacks = new Callbacks();
  const server = createServer();
  const replies: Promise<unknown>[] = [];
  // Only a client that is registered on the spot can have any redirect URI.
  const mayMove = (callbackUrl ?? clientId ?? clientMetadataUrl) === undefined;
  const redirectUri = await listen(server, callbackUrl ?? DEFAULT_CALLBACK_URL, mayMove);
  server.on('request', ({ method, url = '' }, response) => {
    const [path, query] = url.split(/\?(.*)/s);
    if (method !== 'GET' || path !== redirectUri.pathname) return void response.writeHead(404).end();
    replies.push(new Promise((resolve) => response.once('close', resolve)));
    void callbacks
      .answer(new URLSearchParams(query))
      .then(({ status, headers, html }) => response.writeHead(status, headers).end(html));
  });
  const cancel = (): void => session.cancel();
  signal?.addEventListener('abort', cancel);
  try {
    signal?.throwIfAborted();
    const authorization = await session.begin(exactly(callbackUrl, redirectUri));
    if (!authorization) return;
    callbacks.expect(authorization, (text) => session.flow.trace.secrets.mask(text));
    options.show(authorization.url);
    await authorization.ended;
  } finally {
    signal?.removeEventListener('abort', cancel);
    await Promise.all(replies);
    server.close().closeAllConnections();
  }
}
