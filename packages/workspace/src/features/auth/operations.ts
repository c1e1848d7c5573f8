import type { SignInStart } from '@inspector/api/auth';
import { InspectorError } from '@inspector/errors/error';
import { pageOf, serverOperation, workspaceOperation } from '../../operation.ts';
import type { Server } from '../../server.ts';
import { beginOnLoopback } from './loopback.ts';

/** Streams that were opened with the token would go on without it. */
function reconnect(server: Server): void {
  if (server.status.state !== 'disconnected') server.restart({ reuse: 'process' });
}

export const authOperations = {
  'auth.redirectUri': workspaceOperation({ run: (_workspace, _, context) => pageOf(context).redirectUri }),

  'auth.get': serverOperation({ run: async (server) => (await server.authSession()).detail() }),

  'auth.signIn': serverOperation({
    isUnmasked: () => true,
    async run(server, _, context): Promise<SignInStart> {
      const page = pageOf(context);
      const session = await server.authSession();
      if (session.unused) throw new InspectorError(session.unused);
      try {
        if (session.config.oauth?.redirectUri) return { url: await beginOnLoopback(server, session) };
        const authorization = await session.begin(page.redirectUri);
        if (authorization) page.expectCallback(authorization, (text) => server.trace.secrets.mask(text));
        return { url: authorization?.url };
      } catch (error) {
        session.flow.failUnlessFailed('authorization', error);
        return { failed: true };
      }
    },
  }),

  'auth.cancel': serverOperation({ run: ({ connection }) => connection.auth.cancel() }),

  'auth.refresh': serverOperation({
    async run(server) {
      const session = await server.authSession();
      if (!session.tokens.isRenewable)
        throw new InspectorError(
          session.isManaged
            ? 'You are not signed in at the identity provider.'
            : 'There is no refresh token.',
          { hint: 'Sign in again.' },
        );
      await session.renew(session.tokens.grant);
    },
  }),

  'auth.expire': serverOperation({ run: async (server) => (await server.authSession()).tokens.expire() }),

  'auth.signOut': serverOperation({
    async run(server) {
      const outcome = await (await server.authSession()).signOut();
      reconnect(server);
      return outcome;
    },
  }),

  /** The token and the registered client. */
  'auth.forget': serverOperation({
    async run(server) {
      await (await server.authSession()).forget();
      reconnect(server);
    },
  }),
};
