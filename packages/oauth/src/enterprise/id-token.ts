// The checks of an ID token (OpenID Connect Core, 3.1.3.7). One that comes straight from the token endpoint
// needs no check of its signature, and the provider verifies it at each exchange.

import type { OAuthTokens } from '@modelcontextprotocol/client';
import { AuthError } from '../auth-error.ts';
import { expectedIssuer } from '../steps/issuer.ts';
import type { Terms } from '../tokens/records.ts';
import { claimsOf, wordsOf } from '../tokens/token-view.ts';
import type { Identity } from './identities.ts';

interface Expected {
  nonce?: string;
  /** It was issued just now, so its lifetime counts, whatever the provider's clock says. */
  isNew: boolean;
}

export function identityOf({ server, client }: Terms, idToken: string, expected: Expected): Identity {
  const claims = claimsOf(idToken);
  const hint = expected.isNew
    ? 'It is not used. Check the configuration of the identity provider.'
    : 'Give an ID token that this identity provider issued to this client, or give none and sign in.';
  const wrong = (what: string): AuthError => new AuthError(`The ID token ${what}.`, hint);
  if (!claims) throw wrong('is not a signed JWT');
  const { iss, aud, sub: subject, nonce, iat, exp } = claims;
  if (typeof iss !== 'string' || iss !== expectedIssuer(server.issuer, iss))
    throw wrong(`is from the issuer ${JSON.stringify(iss ?? '')}, not from ${server.issuer}`);
  if (!wordsOf(aud).includes(client.id))
    throw wrong(`is for the audience ${JSON.stringify(aud ?? '')}, not for the client ${client.id}`);
  if (expected.nonce !== undefined && nonce !== expected.nonce)
    throw wrong('does not have the nonce of this sign-in');
  if (typeof subject !== 'string' || typeof exp !== 'number') throw wrong('lacks "sub" or "exp"');
  const expiresAt = expected.isNew && typeof iat === 'number' ? Date.now() + (exp - iat) * 1000 : exp * 1000;
  if (expiresAt <= Date.now()) throw wrong('has expired');
  return { server, client, subject, idToken, expiresAt };
}

/** A provider need not issue a new ID token at a refresh. If it does, that must be the same user's. */
export function refreshed(old: Identity, provider: Terms, answer: OAuthTokens): Identity {
  const { server, client } = provider;
  const { subject } = old;
  const next = answer.id_token
    ? identityOf(provider, answer.id_token, { isNew: true })
    : { server, client, subject };
  if (next.subject !== subject)
    throw new AuthError('The refreshed ID token is for another user.', 'Sign in again.');
  return { ...next, refreshToken: answer.refresh_token || old.refreshToken };
}
