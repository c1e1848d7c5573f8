// A token that was got with other settings than the present ones would hide what they do.

import type { OAuthSettings } from '@inspector/config/oauth-settings';
import { isIssuerOf } from '../steps/issuer.ts';
import type { Grant } from './records.ts';
import { claimsOf } from './token-view.ts';

function suitsProvider({ user }: Grant, settings: OAuthSettings): boolean {
  const { enterpriseManaged, clientId, idpIssuer, idpClientId, idpIdToken } = settings;
  // A bare URL takes whatever token is stored for it.
  if (!enterpriseManaged) return user === undefined || clientId === undefined;
  return (
    user !== undefined &&
    isIssuerOf(idpIssuer ?? user.issuer, user.issuer) &&
    (idpClientId ?? user.id) === user.id &&
    (!idpIdToken || claimsOf(idpIdToken)?.sub === user.subject)
  );
}

export function suits(grant: Grant, settings: OAuthSettings): boolean {
  const { grant: type, clientId, scopes, issuer, dpop } = settings;
  return (
    (type ?? grant.type) === grant.type &&
    (clientId ?? grant.client.id) === grant.client.id &&
    (scopes ?? grant.chosenScope) === grant.chosenScope &&
    isIssuerOf(issuer ?? grant.server.issuer, grant.server.issuer) &&
    (!dpop || grant.dpopKey !== undefined) &&
    suitsProvider(grant, settings)
  );
}
