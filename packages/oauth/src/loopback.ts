// Signing in from a terminal: a listener on this machine takes the redirect, for as long as that takes.

import { createServer } from 'node:http';
import { CALLBACK_PATH } from '@inspector/api/auth';
import { MAX_HEADER_BYTES } from '@inspector/protocol/limits';
import { bindPort } from '@inspector/transport/bind-port';
import { toAuthError } from './auth-error.ts';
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

/** A registered redirect URI is compared as text, so a slash must not be added to it. */
const exactly = (given: string | undefined, listening: URL): string =>
  given !== undefined && new URL(given).href === listening.href ? given : listening.href;

/** Resolves once a token is stored. Rejects with an `AuthError`. */
export async function signInOnLoopback(session: AuthSession, options: LoopbackOptions): Promise<void> {
  const { clientId, clientMetadataUrl, redirectUri: registered } = session.config.oauth ?? {};
  const { callbackUrl = registered, signal } = options;
  const callbacks = new Callbacks();
  const server = createServer({ maxHeaderSize: MAX_HEADER_BYTES });
  const replies: Promise<unknown>[] = [];
  // Only a client that is registered on the spot can have any redirect URI.
  const mayMove = (callbackUrl ?? clientId ?? clientMetadataUrl) === undefined;
  const redirectUri = new URL(callbackUrl ?? DEFAULT_CALLBACK_URL);
  const defaultPort = Number(redirectUri.port || 80);
  const port = await bindPort(server, {
    host: redirectUri.hostname === '[::1]' ? '::1' : '127.0.0.1',
    port: mayMove ? undefined : defaultPort,
    defaultPort,
    setting:
      '--callback-url or the redirect URI in the OAuth settings, or end the other sign-in that uses it',
  }).catch((error: unknown) => Promise.reject(toAuthError(error)));
  redirectUri.port = String(port);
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
