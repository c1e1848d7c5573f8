// What can be told of a token without showing it.

import type { TokenView } from '@inspector/api/auth';
import { finding, type KnownFinding } from '@inspector/checks/findings/finding';
import { isRecord, parseJson } from '@inspector/json/text';
import { missingScopes } from '../steps/challenge.ts';
import type { Grant } from './records.ts';

/** Scopes that ask for something besides the access token, and so need not be in it. */
const NOT_FOR_ACCESS = 'offline_access openid profile email';

export function decodeJwt(token: string): TokenView['jwt'] {
  const parts = token.split('.');
  const [header = '', claims = ''] = parts.map((part) => Buffer.from(part, 'base64url').toString());
  const isJwt = parts.length === 3 && isRecord(parseJson(header)) && isRecord(parseJson(claims));
  return isJwt ? { header, claims } : undefined;
}

export function claimsOf(token: string): Record<string, unknown> | undefined {
  const claims = parseJson(decodeJwt(token)?.claims ?? '');
  return isRecord(claims) ? claims : undefined;
}

/** The claims that say who and what a token is for. */
export function claimFacts(token: string): Record<string, string[]> {
  const claims = claimsOf(token) ?? {};
  const expiry = new Date(Number(claims.exp) * 1000).toJSON();
  const names = ['iss', 'sub', 'email', 'aud', 'client_id', 'resource', 'scope'];
  return { ...Object.fromEntries(names.map((name) => [name, wordsOf(claims[name])])), exp: wordsOf(expiry) };
}

export const wordsOf = (claim: unknown): string[] =>
  [claim].flat().filter((word) => typeof word === 'string');
const isSame = (a: string, b: string): boolean => a.replace(/\/$/, '') === b.replace(/\/$/, '');

function audienceFinding(grant: Grant, aud: unknown, serverUrl: string): KnownFinding | undefined {
  const { origin, pathname } = new URL(serverUrl);
  const wanted = grant.resource ?? origin + pathname;
  const audiences = wordsOf(aud);
  if (audiences.some((each) => isSame(each, wanted) || isSame(each, origin + pathname))) return undefined;
  const message =
    audiences.length === 0
      ? `The token names no audience. It was requested for ${wanted}.`
      : `The token is for the audience ${audiences.join(', ')}, not for ${wanted}.`;
  return finding('auth-wrong-audience', 'aud', message);
}

function scopeFinding({ requestedScope }: Grant, scope: string | undefined): KnownFinding | undefined {
  const missing = missingScopes(requestedScope, `${scope ?? ''} ${NOT_FOR_ACCESS}`);
  if (missing.length === 0) return undefined;
  return finding(
    'auth-missing-scope',
    'scope',
    `The token lacks the scope ${missing.join(', ')}, which was requested.`,
  );
}

function kindFindings(grant: Grant, exp: number | undefined): (KnownFinding | false)[] {
  return [
    exp !== undefined && exp < grant.issuedAt && finding('auth-clock', 'exp'),
    grant.dpopKey !== undefined &&
      grant.tokenType.toLowerCase() !== 'dpop' &&
      finding(
        'auth-dpop-ignored',
        'token_type',
        `A DPoP token was requested, but a ${grant.tokenType} token was issued.`,
      ),
    grant.type === 'authorization_code' &&
      grant.user === undefined &&
      grant.refreshToken === undefined &&
      finding('auth-no-refresh-token', 'refresh_token'),
  ];
}

export function viewOf(grant: Grant, serverUrl: string, isRenewable: boolean): TokenView {
  const jwt = decodeJwt(grant.accessToken);
  const claims = claimsOf(grant.accessToken) ?? {};
  const exp = typeof claims.exp === 'number' ? claims.exp * 1000 : undefined;
  const claimed = claims.scope ?? claims.scp;
  // An answer may leave the scope out where it is the one that was asked for.
  const scope = grant.scope ?? (claimed === undefined ? grant.requestedScope : wordsOf(claimed).join(' '));
  const findings = [
    jwt && audienceFinding(grant, claims.aud, serverUrl),
    scopeFinding(grant, scope),
    ...kindFindings(grant, exp),
  ];
  return {
    type: grant.tokenType,
    issuer: grant.server.issuer,
    clientId: grant.client.id,
    resource: grant.resource,
    scope,
    issuedAt: grant.issuedAt,
    expiresAt: grant.expiresAt ?? exp,
    isRenewable,
    jwt,
    findings: findings.filter((each) => typeof each === 'object'),
  };
}
