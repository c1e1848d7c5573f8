// Signing in to one server with one set of settings. It outlives restarts of the connection.

import { isDeepStrictEqual } from 'node:util';
import type { AuthDetail, AuthExchange, AuthSummary, SignedOut } from '@inspector/api/auth';
import { finding } from '@inspector/checks/findings/finding';
import type { RemoteConfig } from '@inspector/config/server';
import type { Trace } from '@inspector/trace/trace';
import { computeScopeUnion } from '@modelcontextprotocol/client';
import { AuthError, toAuthError } from './auth-error.ts';
import { type Authorization, authorize } from './steps/authorization.ts';
import { type Challenge, challengeFindings, needOf, wantsScope } from './steps/challenge.ts';
import { chooseClient } from './steps/clients.ts';
import { discover, type Discovery } from './steps/discovery.ts';
import { factList, Flow } from './steps/flow.ts';
import { canonicalUri } from './steps/resource.ts';
import { newDpopKey } from './tokens/dpop.ts';
import type { Grant, Records, Terms } from './tokens/records.ts';
import { Tokens } from './tokens/tokens.ts';

interface SessionHost {
  changed(): void;
  signedIn(): void;
}

export class AuthSession {
  readonly flow: Flow;
  readonly tokens: Tokens;
  readonly #host: SessionHost;
  #challenge: Challenge | undefined;
  #need: string | undefined;
  #attempt: AbortController | undefined;
  #authorizationUrl: string | undefined;
  /** The access token of the latest sign-in, until the server has answered it. */
  #untried: string | undefined;

  constructor(config: RemoteConfig, trace: Trace, host: SessionHost, records: Records) {
    this.#host = host;
    this.flow = new Flow(config, trace, () => host.changed());
    this.tokens = new Tokens(this.flow, records, () => host.changed());
  }

  get config(): RemoteConfig {
    return this.flow.config;
  }

  get needsUser(): boolean {
    return this.config.oauth?.grant !== 'client_credentials';
  }

  /** Why OAuth keeps out of this server's requests. */
  get unused(): string | undefined {
    const { headers, url } = this.config;
    const { username, password } = new URL(url);
    if (Object.keys(headers).some((name) => name.toLowerCase() === 'authorization'))
      return 'The settings have an Authorization header, which is sent instead of an OAuth token.';
    return username || password
      ? 'The URL has a user and password, which are sent instead of an OAuth token.'
      : undefined;
  }

  /** Takes over a config that signs in the same way, and says whether it did. */
  adopt(config: RemoteConfig): boolean {
    const termsOf = ({ url, oauth }: RemoteConfig): unknown => JSON.parse(JSON.stringify([url, oauth]));
    const isSame = isDeepStrictEqual(termsOf(this.config), termsOf(config));
    // What the server said to other headers no longer holds.
    if (isSame && !isDeepStrictEqual(this.config.headers, config.headers)) this.#startOver();
    if (isSame) this.flow.config = config;
    return isSame;
  }

  summary(): Omit<AuthSummary, 'revision' | 'held'> {
    const { need, failure } = this.flow.trace.secrets.maskStrings({
      need: this.unused ? undefined : this.#need,
      failure: this.flow.failure,
    });
    return {
      hasToken: this.tokens.grant !== undefined,
      need,
      authorizationUrl: this.#authorizationUrl,
      failure,
    };
  }

  detail(): AuthDetail {
    const { flow, tokens, unused } = this;
    const steps = flow.steps.map((step) => ({
      ...step,
      exchanges: step.exchanges.map((each) => ({
        ...each,
        url: flow.trace.secrets.maskUrl(each.url),
      })),
    }));
    return flow.trace.secrets.maskStrings({ steps, token: tokens.view(), isStored: tokens.isStored, unused });
  }

  /** The server has refused a request, which carried `sent`. Returns whether that was a new sign-in's token. */
  refused(challenge: Challenge, exchange: AuthExchange, sent: Grant | undefined): boolean {
    const wasUntried = sent !== undefined && sent.accessToken === this.#untried && !wantsScope(challenge);
    this.#untried = undefined;
    this.#challenge = challenge;
    if (!wasUntried) {
      this.flow.set('challenge', {
        state: 'ok',
        detail: needOf(challenge, this.tokens.grant !== undefined),
        facts: factList({ 'WWW-Authenticate': challenge.header }),
        exchanges: [exchange],
        findings: challengeFindings(challenge),
      });
      this.flow.resetFrom('call');
    }
    return wasUntried;
  }

  /** Nothing but the user can fix the latest refusal. */
  require(): void {
    this.#need = this.#challenge && needOf(this.#challenge, this.tokens.grant !== undefined);
    this.#host.changed();
  }

  /** Another token would be refused as this one was. */
  giveUp(challenge: Challenge, exchange: AuthExchange): void {
    const said = challenge.description ?? challenge.error;
    const [found] = this.tokens.view()?.findings.filter(({ severity }) => severity !== 'info') ?? [];
    const usual = wantsScope(challenge)
      ? 'Check that the server reads the scopes from the claim that contains them.'
      : 'Check how the server verifies tokens: their issuer, audience and keys. Its log may say which failed.';
    this.flow.set('call', {
      state: 'failed',
      detail: wantsScope(challenge)
        ? `The server requires ${challenge.scope ? `the scope ${challenge.scope}` : 'a wider scope'}, and signing in again would not request more scopes.`
        : `The server rejects the token that was just issued${said ? `: ${said}` : '.'}`,
      hint: found ? `${found.message} ${found.fix}` : usual,
      facts: factList({ 'WWW-Authenticate': challenge.header }),
      exchanges: [exchange],
    });
    this.require();
  }

  /** The server has let a request with our token in. */
  accepted(exchange: AuthExchange): void {
    const { flow } = this;
    this.#untried = undefined;
    // While a sign-in is needed for one call, others may go well.
    if (flow.step('call').state === 'ok' || (this.#need && this.#challenge && wantsScope(this.#challenge)))
      return;
    this.#need = undefined;
    if (flow.step('token').state === 'idle')
      flow.set('token', { state: 'ok', detail: 'A stored token is used.' });
    flow.set('call', { state: 'ok', detail: 'The server accepts the token.', exchanges: [exchange] });
  }

  /** Gets a token in place of `stale` without the user, if that can be done. Throws an `AuthError`. */
  renew(stale: Grant | undefined): Promise<void> {
    const { tokens } = this;
    return tokens.share(async () => {
      if (this.needsUser) {
        // Another process may have signed in, and only a refresh token is worth taking the lock for.
        await tokens.load();
        return tokens.isRenewable ? tokens.refresh(stale) : undefined;
      }
      if (tokens.usable && tokens.usable.accessToken !== stale?.accessToken) return undefined;
      const terms = await this.#prepare(undefined);
      this.flow.set('authorization', { state: 'skipped', detail: 'Client credentials need no user.' });
      const extra = this.config.oauth?.authorizationParams ?? {};
      await tokens.obtain(terms, 'Sends the client credentials.', (ask) => ask.byClientCredentials(extra));
      return this.#granted();
    });
  }

  #granted(): void {
    this.#need = undefined;
    this.#untried = this.tokens.grant?.accessToken;
  }

  #scopeFor({ resource, server }: Discovery): string | undefined {
    const challenge = this.#challenge;
    const earlier = this.tokens.grant?.server.issuer === server.issuer ? this.tokens.grant : undefined;
    const first = this.config.oauth?.scopes ?? challenge?.scope ?? earlier?.requestedScope;
    const scope = computeScopeUnion(
      earlier?.requestedScope,
      first ?? resource?.scopes_supported?.join(' '),
      challenge && wantsScope(challenge) ? challenge.scope : undefined,
    );
    const mayStay = scope && this.needsUser && server.scopes_supported?.includes('offline_access');
    return mayStay ? computeScopeUnion(scope, 'offline_access') : scope;
  }

  /** The steps up to the choice of a client. Discovery is never cached, so that an edit shows at once. */
  async #prepare(redirectUri: string | undefined): Promise<Terms> {
    const { flow, tokens } = this;
    const settings = this.config.oauth ?? {};
    const challenge = this.#challenge;
    flow.resetFrom('resource');
    if (flow.step('challenge').state === 'idle')
      flow.set('challenge', { state: 'skipped', detail: 'The server has not asked for a sign-in.' });
    const found = await discover(flow, challenge?.resourceMetadataUrl ?? tokens.grant?.resourceMetadataUrl);
    const { resource, server } = found;
    const scope = this.#scopeFor(found);
    const alive = challenge && wantsScope(challenge) ? tokens.grant?.client.id : undefined;
    const bindsToKey =
      settings.dpop || resource?.dpop_bound_access_tokens_required || challenge?.schemes.join() === 'dpop';
    return flow.run('registration', async (step) => {
      const choice = { ...found, settings, stored: tokens.clients, redirectUri, scope, alive };
      const client = await chooseClient(step, choice);
      if (client.source === 'registered') await tokens.keepClient(client);
      const chosenResource = settings.authorizationParams?.resource;
      return {
        type: settings.grant ?? 'authorization_code',
        server,
        client,
        resource:
          (chosenResource ?? resource?.resource ?? canonicalUri(new URL(this.config.url))) || undefined,
        resourceMetadataUrl: resource?.url,
        requestedScope: scope,
        chosenScope: settings.scopes,
        dpopKey: bindsToKey ? await newDpopKey(server) : undefined,
      };
    });
  }

  /**
   * Begins a sign-in, in place of any that is under way. Resolves with nothing if it needed no user, and
   * is done. Throws an `AuthError`.
   */
  async begin(redirectUri: string): Promise<Authorization | undefined> {
    if (this.unused) throw new AuthError(this.unused);
    this.cancel();
    if (!this.needsUser) {
      await this.renew(this.tokens.grant);
      this.#host.signedIn();
      return undefined;
    }
    const attempt = (this.#attempt = new AbortController());
    const terms = await this.#prepare(redirectUri);
    if (attempt.signal.aborted) throw new AuthError('The sign-in was cancelled.');
    return new Promise((resolve, reject) => {
      const ended = this.#complete(terms, redirectUri, attempt, (waiting) => resolve({ ...waiting, ended }));
      ended.catch(reject);
    });
  }

  async #complete(
    terms: Terms,
    redirectUri: string,
    attempt: AbortController,
    ready: Parameters<typeof authorize>[4],
  ): Promise<void> {
    try {
      const code = await authorize(this.flow, terms, redirectUri, attempt.signal, (waiting) => {
        this.#authorizationUrl = waiting.url;
        this.#host.changed();
        ready(waiting);
      });
      await this.tokens.obtain(terms, 'Exchanges the code.', (ask) => ask.byCode(code));
      this.#granted();
      this.#host.signedIn();
    } catch (error) {
      await this.tokens.doubtClient(terms.client, toAuthError(error));
      throw error;
    } finally {
      if (this.#attempt === attempt) this.#attempt = this.#authorizationUrl = undefined;
      this.#host.changed();
    }
  }

  cancel(): void {
    if (!this.#attempt) return;
    this.#attempt.abort();
    this.#attempt = this.#authorizationUrl = undefined;
    this.flow.resetFrom('authorization');
  }

  /** The tokens are deleted even if they cannot be revoked, of which `warning` then tells. */
  async signOut({ revokes = true } = {}): Promise<SignedOut> {
    this.#startOver();
    const isToRevoke = revokes && this.config.oauth?.revokeOnClear !== false;
    const { signedOut, unrevoked } = await this.tokens.signOut(isToRevoke);
    const revoked = signedOut && isToRevoke && unrevoked === undefined;
    const warning = unrevoked && `The tokens are deleted, but were not revoked. ${unrevoked}`;
    this.flow.set('token', {
      state: 'skipped',
      detail: `Signed out. The tokens are ${revoked ? 'revoked and ' : ''}deleted.`,
      exchanges: this.flow.step('token').exchanges,
      findings: warning ? [finding('auth-not-revoked', 'sign-out', warning)] : [],
    });
    return { signedOut, revoked, warning: warning && this.flow.trace.secrets.mask(warning) };
  }

  /** Deletes the tokens and every registered client, and tells nobody. */
  async forget(): Promise<void> {
    this.#startOver();
    await this.tokens.forget();
  }

  #startOver(): void {
    this.cancel();
    this.#challenge = this.#need = undefined;
    this.flow.resetFrom('challenge');
  }
}
