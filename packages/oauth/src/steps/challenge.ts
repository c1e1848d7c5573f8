import { finding, type FindingId, type KnownFinding } from '@inspector/checks/findings/finding';
import type { Exchange } from '@inspector/transport/http/network';
import { extractWWWAuthenticateParams } from '@modelcontextprotocol/client';

/** An answer of the MCP server that another token might fix. */
export interface Challenge {
  status: number;
  url: string;
  /** `WWW-Authenticate`, as it came. */
  header?: string;
  /** Those of the header that are OAuth's, in lower case. */
  schemes: string[];
  resourceMetadataUrl?: string;
  scope?: string;
  error?: string;
  description?: string;
}

const OAUTH_SCHEME = /(?<=^|,\s{0,9})(?:bearer|dpop)(?=[\s,]|$)/gi;

export function challengeOf({
  status,
  url,
  headers,
}: Pick<Exchange, 'status' | 'url' | 'headers'>): Challenge | undefined {
  if (status !== 401 && status !== 403) return undefined;
  const header = headers.get('www-authenticate') ?? undefined;
  const schemes = [...(header ?? '').matchAll(OAUTH_SCHEME)];
  // The SDK reads only a header that begins with one of these schemes.
  const ours = schemes[0] ? `Bearer ${header?.slice(schemes[0].index)}` : '';
  const params = extractWWWAuthenticateParams(new Response(null, { headers: { 'www-authenticate': ours } }));
  if (status === 403 && params.error !== 'insufficient_scope') return undefined;
  return {
    status,
    url,
    header,
    schemes: schemes.map(([scheme]) => scheme.toLowerCase()),
    resourceMetadataUrl: params.resourceMetadataUrl?.href,
    scope: params.scope,
    error: params.error,
    description: params.errorDescription,
  };
}

export const wantsScope = ({ error }: Challenge): boolean => error === 'insufficient_scope';

const scopeList = (scope: string | undefined): string[] => scope?.split(/\s+/).filter(Boolean) ?? [];

/** The scopes of `wanted` that `had` lacks. */
export function missingScopes(wanted: string | undefined, had: string | undefined): string[] {
  const present = new Set(scopeList(had));
  return scopeList(wanted).filter((scope) => !present.has(scope));
}

export function challengeFindings(challenge: Challenge): KnownFinding[] {
  const { status, header, schemes, resourceMetadataUrl, scope, url } = challenge;
  const rules: FindingId[] = [];
  if (header === undefined) rules.push('auth-no-challenge');
  else if (schemes.length === 0) rules.push('auth-other-scheme');
  else if (resourceMetadataUrl === undefined && header.includes('resource_metadata'))
    rules.push('auth-metadata-url');
  if (wantsScope(challenge) && status !== 403) rules.push('auth-scope-status');
  if (wantsScope(challenge) && scope === undefined) rules.push('auth-scope-unnamed');
  return rules.map((rule) => finding(rule, url));
}

export function needOf(challenge: Challenge, hadToken: boolean): string {
  if (wantsScope(challenge))
    return `The server requires ${challenge.scope ? `the scope ${challenge.scope}` : 'a wider scope'}.`;
  if (hadToken) return 'The token has expired, or is no longer accepted.';
  return challenge.schemes.length > 0
    ? 'The server requires a sign-in.'
    : 'The server requires credentials, and does not say that it uses OAuth.';
}
