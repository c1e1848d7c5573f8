// How to sign in to a server: the members of its `oauth`, in the order of the form.

import type { Descriptor, Values } from './setting.ts';
import { isLoopbackUrl, isWebUrl } from './urls.ts';

export const GRANTS = ['authorization_code', 'client_credentials'] as const;

const DISCOVERED_URL = {
  kind: 'text',
  help: 'In place of the one that is discovered',
  whenUnset: 'Discovered',
  check: (text: string) => !isWebUrl(text) && 'must begin with http:// or https://',
} as const;

export const OAUTH_SETTINGS = {
  grant: {
    kind: 'choice',
    label: 'Grant',
    help: 'How to get a token',
    flag: '--oauth-grant',
    operand: 'GRANT',
    choices: {
      authorization_code: 'Authorization code (a user)',
      client_credentials: 'Client credentials (no user)',
    },
    whenUnset: 'Authorization code (a user)',
  },
  scopes: {
    kind: 'scopes',
    label: 'Scopes',
    help: 'The scopes to ask for at the first sign-in',
    flag: '--oauth-scopes',
    whenUnset: 'Those that the server names',
  },
  clientId: {
    kind: 'text',
    label: 'Client ID',
    help: 'A client that is already registered',
    flag: '--client-id',
    operand: 'ID',
    whenUnset: 'Registered at the sign-in',
  },
  clientSecret: {
    kind: 'text',
    label: 'Client secret',
    help: "That client's secret",
    flag: '--client-secret',
    operand: 'SECRET',
    whenUnset: 'None, for a public client',
    secret: 'always',
    maskName: 'client_secret',
  },
  privateKeyFile: {
    kind: 'path',
    label: 'Private key file',
    help: 'A PEM key for private_key_jwt',
    flag: '--oauth-key-file',
  },
  clientMetadataUrl: {
    kind: 'text',
    label: 'Client metadata URL',
    help: 'A client ID metadata document',
    flag: '--client-metadata-url',
    operand: 'URL',
    check: (text) =>
      !(isWebUrl(text) && /^https/i.test(text) && new URL(text).pathname !== '/') &&
      'must be an https URL with a path, such as https://example.com/client.json',
  },
  redirectUri: {
    kind: 'text',
    label: 'Own redirect URI',
    help: 'A loopback address that the client was registered with',
    runFlag: '--callback-url',
    whenUnset: "Inspector's",
    check: (text) => !isLoopbackUrl(text) && 'must be an http URL on 127.0.0.1, localhost or [::1]',
  },
  issuer: { ...DISCOVERED_URL, label: 'Issuer' },
  authorizationUrl: { ...DISCOVERED_URL, label: 'Authorization URL' },
  tokenUrl: { ...DISCOVERED_URL, label: 'Token URL' },
  registrationUrl: { ...DISCOVERED_URL, label: 'Registration URL' },
  revocationUrl: { ...DISCOVERED_URL, label: 'Revocation URL' },
  authorizationParams: {
    kind: 'pairs',
    label: 'Extra parameters',
    item: 'parameter',
    help: 'Added to the authorization request, or with client credentials to the token request',
    flag: '--oauth-param',
  },
  dpop: {
    kind: 'switch',
    label: 'Always use DPoP',
    help: 'Bind tokens to a key, even if the server does not require it',
    flag: '--oauth-dpop',
    alias: '--dpop',
  },
  revokeOnClear: {
    kind: 'switch',
    label: 'Revoke tokens when signing out',
    help: 'Signing out also revokes the tokens',
    default: true,
  },
  enterpriseManaged: {
    kind: 'switch',
    group: 'enterprise',
    label: "Sign in at the organization's identity provider",
    help: 'Enterprise-managed authorization: an identity provider grants access',
    flag: '--ema',
  },
  idpIssuer: {
    ...DISCOVERED_URL,
    group: 'enterprise',
    label: 'Identity provider',
    help: "The identity provider's issuer",
    flag: '--idp-issuer',
    operand: 'URL',
    whenUnset: 'Its issuer URL, or that in client.json',
  },
  idpClientId: {
    kind: 'text',
    group: 'enterprise',
    label: "Provider's client ID",
    help: "Inspector's client at the identity provider",
    flag: '--idp-client-id',
    operand: 'ID',
    whenUnset: 'That in client.json',
  },
  idpClientSecret: {
    kind: 'text',
    group: 'enterprise',
    label: "Provider's client secret",
    help: "That client's secret",
    flag: '--idp-client-secret',
    operand: 'SECRET',
    whenUnset: 'That in client.json, or none',
    secret: 'always',
    maskName: 'idp_client_secret',
  },
  idpIdToken: {
    kind: 'text',
    group: 'enterprise',
    label: 'ID token',
    help: 'An ID token to exchange, in place of a sign-in',
    flag: '--idp-id-token',
    operand: 'TOKEN',
    whenUnset: 'From the sign-in',
    secret: 'always',
    maskName: 'id_token',
  },
  clientConfig: {
    kind: 'path',
    group: 'enterprise',
    label: 'Client config file',
    help: "The official Inspector's client.json, with an identity provider or a client metadata URL",
    flag: '--client-config',
    whenUnset: '~/.mcp-inspector/storage/client.json',
  },
} as const satisfies Record<string, Descriptor>;

export type OAuthSettings = Values<typeof OAUTH_SETTINGS>;

/** Whether a user goes to the server's own authorization server, and comes back with a code. */
export const usesCode = ({ grant, enterpriseManaged }: OAuthSettings = {}): boolean =>
  grant !== 'client_credentials' && !enterpriseManaged;

/** Whether a sign-in opens a browser. */
export const needsUser = (settings: OAuthSettings = {}): boolean =>
  settings.enterpriseManaged ? !settings.idpIdToken : usesCode(settings);
