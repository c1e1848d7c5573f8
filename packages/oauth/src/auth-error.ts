import { InspectorError, messageOf } from '@inspector/errors/error';
import { schemaErrorText } from '@inspector/json/issues';
import { InsecureTokenEndpointError, OAuthError } from '@modelcontextprotocol/client';

/** A failure in words for the user. `oauthCode` is the authorization server's, such as `invalid_grant`. */
export class AuthError extends InspectorError {
  readonly oauthCode: string | undefined;

  constructor(message: string, hint?: string, oauthCode?: string) {
    super(message, { hint });
    this.oauthCode = oauthCode;
  }

  get isUnknownClient(): boolean {
    return this.oauthCode === 'invalid_client' || this.oauthCode === 'unauthorized_client';
  }
}

const QUOTED_LENGTH = 300;
const HINTS = new Map(
  Object.entries({
    access_denied: 'The request was declined, by you or by a policy of the authorization server.',
    invalid_client:
      'The client was not accepted. Check its ID and its secret or key in the settings, or sign in again to register a new client.',
    unauthorized_client: 'This client may not use this grant. Allow it at the authorization server.',
    unsupported_grant_type: 'Enable this grant at the authorization server, or choose another.',
    invalid_grant:
      'The code or refresh token was not accepted. It may have expired, been used before or been revoked. Sign in again.',
    invalid_scope: 'Check the scopes that the server names, or enter others in the settings.',
    invalid_target:
      'The authorization server does not accept the "resource", which is that of the resource metadata, or else the URL of the MCP server. Register the server there under exactly that URL, or set the authorization parameter "resource": to another value, or to none to leave it out.',
    invalid_redirect_uri: "Allow Inspector's redirect URI at the authorization server.",
  }),
);

export const excerpt = (text: string): string => text.trim().replaceAll(/\s+/g, ' ').slice(0, QUOTED_LENGTH);

const REFUSED = 'The authorization server answered';

export function refusedWith(code: string, description: string | undefined): AuthError {
  const said = description && description !== code ? `${code}: ${description}` : code;
  return new AuthError(`${REFUSED} ${excerpt(said)}`, HINTS.get(code), code);
}

export function toAuthError(error: unknown): AuthError {
  if (error instanceof AuthError) return error;
  if (error instanceof OAuthError) return refusedWith(error.code, error.message);
  if (error instanceof InsecureTokenEndpointError) {
    return new AuthError(
      'The token endpoint is neither https nor on this machine, so no credential is sent to it.',
      'Serve the authorization server over https, or reach it as localhost.',
    );
  }
  const errors = schemaErrorText(error);
  if (errors)
    return new AuthError(`The response is not valid: ${excerpt(errors)}`, 'Fix the authorization server.');
  return new AuthError(messageOf(error), error instanceof InspectorError ? error.hint : undefined);
}

/** Who refuses, and by OAuth's error code what that means at this step. */
export interface Party {
  name: string;
  hints: Record<string, string>;
}

/** For `catch`: throws the error in that party's words. */
export function blamed({ name, hints }: Party): (thrown: unknown) => never {
  return (thrown) => {
    const error = toAuthError(thrown);
    const { message, hint, oauthCode } = error;
    if (oauthCode === undefined) throw error;
    const own = Object.hasOwn(hints, oauthCode) ? hints[oauthCode] : hint;
    throw new AuthError(message.replace(REFUSED, `${name} answered`), own, oauthCode);
  };
}
