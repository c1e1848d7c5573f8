// A server whose every message can have any of its values replaced.

const META = 'io.modelcontextprotocol/';
const DEEP = 6000;
/** Some messages hold it, so that masking has work to do. */
export const SECRET = 'k3y-0f-the-wr0ng-type5';

/** The likeliest to throw come first. As text, since some of them cannot be written as a literal or passed to `JSON.stringify`. */
export const WRONG = [
  '{"toString":1,"valueOf":1}',
  'null',
  `${'[{"not":'.repeat(DEEP)}1${'}]'.repeat(DEEP)}`,
  '[{"toString":1}]',
  '{"__proto__":{"toString":1},"constructor":1,"length":1e9}',
  '"__proto__"',
  '"constructor"',
  '[null]',
  'true',
  '-1e999',
  '""',
];

const schema = {
  $schema: 'https://json-schema.org/draft/2020-12/schema',
  type: 'object',
  properties: {
    a: { type: 'string', pattern: '^a', format: 'uri', enum: ['a'], description: 'A', 'x-mcp-header': 'A' },
    b: { anyOf: [{ $ref: '#/$defs/b' }], default: 1 },
  },
  required: ['a'],
  $defs: { b: { type: 'array', items: { minimum: 1 } } },
};
const tool = {
  name: 'tool',
  description: SECRET,
  inputSchema: schema,
  outputSchema: { type: 'object', properties: { a: { type: 'string' } }, required: ['a'] },
  annotations: { readOnlyHint: true },
  icons: [{ src: 'https://example.com/a.png' }],
  execution: { taskSupport: 'optional' },
  _meta: { ui: { resourceUri: 'ui://a', visibility: ['model'] } },
};
const capabilities = {
  tools: { listChanged: true },
  resources: { subscribe: true },
  prompts: {},
  logging: {},
};
const info = { name: 'wrong-types', version: '1' };
const text = {
  type: 'text',
  text: SECRET,
  annotations: { audience: ['user'], lastModified: '2026-01-01T00:00:00Z' },
};
const content = [
  text,
  { type: 'image', data: 'AAAA', mimeType: 'image/png' },
  { type: 'resource', resource: { uri: 'a://a', text: 'a' } },
];
const form = {
  mode: 'form',
  message: 'A?',
  requestedSchema: { type: 'object', properties: { a: { type: 'string' } } },
};
const task = {
  taskId: 't',
  status: 'input_required',
  createdAt: '2026-01-01T00:00:00Z',
  ttl: 1,
  pollInterval: 1,
};

/** `$ID` stands for the id of the request. */
const answer = (result) => ({ jsonrpc: '2.0', id: '$ID', result });
const notice = (method, params) => ({ jsonrpc: '2.0', method: `notifications/${method}`, params });
const ask = (method, params) => ({ jsonrpc: '2.0', id: 'asked', method, params });
const error = {
  jsonrpc: '2.0',
  id: '$ID',
  error: { code: -32_022, message: 'No', data: { supported: ['1'] } },
};

export const USUAL = {
  initialize: answer({ protocolVersion: '2025-11-25', capabilities, serverInfo: info, instructions: 'A' }),
  'server/discover': answer({
    supportedVersions: ['2026-07-28'],
    capabilities,
    _meta: { [`${META}serverInfo`]: info },
  }),
  'tools/list': answer({ tools: [tool], nextCursor: null, ttlMs: 1, cacheScope: 'public' }),
  'resources/list': answer({ resources: [{ uri: 'a://a', name: 'a', size: 1 }] }),
  'resources/templates/list': answer({ resourceTemplates: [{ uriTemplate: 'a://{a}', name: 'a' }] }),
  'prompts/list': answer({ prompts: [{ name: 'a', arguments: [{ name: 'a', required: true }] }] }),
  'tools/call': answer({ content, structuredContent: { a: 'a' }, isError: false }),
  'resources/read': answer({ contents: [{ uri: 'a://a', mimeType: 'text/plain', blob: 'AAAA' }] }),
  'prompts/get': answer({ messages: [{ role: 'user', content: text }] }),
  'completion/complete': answer({ completion: { values: ['a'], total: 1 } }),
  'tasks/get': answer({ ...task, inputRequests: { a: { method: 'roots/list' } }, result: { content: [] } }),
  'tasks/list': answer({ tasks: [task] }),
};

/** Each with the method of the request that it is sent in reply to. */
const MESSAGES = [
  ...Object.entries(USUAL),
  ['initialize', error],
  ...[
    error,
    [answer({ content: [] }), notice('tools/list_changed')],
    answer({ resultType: 'task', ...task }),
    answer({ task }),
    answer({
      resultType: 'input_required',
      requestState: 's',
      inputRequests: { a: { method: 'elicitation/create', params: form } },
    }),
    notice('message', { level: 'info', logger: 'a', data: 'a' }),
    notice('progress', { progressToken: '$ID', progress: 1, total: 2, message: 'a' }),
    notice('cancelled', { requestId: 'asked', reason: 'a' }),
    notice('resources/updated', { uri: 'a://a' }),
    notice('tasks/status', task),
    notice('subscriptions/acknowledged', {
      notifications: { toolsListChanged: true },
      _meta: { [`${META}subscriptionId`]: '$ID' },
    }),
    ask('elicitation/create', { ...form, task: { ttl: 1 } }),
    ask('sampling/createMessage', {
      messages: [{ role: 'user', content: text }],
      maxTokens: 1,
      _meta: { progressToken: 1, traceparent: 'a', [`${META}related-task`]: { taskId: 't' } },
    }),
    ask('tasks/get', { taskId: 't' }),
  ].map((message) => ['tools/call', message]),
];

const isContainer = (value) => typeof value === 'object' && value !== null;

function pathsIn(value, path = []) {
  const inner = isContainer(value) ? Object.entries(value) : [];
  return [path.join(' '), ...inner.flatMap(([key, member]) => pathsIn(member, [...path, key]))];
}

/** `changes` maps paths to the texts that take their place. */
export function textOf(value, changes = {}, path = []) {
  if (Object.hasOwn(changes, path.join(' '))) return changes[path.join(' ')];
  if (!isContainer(value)) return JSON.stringify(value);
  const members = Object.entries(value)
    .filter(([, member]) => member !== undefined)
    .map(([key, member]) => [JSON.stringify(key), textOf(member, changes, [...path, key])]);
  return Array.isArray(value)
    ? `[${members.map(([, member]) => member).join(',')}]`
    : `{${members.map((pair) => pair.join(':')).join(',')}}`;
}

export const SHAPES = MESSAGES.map(([method, message]) => ({ method, message, paths: pathsIn(message) }));

export const TOOLS = pathsIn(tool).flatMap((path) => WRONG.map((wrong) => textOf(tool, { [path]: wrong })));
