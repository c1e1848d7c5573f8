// OAuth: the challenge, the metadata and the token.

import type { Descriptors } from './descriptor.ts';

const AUTH = '2026-07-28/basic/authorization';
const DISCOVERY = `${AUTH}/authorization-server-discovery`;
const SECURITY = `${AUTH}/security-considerations`;
const CHALLENGE = `${DISCOVERY}#protected-resource-metadata-discovery-requirements`;
const RESOURCE = `${DISCOVERY}#authorization-server-location`;
const SERVER = `${DISCOVERY}#authorization-server-metadata-discovery`;
const SCOPE_ERRORS = `${AUTH}#runtime-insufficient-scope-errors`;
const HEADER = 'WWW-Authenticate: Bearer resource_metadata="URL of the resource metadata"';
const IF_OAUTH = `If the server uses OAuth, send ${HEADER}.`;

export const AUTH_FINDINGS = {
  'auth-no-challenge': {
    severity: 'warning',
    means: 'The 401 has no WWW-Authenticate header, which HTTP requires.',
    fix: IF_OAUTH,
    spec: CHALLENGE,
  },
  'auth-other-scheme': {
    severity: 'warning',
    means: 'WWW-Authenticate does not offer the Bearer scheme, which OAuth uses.',
    fix: IF_OAUTH,
    spec: CHALLENGE,
  },
  'auth-metadata-url': {
    severity: 'warning',
    means: 'The resource_metadata in WWW-Authenticate is not an absolute URL.',
    fix: `Send ${HEADER}.`,
    note: 'If the URL gives no usable metadata it is an error, because hosts look nowhere else. Serve the document there, without requiring a token.',
    spec: CHALLENGE,
  },
  'auth-scope-status': {
    severity: 'warning',
    means: 'The server answers a missing scope with 401.',
    fix: 'Answer it with 403.',
    spec: SCOPE_ERRORS,
  },
  'auth-scope-unnamed': {
    severity: 'warning',
    means: 'WWW-Authenticate does not say which scope is missing, so no client can ask for it.',
    fix: 'Add scope="…" to WWW-Authenticate.',
    spec: SCOPE_ERRORS,
  },
  'auth-no-resource-metadata': {
    severity: 'error',
    means: 'The server has no protected resource metadata, which is required since protocol 2025-06-18.',
    fix: 'Serve it at /.well-known/oauth-protected-resource, without requiring a token.',
    spec: RESOURCE,
  },
  'auth-no-resource': {
    severity: 'error',
    means: 'The resource metadata has no "resource".',
    fix: 'Add "resource", with the URL of the MCP server.',
    spec: RESOURCE,
  },
  'auth-no-issuer': {
    severity: 'error',
    means: 'The resource metadata names no authorization server.',
    fix: 'Add "authorization_servers", a list with the URL of the issuer.',
    spec: RESOURCE,
  },
  'auth-offline-scope': {
    severity: 'warning',
    means: '"scopes_supported" of the resource includes offline_access, which a resource should not require.',
    fix: 'Remove it. A client that wants a refresh token adds it itself.',
    spec: `${AUTH}#refresh-tokens`,
  },
  'auth-no-server-metadata': {
    severity: 'error',
    means: 'There is no authorization server metadata, which is required since protocol 2025-06-18.',
    fix: 'Serve it at /.well-known/oauth-authorization-server, or enter the endpoints in the settings.',
    spec: SERVER,
  },
  'auth-metadata-incomplete': {
    severity: 'warning',
    means:
      'The authorization server metadata lacks a required member. Hosts on the TypeScript SDK reject it.',
    fix: 'Add the missing members.',
    spec: SERVER,
  },
  'auth-issuer-slash': {
    severity: 'warning',
    means:
      'The issuer differs by a trailing slash between the two metadata documents. A strict host rejects that.',
    fix: 'Write both with the trailing slash, or both without.',
    spec: SERVER,
  },
  'auth-issuer-template': {
    severity: 'warning',
    means:
      "The issuer in the metadata has {tenantid} in place of a tenant, as Microsoft Entra's has for many tenants. A strict host refuses to sign in.",
    fix: 'For those hosts, name one tenant by its id in "authorization_servers", or put an authorization server of your own in front of Entra.',
    spec: SERVER,
  },
  'auth-pkce-unlisted': {
    severity: 'error',
    means:
      'The metadata does not say that PKCE is supported. Inspector uses it anyway, but a strict host must refuse to sign in.',
    fix: 'Add "code_challenge_methods_supported": ["S256"].',
    spec: `${SECURITY}#authorization-code-protection`,
  },
  'auth-not-https': {
    severity: 'error',
    means: 'An OAuth endpoint uses neither https nor a loopback address.',
    fix: 'Serve every OAuth endpoint over https.',
    spec: `${SECURITY}#communication-security`,
  },
  'auth-no-client-documents': {
    severity: 'warning',
    means: 'The authorization server does not accept client ID metadata documents, so yours is not used.',
    fix: 'If it does accept them, add "client_id_metadata_document_supported": true to its metadata.',
    spec: `${AUTH}/client-registration#client-id-metadata-documents`,
  },
  'auth-wrong-audience': {
    severity: 'warning',
    means: 'The audience of the token is not this MCP server.',
    fix: 'Make the authorization server use the resource parameter (RFC 8707). If it needs its own parameter, such as audience, add that in the settings.',
    spec: `${SECURITY}#token-audience-binding-and-validation`,
  },
  'auth-missing-scope': {
    severity: 'warning',
    means: 'The token lacks a scope that was requested.',
    fix: 'Allow it for this client and user at the authorization server, and sign in again.',
  },
  'auth-clock': {
    severity: 'warning',
    means: "According to this machine's clock, the token had already expired when it was issued.",
    fix: 'Check the clocks of both machines.',
  },
  'auth-dpop-ignored': {
    severity: 'warning',
    means: 'A DPoP token was requested, but another type of token was issued.',
    fix: 'Enable DPoP at the authorization server.',
  },
  'auth-no-refresh-token': {
    severity: 'info',
    means: 'No refresh token was issued, so users must sign in again whenever the token expires.',
    fix: 'Many authorization servers issue one only for the scope offline_access.',
    spec: `${AUTH}#refresh-tokens`,
  },
  'auth-id-jag-unlisted': {
    severity: 'info',
    means: 'The authorization server does not say that it accepts ID-JAGs, so a host cannot discover that.',
    fix: 'Add "authorization_grant_profiles_supported": ["urn:ietf:params:oauth:grant-profile:id-jag"] to its metadata.',
  },
  'auth-id-jag': {
    severity: 'error',
    means: 'The ID-JAG lacks a claim, or is for another authorization server, client or resource.',
    fix: "Correct this server's entry at the identity provider, or the client ID in the settings.",
  },
  'auth-not-revoked': {
    severity: 'warning',
    means: 'On sign-out the tokens were deleted, but could not be revoked.',
    fix: 'They are valid until they expire. End the session at the authorization server.',
  },
  'auth-store': {
    severity: 'warning',
    means: 'The stored sign-in cannot be read.',
    fix: 'Make the secret store readable. Until then, Inspector is not signed in.',
  },
} satisfies Descriptors;
