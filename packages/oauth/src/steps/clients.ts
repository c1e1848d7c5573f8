// Which client to sign in as, in the specification's order: a given one, a metadata document, a registration.

import { randomUUID } from 'node:crypto';
import { finding } from '@inspector/checks/findings/finding';
import type { OAuthSettings } from '@inspector/config/oauth-settings';
import { statusText } from '@inspector/transport/http/diagnosis';
import { registerClient, RegistrationRejectedError } from '@modelcontextprotocol/client';
import { AuthError, excerpt, toAuthError } from '../auth-error.ts';
import { authMethodOf } from '../tokens/client-auth.ts';
import type { Client } from '../tokens/records.ts';
import { TokenRequests } from '../tokens/token-requests.ts';
import { missingScopes } from './challenge.ts';
import type { Discovery } from './discovery.ts';
import type { StepTools } from './flow.ts';
import { forSdk, isLoopback, type ServerMetadata } from './metadata.ts';

export interface ClientChoice extends Discovery {
  settings: OAuthSettings;
  stored: Client[];
  /** Absent if no user goes to this authorization server. */
  redirectUri?: string;
  scope?: string;
  /** The id of a client whose token the MCP server has just recognised. */
  alive?: string;
}

const AUTH_METHODS = ['none', 'client_secret_basic', 'client_secret_post'];

const byHand = (redirectUri: string | undefined): string =>
  `Register a client at the authorization server with the redirect URI ${redirectUri}, and enter its ID in the settings (--client-id).`;

function givenClient(id: string, { settings, server, stored }: ClientChoice): Client {
  const { issuer } = server;
  const earlier = stored.find((client) => client.source === 'settings' && client.id === id);
  if (earlier && earlier.issuer !== issuer && settings.issuer === undefined) {
    throw new AuthError(
      `The client ${id} belongs to ${earlier.issuer}, and the server now names ${issuer}. Its credentials are not sent there.`,
      'If the change is intended, enter the new issuer in the settings, or forget the sign-in (--relogin).',
    );
  }
  const { clientSecret, privateKeyFile } = settings;
  return { source: 'settings', issuer, id, secret: clientSecret || undefined, privateKeyFile };
}

/**
 * A server that has forgotten a client says so only on a page of its own, and never redirects. So it is
 * asked first, with a made-up refresh token: it checks the client before it turns that down.
 */
async function isStillKnown({ http }: StepTools, client: Client, server: ServerMetadata): Promise<boolean> {
  http.purpose = 'Checks, with a dummy refresh token, whether the stored client is still known.';
  const requests = new TokenRequests(http, { type: 'authorization_code', server, client });
  const answer = await requests.byRefresh(randomUUID()).catch(toAuthError);
  http.purpose = undefined;
  return !(answer instanceof AuthError && answer.isUnknownClient);
}

async function register({ http }: StepTools, choice: ClientChoice, redirectUri: string): Promise<Client> {
  const { server, scope } = choice;
  const methods = server.token_endpoint_auth_methods_supported;
  const mayRefresh = server.grant_types_supported?.includes('refresh_token') ?? true;
  try {
    const answer = await registerClient(server.issuer, {
      metadata: forSdk(server),
      scope,
      fetchFn: http.fetch,
      clientMetadata: {
        client_name: 'Inspector',
        application_type: isLoopback(new URL(redirectUri)) ? 'native' : 'web',
        redirect_uris: [redirectUri],
        response_types: ['code'],
        grant_types: ['authorization_code', ...(mayRefresh ? ['refresh_token'] : [])],
        token_endpoint_auth_method: AUTH_METHODS.find((method) => methods?.includes(method)) ?? 'none',
      },
    });
    const { client_id: id, client_secret: secret, token_endpoint_auth_method: authMethod } = answer;
    const { issuer } = server;
    return { source: 'registered', issuer, id, secret: secret || undefined, authMethod, redirectUri, scope };
  } catch (error) {
    if (choice.isGuessed) {
      throw new AuthError(
        'The server does not seem to use OAuth: it has no metadata, and client registration failed.',
        'If it needs an API key or a token, pass that as a header: --header "Authorization: Bearer …".',
      );
    }
    const message =
      error instanceof RegistrationRejectedError
        ? `The registration was refused with ${statusText(error.status)}: ${excerpt(error.body)}`
        : toAuthError(error).message;
    throw new AuthError(message, byHand(redirectUri));
  }
}

async function pick(step: StepTools, choice: ClientChoice): Promise<[Client, how: string]> {
  const { settings, server, stored, redirectUri, scope, alive } = choice;
  const { clientId, clientMetadataUrl, privateKeyFile } = settings;
  const { issuer } = server;
  if (clientId !== undefined) return [givenClient(clientId, choice), 'The client from the settings is used.'];
  if (clientMetadataUrl !== undefined) {
    if (server.client_id_metadata_document_supported) {
      const client = { source: 'document', issuer, id: clientMetadataUrl, privateKeyFile } as const;
      return [client, 'The client is identified by its metadata document.'];
    }
    step.find(finding('auth-no-client-documents', issuer));
  }
  if (settings.enterpriseManaged) {
    throw new AuthError(
      `Enterprise-managed authorization needs a client that ${issuer} and the identity provider both know.`,
      'Enter its ID and secret in the OAuth settings (--client-id, --client-secret), or its metadata document (--client-metadata-url).',
    );
  }
  if (redirectUri === undefined) throw new AuthError('The client credentials grant needs a client ID.');

  // A client may ask only for the scopes that it was registered with.
  const earlier = stored.findLast(
    (client) =>
      client.issuer === issuer &&
      client.redirectUri === redirectUri &&
      missingScopes(scope, client.scope).length === 0,
  );
  if (earlier && (earlier.id === alive || (await isStillKnown(step, earlier, server))))
    return [earlier, 'The client that was registered earlier is used.'];
  if (server.registration_endpoint === undefined) {
    const other = server.client_id_metadata_document_supported
      ? ' Or enter the URL of a client ID metadata document (--client-metadata-url), which it accepts.'
      : '';
    throw new AuthError('The authorization server has no dynamic registration.', byHand(redirectUri) + other);
  }
  const client = await register(step, choice, redirectUri);
  return [
    client,
    earlier ? 'The stored client was unknown, so a new one is registered.' : 'A client is registered.',
  ];
}

export async function chooseClient(step: StepTools, choice: ClientChoice): Promise<Client> {
  const [client, how] = await pick(step, choice);
  step.conclude(how, {
    'Client ID': client.id,
    Authentication: authMethodOf(client, choice.server),
    'Redirect URI': choice.redirectUri,
  });
  return client;
}
