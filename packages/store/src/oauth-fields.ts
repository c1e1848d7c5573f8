// The sign-in settings of one server, in every spelling that a host or the catalog uses.

import { GRANTS, type OAuthSettings } from '@inspector/config/oauth-settings';
import type { Fields } from './syntax/fields.ts';

export function readScopes(fields: Fields): string | undefined {
  const keys = ['scopes', 'scope'];
  return fields.kind(keys) === 'array' ? fields.texts(keys)?.join(' ') || undefined : fields.word(keys);
}

/** Cursor calls the object `auth`. OpenCode writes `"oauth": false`, which holds no settings. */
export function oauthFieldsOf(server: Fields): Fields | undefined {
  const key = ['oauth', 'auth'].find((each) => server.kind(each) === 'object');
  return key === undefined ? undefined : server.object(key);
}

export function readOAuth(server: Fields): OAuthSettings | undefined {
  const fields = oauthFieldsOf(server);
  if (!fields) return undefined;
  const params = fields.record('authorizationParams');
  const settings: OAuthSettings = {
    grant: fields.choice('grant', GRANTS),
    clientId: fields.word(['clientId', 'client_id', 'CLIENT_ID']),
    clientSecret: fields.text(['clientSecret', 'client_secret', 'CLIENT_SECRET']),
    privateKeyFile: fields.word('privateKeyFile'),
    clientMetadataUrl: fields.word('clientMetadataUrl'),
    redirectUri: fields.word(['redirectUri', 'redirect_uri']),
    scopes: readScopes(fields),
    authorizationParams: Object.keys(params).length > 0 ? params : undefined,
    issuer: fields.word('issuer'),
    authorizationUrl: fields.word('authorizationUrl'),
    tokenUrl: fields.word('tokenUrl'),
    registrationUrl: fields.word('registrationUrl'),
    revocationUrl: fields.word('revocationUrl'),
    dpop: fields.flag('dpop') || undefined,
    revokeOnClear: fields.flag('revokeOnClear'),
  };
  const given = Object.entries(settings).filter(([, value]) => value !== undefined);
  return given.length > 0 ? Object.fromEntries(given) : undefined;
}
