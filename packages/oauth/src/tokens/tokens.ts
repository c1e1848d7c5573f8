// The token of one server: kept, renewed and given up, in step with every other process that uses it.

import { setTimeout as sleep } from 'node:timers/promises';
import type { TokenView } from '@inspector/api/auth';
import { finding } from '@inspector/checks/findings/finding';
import type { OAuthSettings } from '@inspector/config/oauth-settings';
import { AuthError, toAuthError } from '../auth-error.ts';
import type { Flow } from '../steps/flow.ts';
import { DpopSigners } from './dpop.ts';
import { type AuthRecord, type Client, type Grant, type Records, type Terms } from './records.ts';
import { suits } from './suits.ts';
import { TokenRequests } from './token-requests.ts';
import { viewOf } from './token-view.ts';

/** A token is renewed a tenth of its life early, and at most this early, so that it does not expire on its way. */
const EARLY_MS = 10_000;
const CLOSE_WAIT_MS = 3000;
/** Each redirect URI and each wider scope has a registration of its own. */
const KEPT_CLIENTS = 8;

const isExpired = ({ expiresAt = Infinity }: Grant, earlyMs = 0): boolean =>
  Date.now() + earlyMs >= expiresAt;
const isSameClient = (a: Client, b: Client): boolean => a.issuer === b.issuer && a.id === b.id;

export class Tokens {
  readonly signers = new DpopSigners();
  readonly #flow: Flow;
  readonly #records: Records;
  readonly #changed: () => void;
  readonly #isManaged: () => boolean;
  #record: AuthRecord = { clients: [] };
  #isUnreadable = false;
  #isLocked = false;
  #renewal: Promise<void> | undefined;

  /** `isManaged` says whether an identity provider would grant a token without the user. */
  constructor(flow: Flow, records: Records, changed: () => void, isManaged: () => boolean) {
    this.#isManaged = isManaged;
    this.#flow = flow;
    this.#records = records;
    this.#changed = changed;
  }

  get #settings(): OAuthSettings {
    return this.#flow.config.oauth ?? {};
  }

  /** It may have expired. */
  get grant(): Grant | undefined {
    const { grant } = this.#record;
    return grant && suits(grant, this.#settings) ? grant : undefined;
  }

  /** The one to send. */
  get usable(): Grant | undefined {
    return this.grant && !isExpired(this.grant) ? this.grant : undefined;
  }

  get clients(): Client[] {
    return this.#record.clients;
  }

  get isStored(): boolean {
    return this.#isUnreadable || this.#record.grant !== undefined || this.clients.length > 0;
  }

  get isRenewable(): boolean {
    if (this.#settings.enterpriseManaged) return this.#isManaged();
    return this.grant?.refreshToken !== undefined || this.#settings.grant === 'client_credentials';
  }

  get isDue(): boolean {
    const { grant } = this;
    if (grant?.expiresAt === undefined) return false;
    const earlyMs = Math.min(EARLY_MS, (grant.expiresAt - grant.issuedAt) / 10);
    return isExpired(grant, this.isRenewable ? Math.max(0, earlyMs) : 0);
  }

  view(): TokenView | undefined {
    return this.grant && viewOf(this.grant, this.#flow.config.url, this.isRenewable);
  }

  /** A store that cannot be read must not keep anybody from a server that needs no token. */
  async load(): Promise<void> {
    const before = this.#record;
    try {
      const stored = await this.#records.read();
      this.#isUnreadable = false;
      // What was adopted meanwhile is newer.
      if (this.#record === before && !this.#isLocked) this.#adopt(stored);
    } catch (error) {
      const { message, hint: fix } = toAuthError(error);
      this.#isUnreadable = true;
      this.#flow.addFinding(finding('auth-store', 'secret store', message, { fix }));
    }
  }

  #adopt(record: AuthRecord): void {
    if (JSON.stringify(record) === JSON.stringify(this.#record)) return;
    const { grant, clients } = record;
    const secrets = [
      ['access_token', grant?.accessToken],
      ['refresh_token', grant?.refreshToken],
      ...[...clients, grant?.client].map((client) => ['client_secret', client?.secret]),
    ];
    for (const [name = '', value] of secrets)
      if (value) this.#flow.trace.secrets.add(name, value, { restorable: false });
    this.#record = record;
    this.#changed();
  }

  /** `change` works on `#record`, which is current, and is written even if `change` then fails. */
  async #underLock(change: () => Promise<void> | void, isNewSignIn = false): Promise<void> {
    let failure: AuthError | undefined;
    const writing = this.#records.update(
      async (stored) => {
        this.#isLocked = true;
        this.#adopt(stored);
        try {
          await change();
        } catch (error) {
          failure = toAuthError(error);
        }
        return this.#record;
      },
      { isNewSignIn },
    );
    await writing.finally(() => (this.#isLocked = false));
    if (failure) throw failure;
  }

  #addClient(client: Client): void {
    // Of a client from the settings, only the issuer that it belongs to is worth keeping.
    const kept = client.source === 'registered' ? client : { ...client, secret: undefined };
    const others = this.clients.filter(({ id, source }) => id !== client.id || source !== client.source);
    this.#adopt({ ...this.#record, clients: [...others, kept].slice(-KEPT_CLIENTS) });
  }

  keepClient(client: Client): Promise<void> {
    return this.#underLock(() => this.#addClient(client));
  }

  #dropIfUnknown(client: Client, error: AuthError): void {
    if (!error.isUnknownClient || client.source !== 'registered') return;
    this.#adopt({ ...this.#record, clients: this.clients.filter((each) => !isSameClient(each, client)) });
  }

  /** A client that the authorization server does not know is registered anew at the next sign-in. */
  async doubtClient(client: Client, error: AuthError): Promise<void> {
    if (error.isUnknownClient) await this.#underLock(() => this.#dropIfUnknown(client, error));
  }

  /** The settings may have a newer secret or key than the one that the token was got with. */
  #withCurrentClient<T extends Terms>(terms: T): T {
    const { clientId, clientSecret, privateKeyFile } = this.#settings;
    if (clientId !== terms.client.id || !(clientSecret || privateKeyFile)) return terms;
    return { ...terms, client: { ...terms.client, secret: clientSecret || undefined, privateKeyFile } };
  }

  /** Runs the token step. */
  obtain(terms: Terms, how: string, ask: (requests: TokenRequests) => Promise<Grant>): Promise<void> {
    return this.#flow.run('token', async (step) => {
      step.http.purpose = how;
      const dpop = await this.signers.of(terms.dpopKey);
      await this.#underLock(async () => {
        await this.#take(terms, ask(new TokenRequests(step.http, terms, dpop)));
        if (terms.client.source === 'settings') this.#addClient(terms.client);
      }, true);
      step.conclude(`A ${this.grant?.tokenType} token is issued.`);
    });
  }

  async #take({ client }: Terms, request: Promise<Grant>): Promise<void> {
    try {
      const grant = await request;
      this.#adopt({ ...this.#record, grant });
      for (const each of this.view()?.findings ?? []) this.#flow.addFinding(each);
    } catch (error) {
      this.#dropIfUnknown(client, toAuthError(error));
      throw error;
    }
  }

  /** One renewal at a time, which all who need it share. */
  share(renew: () => Promise<void>): Promise<void> {
    return (this.#renewal ??= renew().finally(() => (this.#renewal = undefined)));
  }

  /** Replaces `stale`, unless another process has, so that no refresh token is spent twice. */
  async refresh(stale: Grant | undefined): Promise<void> {
    await this.#underLock(async () => {
      const { grant, usable } = this;
      if (grant?.refreshToken === undefined || (usable && usable.accessToken !== stale?.accessToken)) return;
      const { refreshToken, scope } = grant;
      const terms = this.#withCurrentClient(grant);
      await this.#flow.run('token', async (step) => {
        step.http.purpose = 'Refreshes the token.';
        const requests = new TokenRequests(step.http, terms, await this.signers.of(terms.dpopKey));
        await this.#take(terms, requests.byRefresh(refreshToken, scope)).catch((thrown: unknown) => {
          const error = toAuthError(thrown);
          // Any other failure may pass, and the refresh token is then still good.
          if (
            error.oauthCode === 'invalid_grant' ||
            (error.isUnknownClient && grant.client.source === 'registered')
          )
            this.#adopt({ ...this.#record, grant: { ...grant, refreshToken: undefined } });
          throw new AuthError(
            `The token could not be refreshed. ${error.message}`,
            error.hint,
            error.oauthCode,
          );
        });
        step.conclude('The token is refreshed.');
      });
    });
  }

  async settled(): Promise<void> {
    if (this.#renewal)
      await Promise.race([this.#renewal.catch(() => {}), sleep(CLOSE_WAIT_MS, undefined, { ref: false })]);
  }

  /** The next request finds the token expired. */
  expire(): Promise<void> {
    return this.#underLock(() => {
      const { grant } = this;
      if (grant) this.#adopt({ ...this.#record, grant: { ...grant, expiresAt: Date.now() } });
    });
  }

  /** The tokens are deleted whatever becomes of their revocation. `unrevoked` says why that failed. */
  async signOut(revokes: boolean): Promise<{ grant?: Grant; unrevoked?: string }> {
    let grant: Grant | undefined;
    let unrevoked: string | undefined;
    await this.#underLock(async () => {
      grant = this.#record.grant;
      if (grant && revokes) unrevoked = await this.#revoke(this.#withCurrentClient(grant));
      this.#adopt({ clients: this.clients });
    });
    return { grant, unrevoked };
  }

  async #revoke(grant: Grant): Promise<string | undefined> {
    const endpoint = this.#settings.revocationUrl ?? grant.server.revocation_endpoint;
    if (endpoint === undefined) return 'The authorization server has no revocation endpoint.';
    try {
      await this.#flow.run('token', async ({ http }) => {
        const requests = new TokenRequests(http, grant);
        try {
          if (grant.refreshToken) await requests.revoke(endpoint, grant.refreshToken, 'refresh_token');
        } finally {
          await requests.revoke(endpoint, grant.accessToken, 'access_token');
        }
      });
      return undefined;
    } catch (thrown) {
      const error = toAuthError(thrown);
      this.#dropIfUnknown(grant.client, error);
      return error.message;
    }
  }

  async forget(): Promise<void> {
    await this.#records.delete();
    this.#isUnreadable = false;
    this.#adopt({ clients: [] });
  }
}
