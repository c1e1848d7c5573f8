// What can be told of a token without showing it.

import type { TokenView } from '@inspector/api/auth';
import type { Finding } from '@inspector/protocol/finding';
import { isRecord, parseJson } from '@inspector/json/text';
import { missingScopes } from './challenge.ts';
import type { Grant } from './records.ts';

/** Scopes that ask for something besides the access token, and so need not be in it. */
const NOT_FOR_ACCESS = 'offline_access openid profile email';

function decode(token: string): TokenView['jwt'] {
  const parts = token.split('.');
  const [header = '', claims = ''] = parts.map((part) => Buffer.from(part, 'base64url').toString());
  const isJwt = parts.length === 3 && isRecord(parseJson(header)) && isRecord(parseJson(claims));
  return isJwt ? { header, claims } : undefined;
}

const wordsOf = (claim: unknown): string[] => [claim].flat().filter((word) => typeof word === 'string');
const isSame = (a: string, b: string): boolean => a.replace(/\/$/, '') === b.replace(/\/$/, '');

function audienceFinding(grant: Grant, aud: unknown, serverUrl: string): Finding | undefined {
  const { origin, pathname } = new URL(serverUrl);
  const wanted = grant.resource ?? origin + pathname;
  const audiences = wordsOf(aud);
  if (audiences.some((each) => isSame(each, wanted) || isSame(each, origin + pathname))) return undefined;
  return {
    rule: 'auth-wrong-audience',
    severity: 'warning',
    message:
      audiences.length === 0
        ? `The token names no audience. It was asked for ${wanted}.`
        : `The token is for the audience ${audiences.join(', ')}, not for ${wanted}.`,
    where: 'aud',
    fix: 'Have the authorization server honour the resource parameter (RFC 8707). If it wants a parameter of its own, such as audience, add that in the settings.',
  };
}

function scopeFinding({ requestedScope }: Grant, scope: string | undefined): Finding | undefined {
  const missing = missingScopes(requestedScope, `${scope ?? ''} ${NOT_FOR_ACCESS}`);
  if (missing.length === 0) return undefined;
  return {
    rule: 'auth-missing-scope',
    severity: 'warning',
    message: `The token lacks the scope ${missing.join(', ')}, which was asked for.`,
    where: 'scope',
    fix: 'Allow it for this client and user at the authorization server, and sign in again.',
  };
}

function kindFindings(grant: Grant, exp: number | undefined): (Finding | false)[] {
  return [
    exp !== undefined &&
      exp < grant.issuedAt && {
        rule: 'auth-clock',
        severity: 'warning',
        message: 'The token had expired when it was issued, by the clock of this machine.',
        where: 'exp',
        fix: 'Check the clocks of both machines.',
      },
    grant.dpopKey !== undefined &&
      grant.tokenType.toLowerCase() !== 'dpop' && {
        rule: 'auth-dpop-ignored',
        severity: 'warning',
        message: `A DPoP token was asked for, and a ${grant.tokenType} token was issued.`,
        where: 'token_type',
        fix: 'Turn DPoP on at the authorization server.',
      },
    grant.type === 'authorization_code' &&
      grant.refreshToken === undefined && {
        rule: 'auth-no-refresh-token',
        severity: 'info',
        message: 'No refresh token was issued, so users must sign in again whenever the token expires.',
        where: 'refresh_token',
        fix: 'Many authorization servers issue one only for the scope offline_access.',
      },
  ];
}

export function viewOf(grant: Grant, serverUrl: string, isRenewable: boolean): TokenView {
  const jwt = decode(grant.accessToken);
  const parsed = jwt && parseJson(jwt.claims);
  const claims = isRecord(parsed) ? parsed : {};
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
    findings: findings.filter((finding) => typeof finding === 'object'),
  };
}

export const notRevoked = (message: string): Finding => ({
  rule: 'auth-not-revoked',
  severity: 'warning',
  message,
  where: 'sign-out',
  fix: 'They are valid until they expire. End the session at the authorization server.',
});
