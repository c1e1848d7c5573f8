// The facts of the MCP Apps extension that more than one package needs.

import { isRecord } from '@inspector/json/text';

export const APPS_EXTENSION = 'io.modelcontextprotocol/ui';
export const APP_MIME_TYPE = 'text/html;profile=mcp-app';
/** The deprecated spelling of `_meta.ui.resourceUri`. */
export const FLAT_URI_KEY = 'ui/resourceUri';

/** What an app may ask of its server. */
export const RELAYED_METHODS = [
  'tools/call',
  'tools/list',
  'resources/read',
  'resources/list',
  'resources/templates/list',
  'prompts/list',
] as const;

function metaOf(owner: unknown): Record<string, unknown> {
  return isRecord(owner) && isRecord(owner._meta) ? owner._meta : {};
}

/** `_meta.ui` of a tool, a resource or its content. */
export function uiMetaOf(owner: unknown): Record<string, unknown> | undefined {
  const { ui } = metaOf(owner);
  return isRecord(ui) ? ui : undefined;
}

/** What a tool names as its app, valid or not. */
export function declaredAppUri(tool: unknown): unknown {
  return uiMetaOf(tool)?.resourceUri ?? metaOf(tool)[FLAT_URI_KEY];
}

export function appUriOf(tool: unknown): string | undefined {
  const uri = declaredAppUri(tool);
  return typeof uri === 'string' && uri.startsWith('ui://') ? uri : undefined;
}

export function isVisibleTo(tool: unknown, caller: 'model' | 'app'): boolean {
  const visibility = uiMetaOf(tool)?.visibility;
  return !Array.isArray(visibility) || visibility.includes(caller);
}

export const CSP_LISTS = ['connectDomains', 'resourceDomains', 'frameDomains', 'baseUriDomains'] as const;
export type CspList = (typeof CSP_LISTS)[number];
export type AppCsp = Partial<Record<CspList, string[]>> & { wasmUnsafeEval?: boolean };

/** A UI resource that a host would show. */
export interface AppDocument {
  html: string;
  /** Only the entries that are origins. */
  csp?: AppCsp;
  /** `_meta.ui` as it was declared. */
  meta: Record<string, unknown>;
}
