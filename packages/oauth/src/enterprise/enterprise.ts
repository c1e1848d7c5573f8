// Enterprise-managed authorization: the user signs in at an identity provider once, and that provider then
// grants a token for each server, without the user.

import { randomBytes } from 'node:crypto';
import type { OAuthSettings } from '@inspector/config/oauth-settings';
import { AuthError, blamed, toAuthError } from '../auth-error.ts';
import { authorize, type Trip } from '../steps/authorization.ts';
import type { Flow, StepTools } from '../steps/flow.ts';
import type { Client, Terms } from '../tokens/records.ts';
import { TokenRequests } from '../tokens/token-requests.ts';
import { claimFacts } from '../tokens/token-view.ts';
import type { Tokens } from '../tokens/tokens.ts';
import { exchange, grantRefusals } from './exchange.ts';
import { identityOf, refreshed } from './id-token.ts';
import {
  type Identity,
  type IdentityKey,
  readIdentity,
  replaceIdentity,
  updateIdentity,
} from './identities.ts';
import { findProvider, PROVIDER, providerClient } from './provider.ts';

/** An ID token is refreshed this early, so that it does not expire on its way. */
const EARLY_MS = 10_000;

const isFresh = ({ idToken, expiresAt = 0 }: Identity, earlyMs = 0): boolean =>
  idToken !== undefined && Date.now() + earlyMs < expiresAt;

export class Enterprise {
  readonly #flow: Flow;
  readonly #tokens: Tokens;
  #identity: Identity | undefined;
  /** The latest attempt failed for a reason that no sign-in changes. */
  isStuck = false;

  constructor(flow: Flow, tokens: Tokens) {
    this.#flow = flow;
    this.#tokens = tokens;
  }

  get #settings(): OAuthSettings {
    return this.#flow.config.oauth ?? {};
  }

  /** Who is signed in at the provider. */
  get subject(): string | undefined {
    return this.#identity?.subject;
  }

  /** Whether a token can be had without the user. A server never changes its user unasked. */
  get isRenewable(): boolean {
    const identity = this.#identity;
    if (this.#settings.idpIdToken) return true;
    if (!identity || (this.#tokens.grant?.user?.subject ?? identity.subject) !== identity.subject)
      return false;
    return isFresh(identity) || identity.refreshToken !== undefined;
  }

  #adopt(identity: Identity | undefined): void {
    const { idToken: id_token, refreshToken: refresh_token } = identity ?? {};
    for (const [name, value] of Object.entries({ id_token, refresh_token }))
      if (value) this.#flow.trace.secrets.add(name, value, { restorable: false });
    this.#identity = identity;
  }

  async #client(): Promise<Client> {
    const client = await providerClient(this.#settings);
    if (client.secret) this.#flow.trace.secrets.add('idp_client_secret', client.secret);
    return client;
  }

  /** Resolves with whether only a sign-in is lacking. What cannot be read is left for its step to report. */
  async load(): Promise<boolean> {
    if (!this.#settings.enterpriseManaged || this.#settings.idpIdToken) return false;
    try {
      this.#adopt(await readIdentity(await this.#client()));
      return !this.isRenewable;
    } catch {
      return false;
    }
  }

  findProvider(needsUser: boolean): Promise<Terms> {
    return this.#flow.run('provider', async (step) => findProvider(step, await this.#client(), needsUser));
  }

  /** With the user. */
  async signIn(provider: Terms, terms: Terms, trip: Trip): Promise<void> {
    const nonce = randomBytes(32).toString('base64url');
    // A `resource` in the settings names the MCP server, which the provider hears of only in the exchange.
    const extra = { resource: '', nonce };
    const code = await authorize(this.#flow, provider, { ...trip, extra, party: PROVIDER });
    const identity = await this.#flow.run('identity', async (step) => {
      step.http.purpose = 'Exchanges the code.';
      const answer = await new TokenRequests(step.http, provider).askByCode(code).catch(blamed(PROVIDER));
      if (!answer.id_token) {
        const hint = 'Make the client an OpenID Connect client there, which may have the scope openid.';
        throw new AuthError('The identity provider issued no ID token.', hint);
      }
      const checked = identityOf(provider, answer.id_token, { nonce, isNew: true });
      const signedIn = { ...checked, refreshToken: answer.refresh_token || undefined };
      await replaceIdentity(provider.client, signedIn);
      this.#adopt(signedIn);
      step.conclude('You are signed in at the identity provider.', claimFacts(answer.id_token));
      return signedIn;
    });
    await this.#obtain(provider, identity, terms);
  }

  /** Resolves with false if the user has to sign in first. `prepare` runs the steps at the server's own side. */
  async renew(prepare: () => Promise<Terms>): Promise<boolean> {
    const flow = this.#flow;
    const { idpIdToken } = this.#settings;
    this.isStuck = false;
    if (await this.load()) return false;
    this.isStuck = true;
    const terms = await prepare();
    const provider = await this.findProvider(false);
    const detail = idpIdToken ? 'The settings have an ID token.' : 'You are signed in there already.';
    flow.set('authorization', { state: 'skipped', detail });
    this.isStuck = false;
    const identity = await flow.run('identity', async (step) => {
      if (!idpIdToken) return this.#current(step, provider);
      step.conclude('The ID token from the settings is used.', claimFacts(idpIdToken));
      return identityOf(provider, idpIdToken, { isNew: false });
    });
    await this.#obtain(provider, identity, terms);
    return true;
  }

  /** The stored sign-in, refreshed if its ID token is due. */
  async #current(step: StepTools, provider: Terms): Promise<Identity> {
    let how = 'The stored ID token is used.';
    let ended: AuthError | undefined;
    const identity = await updateIdentity(provider.client, async (stored) => {
      this.#adopt(stored);
      if (!stored?.refreshToken || isFresh(stored, EARLY_MS)) return stored;
      step.http.purpose = 'Refreshes the ID token.';
      const requests = new TokenRequests(step.http, provider);
      const answer = await requests
        .askByRefresh(stored.refreshToken)
        .catch(blamed(PROVIDER))
        .catch(toAuthError);
      how = 'The sign-in at the identity provider is refreshed.';
      if (!(answer instanceof AuthError)) return refreshed(stored, provider, answer);
      // Any other failure may pass, and the refresh token is then still good.
      if (answer.oauthCode !== 'invalid_grant') throw answer;
      ended = answer;
      return undefined;
    });
    this.#adopt(identity);
    if (!identity || !this.isRenewable)
      throw ended ?? new AuthError('The sign-in at the identity provider has ended.', 'Sign in again.');
    step.conclude(how, claimFacts(identity.idToken ?? ''));
    return identity;
  }

  async #obtain(provider: Terms, identity: Identity, terms: Terms): Promise<void> {
    try {
      const grant = await this.#flow.run('exchange', (step) => exchange(step, provider, identity, terms));
      const user = { issuer: provider.client.issuer, id: provider.client.id, subject: identity.subject };
      await this.#tokens.obtain({ ...terms, user }, 'Presents the ID-JAG.', (ask) =>
        ask.byAssertion(grant.assertion, grant.scope).catch(blamed(grantRefusals(grant, provider))),
      );
      this.isStuck = false;
    } catch (error) {
      const isAboutUser = /^(?:invalid_grant|insufficient_user_authentication)$/;
      this.isStuck =
        this.#flow.failure?.step !== 'exchange' || !isAboutUser.test(toAuthError(error).oauthCode ?? '');
      throw error;
    }
  }

  /**
   * Ends the sign-in that a server's token came from, or else the next request would get another. It is deleted
   * whatever becomes of the revocation.
   */
  async signOut(
    user: IdentityKey | undefined,
    revokes: boolean,
  ): Promise<{ signedOut: boolean; unrevoked?: string }> {
    const { enterpriseManaged, idpIdToken } = this.#settings;
    const key = user ?? (enterpriseManaged ? await this.#client().catch(() => undefined) : undefined);
    this.isStuck = false;
    if (!key || idpIdToken) return { signedOut: false };
    const identity = await readIdentity(key).catch(() => undefined);
    this.#adopt(identity);
    await replaceIdentity(key, undefined);
    this.#identity = undefined;
    if (!identity) return { signedOut: false };
    const unrevoked = revokes ? await this.#revoke(identity) : undefined;
    this.#flow.set('identity', {
      state: 'skipped',
      detail: "Signed out. Your browser's own session at the identity provider goes on.",
      exchanges: this.#flow.step('identity').exchanges,
    });
    return { signedOut: true, unrevoked };
  }

  /** Resolves with why that failed. */
  async #revoke({ server, client, refreshToken }: Identity): Promise<string | undefined> {
    const endpoint = server.revocation_endpoint;
    if (refreshToken === undefined) return undefined;
    if (endpoint === undefined) return 'The identity provider has no revocation endpoint.';
    const revoking = this.#flow.run('identity', ({ http }) =>
      new TokenRequests(http, { type: 'authorization_code', server, client })
        .revoke(endpoint, refreshToken, 'refresh_token')
        .catch(blamed(PROVIDER)),
    );
    return revoking.then(
      () => undefined,
      (error: unknown) => toAuthError(error).message,
    );
  }
}
