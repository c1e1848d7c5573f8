// Which identity provider a server's users sign in at, and where its endpoints are.

import type { OAuthSettings } from '@inspector/config/oauth-settings';
import { readClientConfig } from '@inspector/store/client-config';
import { assertSecureTokenEndpoint } from '@modelcontextprotocol/client';
import { AuthError, type Party } from '../auth-error.ts';
import { checkEndpoints, firstDocument } from '../steps/discovery.ts';
import type { StepTools } from '../steps/flow.ts';
import { isIssuerOf, withoutSlash } from '../steps/issuer.ts';
import { serverMetadata } from '../steps/metadata.ts';
import { authMethodOf } from '../tokens/client-auth.ts';
import type { Client, Terms } from '../tokens/records.ts';

const CHECK_CLIENT =
  "Check the identity provider's client ID and secret in the settings (--idp-client-id, --idp-client-secret). They are not those of the server's authorization server.";

/** How the provider's errors are worded, outside the token exchange. */
export const PROVIDER = {
  name: 'The identity provider',
  hints: {
    access_denied: 'The sign-in was declined, by you or because your account is not assigned to this client.',
    invalid_client: CHECK_CLIENT,
    unauthorized_client: 'Allow the authorization code grant for this client at the identity provider.',
    invalid_scope: 'Allow the scope openid for this client at the identity provider.',
    invalid_grant: 'The sign-in at the identity provider has expired or was ended. Sign in again.',
  },
} satisfies Party;

/** Inspector's client at the provider. A secret in client.json goes only to the provider and client named there. */
export async function providerClient(settings: OAuthSettings): Promise<Client> {
  const file =
    settings.idpIssuer && settings.idpClientId ? {} : await readClientConfig(settings.clientConfig);
  const issuer = settings.idpIssuer ?? file.idpIssuer;
  if (issuer === undefined) {
    throw new AuthError(
      'The server is set to enterprise-managed authorization, but no identity provider is set.',
      'Enter its issuer and client ID in the settings (--idp-issuer, --idp-client-id), or give a client.json with --client-config.',
    );
  }
  const shared = withoutSlash(issuer) === withoutSlash(file.idpIssuer ?? '') ? file : {};
  const id = settings.idpClientId ?? shared.idpClientId;
  if (id === undefined) {
    throw new AuthError(
      `There is no client ID for the identity provider ${issuer}.`,
      'Register Inspector there as a client, and enter its ID in the settings (--idp-client-id).',
    );
  }
  const secret = settings.idpClientSecret || (id === shared.idpClientId ? shared.idpClientSecret : undefined);
  return { source: 'settings', issuer, id, secret };
}

/** Resolves with the terms of a sign-in there. */
export async function findProvider(step: StepTools, client: Client, needsUser: boolean): Promise<Terms> {
  const { issuer } = client;
  const url = `${withoutSlash(issuer)}/.well-known/openid-configuration`;
  const { found, refused, unreachable } = await firstDocument(step.http, [url], (document) => {
    const named = serverMetadata.parse(document).issuer;
    return isIssuerOf(issuer, named)
      ? undefined
      : new AuthError(
          `The metadata names ${named === '' ? 'no issuer' : `the issuer ${named}`}, but the settings have ${issuer}.`,
          "Enter the identity provider's issuer exactly as its metadata has it (--idp-issuer).",
        );
  });
  if (!found) {
    const hint = `Check its issuer in the settings (--idp-issuer). The metadata must be at ${url}.`;
    throw refused ?? unreachable ?? new AuthError(`The identity provider ${issuer} has no metadata.`, hint);
  }
  const server = serverMetadata.parse(found.document);
  step.conclude(`Found at ${found.url}`, {
    Issuer: server.issuer,
    Authorization: server.authorization_endpoint,
    Token: server.token_endpoint,
    'Client ID': client.id,
    Authentication: authMethodOf(client, server),
  });
  checkEndpoints(server, needsUser, "Correct the identity provider's metadata.");
  // Before the user is sent there, and not only when the code is exchanged.
  assertSecureTokenEndpoint(server.token_endpoint ?? '');
  const requestedScope = server.scopes_supported?.includes('offline_access')
    ? 'openid offline_access'
    : 'openid';
  return { type: 'authorization_code', server, client, requestedScope };
}
