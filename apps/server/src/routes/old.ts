// The routes that the page still calls, until it uses the typed client.

import type { FastifyInstance } from 'fastify';

const S = '/api/servers/:id';
const wrap = (key: string) => (result: unknown) => ({ [key]: result ?? undefined });
const ROUTES: [route: string, operation: string, shape?: (result: unknown) => unknown][] = [
  ['GET /api/secret-store', 'secretStore.describe'],
  ['POST /api/servers', 'servers.add'],
  [`GET ${S}`, 'servers.get'],
  [`DELETE ${S}`, 'servers.remove'],
  ...['edit', 'duplicate', 'connect', 'restart', 'disconnect', 'watch'].map((name): [string, string] => [
    `POST ${S}/${name}`,
    `servers.${name}`,
  ]),
  [`POST ${S}/values`, 'servers.supply'],
  [`GET ${S}/lists/:kind`, 'lists.get'],
  [`GET ${S}/lists/:kind/first`, 'lists.first'],
  [`POST ${S}/lists/:kind/refresh`, 'lists.refresh'],
  [`POST ${S}/lists/:kind/next`, 'lists.nextPage'],
  [`GET ${S}/changes`, 'lists.changes'],
  [`DELETE ${S}/changes`, 'lists.dismissChanges'],
  [`POST ${S}/calls`, 'calls.send'],
  [`POST ${S}/raw`, 'calls.sendRaw'],
  ['POST /api/validate', 'calls.validate'],
  [`POST ${S}/complete`, 'calls.complete'],
  [`POST ${S}/rows/:seq/cancel`, 'calls.cancel'],
  [`POST ${S}/subscriptions`, 'resources.subscribe'],
  [`POST ${S}/log-level`, 'logs.setLevel'],
  [`GET ${S}/inputs/:input`, 'inputs.get'],
  [`POST ${S}/inputs/:input`, 'inputs.answer'],
  [`GET ${S}/tasks`, 'tasks.list', wrap('tasks')],
  [`POST ${S}/tasks/list`, 'tasks.refresh'],
  [`GET ${S}/load`, 'load.get', wrap('load')],
  [`POST ${S}/load`, 'load.start'],
  [`DELETE ${S}/load`, 'load.stop'],
  [`GET ${S}/rows`, 'trace.rows'],
  [`GET ${S}/rows/:seq`, 'trace.row'],
  [`POST ${S}/rows/:seq/pin`, 'trace.pin'],
  [`GET ${S}/timeline`, 'trace.timeline'],
  [`GET ${S}/problems`, 'trace.problems', wrap('problems')],
  [`POST ${S}/spans`, 'trace.sendSpans'],
  ['GET /api/oauth', 'auth.redirectUri', wrap('redirectUri')],
  [`GET ${S}/auth`, 'auth.get'],
  [`POST ${S}/auth/sign-in`, 'auth.signIn'],
  [`POST ${S}/auth/sign-out`, 'auth.signOut'],
  ...['cancel', 'refresh', 'expire', 'forget'].map((name): [string, string] => [
    `POST ${S}/auth/${name}`,
    `auth.${name}`,
  ]),
  ['GET /api/chat/endpoint', 'model.get'],
  ['PUT /api/chat/endpoint', 'model.set'],
  ['DELETE /api/chat/endpoint', 'model.forget'],
  [`GET ${S}/chat`, 'chat.get'],
  [`DELETE ${S}/chat`, 'chat.clear'],
  [`PUT ${S}/chat/options`, 'chat.configure'],
  ...['send', 'stop', 'decide', 'sample'].map((name): [string, string] => [
    `POST ${S}/chat/${name}`,
    `chat.${name}`,
  ]),
  [`GET ${S}/tests/file`, 'tests.read'],
  [`PUT ${S}/tests/file`, 'tests.write'],
  [`POST ${S}/tests/outline`, 'tests.outline'],
  [`PUT ${S}/tests/values`, 'tests.supply'],
  [`POST ${S}/tests/preview`, 'tests.preview'],
  [`POST ${S}/tests/calls`, 'tests.save'],
  [`POST ${S}/tests/tools`, 'tests.tools', wrap('tools')],
  [`GET ${S}/tests/run`, 'tests.latestRun', wrap('run')],
  [`POST ${S}/tests/run`, 'tests.start', wrap('run')],
  [`DELETE ${S}/tests/run`, 'tests.stop'],
  ['GET /api/import/found', 'import.find', wrap('files')],
  ['POST /api/import/preview', 'import.preview'],
  ['POST /api/import', 'import.add', wrap('names')],
  [`GET ${S}/export/:format`, 'export.config'],
  [`GET ${S}/tap/:host`, 'export.tapConfig'],
  ['GET /api/recordings', 'recordings.list'],
  ['POST /api/recordings/:name/open', 'recordings.open'],
  ['DELETE /api/recordings/:name', 'recordings.remove'],
  [`POST ${S}/apps/open`, 'apps.open'],
  [`POST ${S}/apps/calls`, 'apps.relay'],
  [`POST ${S}/apps/traffic`, 'apps.record'],
];
const NUMBERS = ['seq', 'input', 'offset', 'around', 'limit', 'from', 'to'];

export function registerOldRoutes(
  app: FastifyInstance,
  run: (name: string, input: unknown, request: import('fastify').FastifyRequest) => Promise<unknown>,
): void {
  for (const [route, name, shape] of ROUTES) {
    const [method = '', url = ''] = route.split(' ');
    app.route<{ Params: Record<string, string>; Querystring: Record<string, string>; Body?: object }>({
      method,
      url,
      async handler(request) {
        const { body, params, query } = request;
        const texts = Object.entries({ ...params, ...query }).map(([key, value]) => [
          key,
          NUMBERS.includes(key) ? Number(value) : value,
        ]);
        const input = {
          server: params.id,
          ...Object.fromEntries(texts),
          ...(body as object),
          answer: body,
          ...(name === 'import.preview' && { source: body }),
        };
        const result = await run(name, input, request);
        if (shape) return shape(result);
        return (
          result ?? (params.id ? run('servers.get', input, request) : run('recordings.list', {}, request))
        );
      },
    });
  }
}
