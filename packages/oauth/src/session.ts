// Signing in to one server with one set of settings. It outlives restarts of the connection.

import { isDeepStrictEqual } from 'node:util';
import type { AuthDetail, AuthExchange, AuthSummary, SignedOut } from '@inspector/api/auth';
import { finding } from '@inspector/checks/findings/finding';
import { needsUser } from '@inspector/config/oauth-settings';
import type { RemoteConfig } from '@inspector/config/server';
import type { Trace } from '@inspector/trace/trace';
import { AuthError, toAuthError } from './auth-error.ts';
import { Enterprise } from './enterprise/enterprise.ts';
import { type Authorization, authorize, type Trip } from './steps/authorization.ts';
import { type Challenge, challengeFindings, needOf, wantsScope } from './steps/challenge.ts';
import { factList, Flow } from './steps/flow.ts';
import { prepare } from './steps/prepare.ts';
import type { Grant, Records, Terms } from './tokens/records.ts';
import { Tokens } from './tokens/tokens.ts';

interface SessionHost {
  changed(): void;
  signedIn(): void;
}

export class AuthSession {
  readonly flow: Flow;
  readonly tokens: Tokens;
  readonly #enterprise: Enterprise;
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
    this.tokens = new Tokens(
      this.flow,
      records,
      () => host.changed(),
      () => this.#enterprise.isRenewable,
    );
    this.#enterprise = new Enterprise(this.flow, this.tokens);
  }

  get config(): RemoteConfig {
    return this.flow.config;
  }

  get needsUser(): boolean {
    return needsUser(this.config.oauth);
  }

  get isManaged(): boolean {
    return this.config.oauth?.enterpriseManaged === true;
  }

  /** Whether a sign-in could get the token that a renewal did not. */
  get isUserOfHelp(): boolean {
    return this.needsUser && !this.#enterprise.isStuck;
  }

  async load(): Promise<void> {
    await this.tokens.load();
    await this.#enterprise.load();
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
    const { subject } = this.#enterprise;
    const isStored = tokens.isStored || subject !== undefined;
    return flow.trace.secrets.maskStrings({ steps, token: tokens.view(), subject, isStored, unused });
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
    // Where a policy or a setting is in the way, asking for a sign-in would only hide that.
    const challenge = this.#enterprise.isStuck ? undefined : this.#challenge;
    this.#need = challenge && needOf(challenge, this.tokens.grant !== undefined);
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
      // Another process may have signed in, and only a refresh token is worth taking the lock for.
      if (this.needsUser) await tokens.load();
      if (this.needsUser && !this.isManaged) return tokens.isRenewable ? tokens.refresh(stale) : undefined;
      if (tokens.usable && tokens.usable.accessToken !== stale?.accessToken) return undefined;
      if (this.isManaged)
        return (await this.#enterprise.renew(() => this.#prepare())) ? this.#granted() : undefined;
      const terms = await this.#prepare();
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

  #prepare(redirectUri?: string): Promise<Terms> {
    return prepare(this.flow, this.tokens, this.#challenge, redirectUri);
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
    const terms = await this.#prepare(this.isManaged ? undefined : redirectUri);
    const provider = this.isManaged ? await this.#enterprise.findProvider(true) : undefined;
    const { signal } = attempt;
    if (signal.aborted) throw new AuthError('The sign-in was cancelled.');
    return new Promise((resolve, reject) => {
      const ready: Trip['ready'] = (waiting) => {
        this.#authorizationUrl = waiting.url;
        this.#host.changed();
        resolve({ ...waiting, ended });
      };
      const ended = this.#complete(terms, provider, { redirectUri, signal, ready });
      ended.catch(reject);
    });
  }

  async #complete(terms: Terms, provider: Terms | undefined, trip: Trip): Promise<void> {
    try {
      if (provider) await this.#enterprise.signIn(provider, terms, trip);
      else {
        const code = await authorize(this.flow, terms, trip);
        await this.tokens.obtain(terms, 'Exchanges the code.', (ask) => ask.byCode(code));
      }
      this.#granted();
      this.#host.signedIn();
    } catch (error) {
      await this.tokens.doubtClient(terms.client, toAuthError(error));
      throw error;
    } finally {
      if (this.#attempt?.signal === trip.signal) this.#attempt = this.#authorizationUrl = undefined;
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
  async signOut({ revokes = true, keepsIdentity = false } = {}): Promise<SignedOut> {
    this.#startOver();
    const isToRevoke = revokes && this.config.oauth?.revokeOnClear !== false;
    const own = await this.tokens.signOut(isToRevoke);
    const other = keepsIdentity ? undefined : await this.#enterprise.signOut(own.grant?.user, isToRevoke);
    const signedOut = own.grant !== undefined || other?.signedOut === true;
    const unrevoked = [own.unrevoked, other?.unrevoked].filter(Boolean).join(' ') || undefined;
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
    await this.#enterprise.signOut(this.tokens.grant?.user, false);
    await this.tokens.forget();
  }

  #startOver(): void {
    this.cancel();
    this.#challenge = this.#need = undefined;
    this.flow.resetFrom('challenge');
  }
}
