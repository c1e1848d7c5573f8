// Sign-in settings that only a host's file has, as ours.

import { isLoopbackUrl, type OAuthSettings } from '@inspector/config/oauth-settings';
import { oauthFieldsOf, readScopes } from '../oauth-fields.ts';
import { withoutUnset } from '../server-fields.ts';
import type { Fields } from '../syntax/fields.ts';

/** `callbackPort` is Claude Code's. */
function redirectUriOf(
  own: OAuthSettings,
  oauth: Fields | undefined,
  warnings: Set<string>,
): string | undefined {
  const port = oauth?.number('callbackPort');
  const uri = own.redirectUri ?? (port === undefined ? undefined : `http://localhost:${port}/callback`);
  if (uri === undefined || uri.includes('$') || isLoopbackUrl(uri)) return uri;
  warnings.add(
    'Its redirect URI is not used, since Inspector takes a redirect only over http on this machine.',
  );
  return undefined;
}

export function withHostOAuth(
  own: OAuthSettings | undefined = {},
  server: Fields,
  warnings: Set<string>,
): OAuthSettings | undefined {
  const oauth = oauthFieldsOf(server);
  // Inspector signs in whenever a server asks for it.
  if (oauth?.raw('enabled') === 'true') oauth.flag('enabled');
  const audience =
    oauth?.kind('audiences') === 'array' ? oauth.texts('audiences')?.join(' ') : oauth?.word('audiences');
  const named = Object.entries({ audience, resource: server.word('oauth_resource') });
  const params = {
    ...Object.fromEntries(named.filter((pair): pair is [string, string] => Boolean(pair[1]))),
    ...own.authorizationParams,
  };
  const settings = withoutUnset({
    ...own,
    scopes: own.scopes ?? readScopes(server),
    redirectUri: redirectUriOf(own, oauth, warnings),
    authorizationParams: Object.keys(params).length > 0 ? params : undefined,
  });
  return Object.keys(settings).length > 0 ? settings : undefined;
}
