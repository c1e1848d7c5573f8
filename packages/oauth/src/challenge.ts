import type { Finding } from '@inspector/protocol/finding';
import { extractWWWAuthenticateParams } from '@modelcontextprotocol/client';
import type { Exchange } from '@inspector/transport/http/network';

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

export function challengeOf({ status, url, headers }: Exchange): Challenge | undefined {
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

export function challengeFindings(challenge: Challenge): Finding[] {
  const { status, header, schemes, resourceMetadataUrl, scope, url: where } = challenge;
  const findings: Finding[] = [];
  const warn = (rule: string, message: string, fix: string): void =>
    void findings.push({ rule, severity: 'warning', message, where, fix });
  const example = 'Send WWW-Authenticate: Bearer resource_metadata="URL of the resource metadata".';
  if (header === undefined) {
    warn('auth-no-challenge', 'The 401 has no WWW-Authenticate header, which HTTP requires.', example);
  } else if (schemes.length === 0) {
    warn('auth-other-scheme', 'The challenge offers no Bearer scheme, which OAuth uses.', example);
  } else if (resourceMetadataUrl === undefined && header.includes('resource_metadata')) {
    warn('auth-metadata-url', 'The resource_metadata of the challenge is not an absolute URL.', example);
  }
  if (wantsScope(challenge) && status !== 403)
    warn('auth-scope-status', 'A lack of scope is answered with 401.', 'Answer it with 403.');
  if (wantsScope(challenge) && scope === undefined) {
    warn(
      'auth-scope-unnamed',
      'The challenge does not say which scope is lacking, so no client can ask for it.',
      'Add scope="…" to WWW-Authenticate.',
    );
  }
  return findings;
}

export function needOf(challenge: Challenge, hadToken: boolean): string {
  if (wantsScope(challenge))
    return `The server wants ${challenge.scope ? `the scope ${challenge.scope}` : 'a wider scope'}.`;
  return hadToken ? 'The token has expired, or is no longer accepted.' : 'The server wants you to sign in.';
}
