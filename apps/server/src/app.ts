import websocket, { type WebsocketPluginOptions } from '@fastify/websocket';
import { type ApiError, SOCKET_PROTOCOL } from '@inspector/api/http';
import { type ErrorCode, InspectorError, messageOf, toInspectorError } from '@inspector/errors/error';
import { isRecord } from '@inspector/json/text';
import { MAX_MESSAGE_BYTES } from '@inspector/protocol/limits';
import type { Workspace } from '@inspector/workspace/workspace';
import type { FastifyInstance, FastifyPluginCallback, RouteOptions } from 'fastify';
import { type GuardOptions, installGuard } from './guard.ts';
import { newFastify } from './new-fastify.ts';
import { registerEventRoute } from './routes/events.ts';
import { registerFileRoutes } from './routes/files.ts';
import { mountOperations } from './routes/operations.ts';
import { registerPageRoutes } from './routes/page.ts';
import type { SandboxOptions } from './sandbox/sandbox.ts';

export interface AppOptions extends GuardOptions, SandboxOptions {
  /** Told of every route, so that a test can try the guard on each. */
  onRoute?: (route: RouteOptions) => void;
}

/** 401 and 403 are the guard's alone, since the page takes them to be about its token. */
const STATUSES: Partial<Record<ErrorCode, number>> = { not_found: 404, internal_error: 500 };
const TOO_LARGE = `The request is larger than Inspector's limit of ${MAX_MESSAGE_BYTES / 2 ** 20} MiB.`;

/** Errors of Fastify and of the guard have a status of their own. */
function answerTo(thrown: unknown): [status: number, ApiError] {
  const own = isRecord(thrown) && typeof thrown.statusCode === 'number' ? thrown.statusCode : undefined;
  const { code, message, hint } = own
    ? new InspectorError(own === 413 ? TOO_LARGE : messageOf(thrown))
    : toInspectorError(thrown);
  return [own ?? STATUSES[code] ?? 400, { error: { code, message, hint } }];
}

/** Without the plugin's range of versions, which the lockfile settles and for which Fastify would need `semver`. */
const socketPlugin: FastifyPluginCallback<WebsocketPluginOptions> = Object.assign(
  (...args: Parameters<typeof websocket>) => websocket(...args),
  { [Symbol.for('skip-override')]: true },
);

export async function createApp(workspace: Workspace, options: AppOptions): Promise<FastifyInstance> {
  const app = newFastify({ bodyLimit: MAX_MESSAGE_BYTES });
  if (options.onRoute) app.addHook('onRoute', options.onRoute);
  await app.register(socketPlugin, {
    // The page sends nothing on the socket.
    options: {
      maxPayload: 1024,
      handleProtocols: (offered) => offered.has(SOCKET_PROTOCOL) && SOCKET_PROTOCOL,
    },
    preClose: () => {
      for (const page of app.websocketServer.clients) page.terminate();
      return Promise.resolve();
    },
  });
  installGuard(app, options);
  app.setErrorHandler((error, { headers }, reply) => {
    const [status, body] = answerTo(error);
    // A person reads what a browser's window asked for.
    const isForWindow = headers.accept?.startsWith('text/html');
    return reply.code(status).send(isForWindow ? `${body.error.message}\n` : body);
  });
  app.setNotFoundHandler(({ method, url }) => {
    throw new InspectorError(`There is no route ${method} ${url}.`, { code: 'not_found' });
  });

  registerPageRoutes(app, options);
  registerEventRoute(app, workspace);
  registerFileRoutes(app, workspace);
  mountOperations(app, workspace, options);
  return app;
}
