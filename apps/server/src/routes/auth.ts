import { InspectorError, messageOf } from '@inspector/errors/error';
import type { AuthSession } from '@inspector/oauth/session';
import { Callbacks } from '@inspector/oauth/callbacks';
import { CALLBACK_PATH, type SignInStart } from '@inspector/api/auth';
import type { ManagedServer } from '@inspector/workspace/managed-server';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { AddRoute } from './scope.ts';

/**
 * By the address at which the page was opened, which the guard has allowed: behind a forwarded port it is
 * not the one that we listen on. Authorization servers that allow plain HTTP most often do for `localhost`.
 */
function redirectUriOf({ host, socket }: FastifyRequest, allowedOrigins: string[]): string {
  const allowed = allowedOrigins.find((origin) => new URL(origin).host === host.toLowerCase());
  const own = host === `127.0.0.1:${socket.localPort}` ? `localhost:${socket.localPort}` : host;
  return new URL(CALLBACK_PATH, own === host && allowed ? allowed : `http://${own}`).href;
}

const listening = new WeakMap<ManagedServer, Promise<unknown>>();

/** A client with a redirect URI of its own needs a listener there. Resolves with where the user has to go. */
async function beginOnLoopback(server: ManagedServer, session: AuthSession): Promise<string | undefined> {
  const { signInOnLoopback } = await import('@inspector/oauth/loopback');
  // An earlier attempt holds the port.
  session.cancel();
  await listening.get(server);
  return new Promise((resolve, reject) => {
    const ended = signInOnLoopback(session, { show: resolve, signal: server.closed });
    listening.set(
      server,
      ended.then(() => resolve(undefined), reject),
    );
  });
}

export function registerAuthRoutes(app: FastifyInstance, route: AddRoute, allowedOrigins: string[]): void {
  const callbacks = new Callbacks();
  app.get('/api/oauth', (request) => ({ redirectUri: redirectUriOf(request, allowedOrigins) }));

  // It has no token of ours. What stands in for one is the `state`.
  app.get(CALLBACK_PATH, { exposeHeadRoute: false }, async ({ url }, reply) => {
    const { status, headers, html } = await callbacks.answer(new URL(url, 'http://localhost').searchParams);
    return reply.code(status).headers(headers).send(html);
  });

  route('GET', '/auth', async (server) => (await server.authSession()).detail());
  route(
    'POST',
    '/auth/sign-in',
    async (server, request): Promise<SignInStart> => {
      const session = await server.authSession();
      if (session.unused) throw new InspectorError(session.unused);
      try {
        if (session.config.oauth?.redirectUri) return { url: await beginOnLoopback(server, session) };
        const authorization = await session.begin(redirectUriOf(request, allowedOrigins));
        if (authorization) callbacks.expect(authorization, (text) => server.trace.secrets.mask(text));
        return { url: authorization?.url };
      } catch (error) {
        session.flow.failUnlessFailed('authorization', error);
        return { failed: true };
      }
    },
    { isUnmasked: true },
  );
  route('POST', '/auth/cancel', (server) => server.connection.auth.cancel());

  const action = (
    name: string,
    work: (session: AuthSession, server: ManagedServer) => Promise<unknown>,
  ): void =>
    route('POST', `/auth/${name}`, async (server) =>
      work(await server.authSession(), server).catch((error: unknown) => {
        throw new InspectorError(messageOf(error));
      }),
    );
  // Streams that were opened with the token would go on without it.
  const reconnect = (server: ManagedServer): void => {
    if (server.connection.status.state !== 'disconnected') server.restart();
  };
  action('refresh', async (session) => {
    if (!session.tokens.isRenewable) throw new InspectorError('There is no refresh token. Sign in again.');
    await session.renew(session.tokens.grant);
  });
  action('expire', (session) => session.tokens.expire());
  action('sign-out', async (session, server) => {
    const outcome = await session.signOut();
    reconnect(server);
    return outcome;
  });
  action('forget', async (session, server) => {
    await session.forget();
    reconnect(server);
  });
}
