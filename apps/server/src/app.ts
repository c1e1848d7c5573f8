import { InspectorError, messageOf, toInspectorError } from '@inspector/errors/error';
import websocket from '@fastify/websocket';
import { type ApiError, SOCKET_PROTOCOL } from '@inspector/api/views';
import { isRecord, pathText } from '@inspector/json/text';
import { MAX_MESSAGE_BYTES } from '@inspector/protocol/limits';
import type { FastifyInstance, RouteOptions } from 'fastify';
import { ZodError } from 'zod';
import { type GuardOptions, installGuard } from './guard.ts';
import { registerImportRoutes } from './import-routes.ts';
import { newFastify } from './new-fastify.ts';
import { registerAppRoutes } from './routes/apps.ts';
import { registerAuthRoutes } from './routes/auth.ts';
import { registerCallRoutes } from './routes/calls.ts';
import { registerChatRoutes } from './routes/chat.ts';
import { registerEventRoute } from './routes/events.ts';
import { registerExportRoutes } from './routes/exports.ts';
import { registerFeatureRoutes } from './routes/features.ts';
import { registerInputRoutes } from './routes/inputs.ts';
import { registerLoadRoutes } from './routes/load.ts';
import { registerPageRoutes } from './routes/page.ts';
import { registerRecordingRoutes } from './routes/recordings.ts';
import { serverScope } from './routes/scope.ts';
import { registerServerRoutes } from './routes/servers.ts';
import { registerTestRoutes } from './routes/tests.ts';
import { registerTraceRoutes } from './routes/trace.ts';
import type { SandboxOptions } from './sandbox/sandbox.ts';
import type { Registry } from '@inspector/workspace/registry';

export interface AppOptions extends GuardOptions, SandboxOptions {
  /** Told of every route, so that a test can try the guard on each. */
  onRoute?: (route: RouteOptions) => void;
}

function asError(error: unknown): InspectorError {
  if (error instanceof ZodError) {
    const lines = error.issues.map(({ path, message }) => {
      const where = pathText(path.filter((key) => typeof key !== 'symbol'));
      return where === '' ? message : `${where}: ${message}`;
    });
    return new InspectorError(lines.join('\n'));
  }
  const status = isRecord(error) && typeof error.statusCode === 'number' ? error.statusCode : undefined;
  if (status === 413)
    return new InspectorError(
      `The request is larger than Inspector's limit of ${MAX_MESSAGE_BYTES / 2 ** 20} MiB.`,
    );
  return status ? new InspectorError(messageOf(error)) : toInspectorError(error);
}

export async function createApp(registry: Registry, options: AppOptions): Promise<FastifyInstance> {
  const app = newFastify({ bodyLimit: MAX_MESSAGE_BYTES });
  if (options.onRoute) app.addHook('onRoute', options.onRoute);
  await app.register(websocket, {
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
  app.setErrorHandler((error, _request, reply) => {
    const { code, message } = asError(error);
    const own = isRecord(error) && typeof error.statusCode === 'number' ? error.statusCode : undefined;
    const statusCode = own ?? (code === 'not_found' ? 404 : code === 'internal_error' ? 500 : 400);
    return reply.code(statusCode).send({ error: { message } } satisfies ApiError);
  });
  app.setNotFoundHandler(({ method, url }) => {
    throw new InspectorError(`There is no route ${method} ${url}.`, { code: 'not_found' });
  });

  const route = serverScope(app, registry);
  registerPageRoutes(app, options.webRoot);
  registerEventRoute(app, registry);
  registerServerRoutes(app, route, registry);
  registerCallRoutes(app, route, registry);
  registerInputRoutes(route);
  registerFeatureRoutes(route);
  registerAppRoutes(app, route, options);
  registerLoadRoutes(route);
  registerTraceRoutes(route);
  registerChatRoutes(app, route, registry);
  registerExportRoutes(route);
  registerAuthRoutes(app, route, options.allowedOrigins);
  registerRecordingRoutes(app, route, registry);
  registerTestRoutes(route);
  registerImportRoutes(app, {
    catalog: registry.catalog,
    reload: () => registry.reload(),
    addSessionServer: (entry) => void registry.adopt(entry, 'session'),
    serverOf: (id) => {
      const { entry, overrides } = registry.get(id);
      return { ...entry, config: overrides(entry.config) };
    },
  });
  return app;
}
