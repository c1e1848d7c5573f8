export const GRANTS = ['authorization_code', 'client_credentials'] as const;

/** How to sign in to one server. Whatever is unset is discovered. */
export interface OAuthSettings {
  /** Default `authorization_code`. */
  grant?: (typeof GRANTS)[number];
  /** A client that was registered beforehand. */
  clientId?: string;
  clientSecret?: string;
  /** A private key in PEM format, with which the client signs a JWT in place of sending a secret. */
  privateKeyFile?: string;
  /** A client ID metadata document, for an authorization server that accepts one. */
  clientMetadataUrl?: string;
  /** A loopback address that the client was registered with, in place of ours. */
  redirectUri?: string;
  /** Separated by spaces. They replace those that the server names at the first sign-in. */
  scopes?: string;
  /** Added to the authorization request, or with client credentials to the token request. */
  authorizationParams?: Record<string, string>;
  issuer?: string;
  authorizationUrl?: string;
  tokenUrl?: string;
  registrationUrl?: string;
  revocationUrl?: string;
  /** Bind tokens to a key even where the server does not demand it. */
  dpop?: boolean;
  /** `false`: signing out does not revoke. */
  revokeOnClear?: boolean;
}

export const ADDRESS_SETTINGS = {
  issuer: 'Issuer',
  authorizationUrl: 'Authorization URL',
  tokenUrl: 'Token URL',
  registrationUrl: 'Registration URL',
  revocationUrl: 'Revocation URL',
} as const;

/** The safety of the flow rests on these, or a setting of their own gives them. */
const OUR_PARAMETERS = new Set(
  'client_id client_secret code_challenge code_challenge_method grant_type redirect_uri response_type scope state'.split(
    ' ',
  ),
);

export const isWebUrl = (text: string): boolean => /^https?:\/\//i.test(text) && URL.canParse(text);

/** An address at which we can take a redirect. */
export const isLoopbackUrl = (text: string): boolean =>
  /^http:\/\/(?:127\.0\.0\.1|localhost|\[::1\])(?::\d+)?(?:\/[^#]*)?$/i.test(text) && URL.canParse(text);

/** A value that is still to be asked for cannot be judged. */
const isOpen = (text: string): boolean => text.includes('${');

function addressFault(settings: OAuthSettings): string | undefined {
  const addresses = new Map<string, unknown>(Object.entries(settings));
  const wrong = Object.entries(ADDRESS_SETTINGS).find(([key]) => {
    const url = addresses.get(key);
    return typeof url === 'string' && !isOpen(url) && !isWebUrl(url);
  });
  if (wrong) return `The OAuth setting "${wrong[1]}" must begin with http:// or https://.`;
  const { clientMetadataUrl: url } = settings;
  if (url === undefined || isOpen(url)) return undefined;
  return isWebUrl(url) && /^https/i.test(url) && new URL(url).pathname !== '/'
    ? undefined
    : 'The client metadata URL must be an https URL with a path, such as https://example.com/client.json.';
}

export function oauthFault(settings: OAuthSettings): string | undefined {
  const { grant, clientId, clientSecret, privateKeyFile, clientMetadataUrl } = settings;
  const taken = Object.keys(settings.authorizationParams ?? {}).find((name) => OUR_PARAMETERS.has(name));
  if (taken) return `Inspector sets the OAuth parameter ${taken} itself, so it cannot be an extra one.`;
  if (clientSecret && !clientId) return 'A client secret needs the client ID that it belongs to.';
  if (!clientId && !clientMetadataUrl && (privateKeyFile || grant === 'client_credentials'))
    return `${privateKeyFile ? 'A private key' : 'The client credentials grant'} needs a client ID.`;
  const { redirectUri } = settings;
  if (redirectUri !== undefined && !isOpen(redirectUri) && !isLoopbackUrl(redirectUri))
    return 'The redirect URI must be an http URL on 127.0.0.1, localhost or [::1].';
  return addressFault(settings);
}
