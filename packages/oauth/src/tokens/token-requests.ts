import { parseJson, isRecord } from '@inspector/json/text';
import { statusText } from '@inspector/transport/http/diagnosis';
import {
  type AddClientAuthentication,
  assertSecureTokenEndpoint,
  ClientCredentialsProvider,
  type DpopSession,
  exchangeAuthorization,
  fetchToken,
  type OAuthTokens,
  refreshAuthorization,
} from '@modelcontextprotocol/client';
import { AuthError, refusedWith } from '../auth-error.ts';
import type { OAuthHttp } from '../oauth-http.ts';
import { expectedIssuer } from '../steps/issuer.ts';
import { forSdk } from '../steps/metadata.ts';
import { clientAuthentication } from './client-auth.ts';
import type { Grant, Terms } from './records.ts';

export interface Code {
  authorizationCode: string;
  codeVerifier: string;
  redirectUri: string;
  iss?: string;
}

type Options = Omit<Parameters<typeof refreshAuthorization>[1], 'refreshToken'>;

/** The requests to one authorization server's token and revocation endpoints, as one client. */
export class TokenRequests {
  readonly #http: OAuthHttp;
  readonly #terms: Terms;
  readonly #authenticate: AddClientAuthentication;
  readonly #options: Options;

  constructor(http: OAuthHttp, terms: Terms, dpop?: DpopSession) {
    this.#http = http;
    this.#terms = terms;
    this.#authenticate = clientAuthentication(terms.client, terms.server);
    this.#options = {
      metadata: forSdk(terms.server),
      clientInformation: { client_id: terms.client.id },
      resource: terms.resource,
      addClientAuthentication: this.#authenticate,
      dpop,
      fetchFn: http.fetch,
    };
  }

  askByCode(code: Code): Promise<OAuthTokens> {
    const { server } = this.#terms;
    const metadata = forSdk({ ...server, issuer: expectedIssuer(server.issuer, code.iss) });
    return exchangeAuthorization(server.issuer, { ...this.#options, ...code, metadata });
  }

  askByRefresh(refreshToken: string): Promise<OAuthTokens> {
    return refreshAuthorization(this.#terms.server.issuer, { ...this.#options, refreshToken });
  }

  byCode(code: Code): Promise<Grant> {
    return this.#grant(this.askByCode(code));
  }

  /** `scope` is that of the old token, which an answer need not repeat. */
  async byRefresh(refreshToken: string, scope?: string): Promise<Grant> {
    const grant = await this.#grant(this.askByRefresh(refreshToken));
    return { ...grant, scope: grant.scope ?? scope };
  }

  byClientCredentials(extra: Record<string, string>): Promise<Grant> {
    return this.#byParameters(extra, this.#terms.requestedScope);
  }

  /** RFC 7523. `scope` is that of the assertion. */
  async byAssertion(assertion: string, scope: string | undefined): Promise<Grant> {
    const grant_type = 'urn:ietf:params:oauth:grant-type:jwt-bearer';
    const grant = await this.#byParameters({ grant_type, assertion }, scope);
    return { ...grant, scope: grant.scope ?? scope };
  }

  /** The SDK's request for client credentials, which has DPoP and its nonces, with `extra` put over it. */
  #byParameters(extra: Record<string, string>, scope: string | undefined): Promise<Grant> {
    const { server, client } = this.#terms;
    const addClientAuthentication: AddClientAuthentication = (headers, params, ...rest) => {
      addParameters(params, extra);
      return this.#authenticate(headers, params, ...rest);
    };
    const provider = Object.assign(
      new ClientCredentialsProvider({ clientId: client.id, clientSecret: '', expectedIssuer: server.issuer }),
      { addClientAuthentication, dpop: () => this.#options.dpop },
    );
    return this.#grant(fetchToken(provider, server.issuer, { ...this.#options, scope }));
  }

  async #form(url: URL, values: Record<string, string | undefined>): Promise<RequestInit> {
    const headers = new Headers({ 'content-type': 'application/x-www-form-urlencoded' });
    const body = new URLSearchParams();
    for (const [name, value] of Object.entries(values)) if (value !== undefined) body.set(name, value);
    await this.#authenticate(headers, body, url, this.#options.metadata);
    return { method: 'POST', headers, body };
  }

  /** For a token exchange: the SDK's has one way to authenticate, and drops the type of what was issued. */
  async post(values: Record<string, string | undefined>): Promise<Record<string, unknown>> {
    const url = assertSecureTokenEndpoint(this.#terms.server.token_endpoint ?? '');
    const answer = parseJson(await (await this.#http.fetch(url, await this.#form(url, values))).text());
    const members = isRecord(answer) ? answer : {};
    const { error, error_description: description } = members;
    if (typeof error !== 'string') return members;
    throw refusedWith(error, typeof description === 'string' ? description : undefined);
  }

  /** RFC 7009, which the SDK does not have. */
  async revoke(endpoint: string, token: string, kind: 'access_token' | 'refresh_token'): Promise<void> {
    const url = assertSecureTokenEndpoint(endpoint);
    const form = await this.#form(url, { token, token_type_hint: kind });
    const { status, text, exchange } = await this.#http.send(url.href, form);
    exchange.note = `Revokes the ${kind.replace('_', ' ')}.`;
    if (status < 300) return;
    const answer = parseJson(text);
    if (!isRecord(answer) || typeof answer.error !== 'string')
      throw new AuthError(`${endpoint} answered ${statusText(status)}`);
    const { error, error_description: description } = answer;
    // A JWT is checked without its issuer, and so cannot be taken back.
    if (error === 'unsupported_token_type' && kind === 'access_token') return;
    throw refusedWith(error, typeof description === 'string' ? description : undefined);
  }

  async #grant(request: Promise<OAuthTokens>): Promise<Grant> {
    const issuedAt = Date.now();
    const { access_token, token_type, refresh_token, scope, expires_in: seconds } = await request;
    if (!/^[!-~]+$/.test(access_token))
      throw new AuthError('The access token is empty, or has a character that is not allowed in a header.');
    return {
      ...this.#terms,
      accessToken: access_token,
      tokenType: token_type,
      refreshToken: refresh_token || undefined,
      scope,
      issuedAt,
      // Some servers say 0 of a token that never expires.
      expiresAt: seconds !== undefined && seconds > 0 ? issuedAt + seconds * 1000 : undefined,
    };
  }
}

/** An empty value takes a parameter out, such as `resource` for a server that refuses it. */
export function addParameters(params: URLSearchParams, extra: Record<string, string> = {}): void {
  for (const [name, value] of Object.entries(extra)) {
    if (value === '') params.delete(name);
    else params.set(name, value);
  }
}
