// The facts of MCP that more than one package needs.

/** Versions that open with `initialize`, oldest first. */
export const LEGACY_VERSIONS = ['2024-11-05', '2025-03-26', '2025-06-18', '2025-11-25'] as const;
export const LATEST_LEGACY_VERSION = '2025-11-25';
/** The version in which each request carries its own version and capabilities. */
export const MODERN_VERSION = '2026-07-28';
export const PROTOCOL_VERSIONS: readonly string[] = [...LEGACY_VERSIONS, MODERN_VERSION];

export type Era = 'legacy' | 'modern';

export function eraOf(version: string): Era {
  return /^\d{4}-\d\d-\d\d$/.test(version) && version >= MODERN_VERSION ? 'modern' : 'legacy';
}

export const META = {
  protocolVersion: 'io.modelcontextprotocol/protocolVersion',
  clientInfo: 'io.modelcontextprotocol/clientInfo',
  clientCapabilities: 'io.modelcontextprotocol/clientCapabilities',
  logLevel: 'io.modelcontextprotocol/logLevel',
  serverInfo: 'io.modelcontextprotocol/serverInfo',
  subscriptionId: 'io.modelcontextprotocol/subscriptionId',
} as const;

/** The methods that do a server's real work, and so may report progress or ask for input. */
export const WORKING_METHODS: ReadonlySet<string> = new Set(['tools/call', 'resources/read', 'prompts/get']);

export const LISTEN_METHOD = 'subscriptions/listen';
export const STREAM_METHOD = 'events/stream';

/** Such a request is pending for as long as its subscription lasts, so it is never work in progress. */
export const staysOpen = (method: string | undefined): boolean =>
  method === LISTEN_METHOD || method === STREAM_METHOD;

export const LOG_LEVELS = [
  'debug',
  'info',
  'notice',
  'warning',
  'error',
  'critical',
  'alert',
  'emergency',
] as const;
export type LogLevel = (typeof LOG_LEVELS)[number];

/** Each list is named after the member of the result that holds its items; `key` identifies an item. */
export const LISTS = {
  tools: { method: 'tools/list', capability: 'tools', key: 'name' },
  resources: { method: 'resources/list', capability: 'resources', key: 'uri' },
  resourceTemplates: { method: 'resources/templates/list', capability: 'resources', key: 'uriTemplate' },
  prompts: { method: 'prompts/list', capability: 'prompts', key: 'name' },
} as const;
export type ListKind = keyof typeof LISTS;
export const LIST_KINDS = ['tools', 'resources', 'resourceTemplates', 'prompts'] as const;

export type HeaderList = [name: string, value: string][];

export const HEADER_NAME = /^[\w!#$%&'*+.^`|~-]+$/;
