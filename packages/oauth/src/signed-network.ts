// The way to a server, with its token on each request. A request that is refused for its token never
// ran, so it is sent again once there is a better one.

import type { AuthExchange } from '@inspector/api/auth';
import { BY_HEADER, credentialPlaces, PASS_CREDENTIAL } from '@inspector/transport/http/hints';
import type { Inbound } from '@inspector/transport/http/inbound';
import { type HttpRequest, type Exchange, Network } from '@inspector/transport/http/network';
import type { SignInFailure } from '@inspector/transport/reply';
import { isDpopNonceChallenge } from '@modelcontextprotocol/client';
import type { Auth } from './auth.ts';
import type { AuthSession } from './session.ts';
import { type Challenge, challengeOf, missingScopes, wantsScope } from './steps/challenge.ts';
import type { Grant } from './tokens/records.ts';

export interface Signing {
  auth: Auth;
  session: AuthSession;
  inbound: Inbound;
}

/** What has been tried for one request. */
interface Tries {
  renewal: boolean;
  nonce: boolean;
  signIns: number;
}

/** The first sign-in and one for a wider scope. */
const MAX_SIGN_INS = 2;

export class SignedNetwork extends Network {
  readonly #signing: Signing;
  readonly #closed = new AbortController();

  constructor(signing: Signing, ...rest: ConstructorParameters<typeof Network>) {
    super(...rest);
    this.#signing = signing;
  }

  override async ask(asking: HttpRequest): Promise<Exchange> {
    const { session, inbound } = this.#signing;
    const isOurs = new URL(asking.url).origin === new URL(session.config.url).origin;
    if (!isOurs || session.unused) return super.ask(asking);
    const tries: Tries = { renewal: false, nonce: false, signIns: 0 };
    if (session.tokens.isDue) await this.#renew(session.tokens.grant, tries);
    for (;;) {
      const sent = session.tokens.usable;
      const exchange = await this.#askWith(sent, asking);
      const { seq, url, status } = exchange;
      const line: AuthExchange = { seq, method: asking.method, url, status };
      const challenge = challengeOf(exchange);
      if (!challenge) {
        if (sent && status < 300 && !this.#isBackground(asking)) session.accepted(line);
        return exchange;
      }
      if (this.#isAboutKey(challenge)) return exchange;
      const whole = await inbound.readWhole(exchange);
      const wantsNonce =
        sent?.dpopKey && isDpopNonceChallenge(new Response(null, { status, headers: exchange.headers }));
      if (wantsNonce && !tries.nonce) tries.nonce = true;
      else if (!(await this.#fix(asking, challenge, line, sent, tries)))
        return { ...exchange, whole, signIn: this.#failure(challenge) };
    }
  }

  async #askWith(grant: Grant | undefined, asking: HttpRequest): Promise<Exchange> {
    const { url, method } = asking;
    const headers = new Headers(asking.headers);
    const isBound = grant?.tokenType.toLowerCase() === 'dpop';
    const dpop = isBound ? await this.#signing.session.tokens.signers.of(grant.dpopKey) : undefined;
    if (grant) headers.set('authorization', `${dpop ? 'DPoP' : 'Bearer'} ${grant.accessToken}`);
    if (dpop)
      headers.set('dpop', await dpop.buildProof({ htm: method, htu: url, accessToken: grant?.accessToken }));
    // A request that was cancelled while it waited for a token must not run after all.
    asking.awaited?.throwIfAborted();
    const exchange = await super.ask({ ...asking, headers });
    const nonce = exchange.headers.get('dpop-nonce');
    if (nonce) dpop?.rememberNonce(url, nonce);
    return exchange;
  }

  /** The settings have a credential of their own, and nothing on either side speaks of OAuth. */
  #isAboutKey({ schemes }: Challenge): boolean {
    const { config, tokens } = this.#signing.session;
    const usesOAuth =
      schemes.length > 0 || tokens.grant !== undefined || Object.keys(config.oauth ?? {}).length > 0;
    return !usesOAuth && credentialPlaces(config).length > 0;
  }

  /** The stream of notifications and the end of a session are nothing to ask a user for. */
  #isBackground({ message }: HttpRequest): boolean {
    return message === undefined && this.#signing.session.config.type === 'http';
  }

  async #renew(stale: Grant | undefined, tries: Tries): Promise<void> {
    const { auth, session } = this.#signing;
    tries.renewal = true;
    await auth
      .pauseFor(session.renew(stale))
      .catch((error: unknown) => session.flow.failUnlessFailed('token', error));
  }

  /** Resolves with whether the request is worth sending again. */
  async #fix(
    asking: HttpRequest,
    challenge: Challenge,
    line: AuthExchange,
    sent: Grant | undefined,
    tries: Tries,
  ): Promise<boolean> {
    const { auth, session } = this.#signing;
    const { tokens } = session;
    const closed = this.#closed.signal;
    const signal = AbortSignal.any([
      closed,
      ...[asking.signal, asking.awaited].filter((each) => each !== undefined),
    ]);
    const hasOther = (): boolean =>
      tokens.usable !== undefined && tokens.usable.accessToken !== sent?.accessToken;
    if (signal.aborted) return false;
    if (hasOther()) return true;
    if (this.#isBackground(asking)) {
      if (!tries.renewal && !wantsScope(challenge) && sent) await this.#renew(sent, tries);
      return hasOther() || (asking.method === 'GET' && auth.awaitSignIn(signal));
    }

    const isNew = session.refused(challenge, line, sent);
    const isFutile = wantsScope(challenge)
      ? sent !== undefined && missingScopes(challenge.scope, sent.requestedScope).length === 0
      : isNew || tries.signIns > 0;
    if (isFutile || tries.signIns === MAX_SIGN_INS) {
      session.giveUp(challenge, line);
      return false;
    }
    // A refresh cannot widen a scope. New client credentials can, and so can an identity provider.
    if (!session.needsUser || session.isManaged || (!tries.renewal && !wantsScope(challenge))) {
      const hasFailed = tries.renewal && !sent;
      if (!hasFailed) await this.#renew(sent ?? tokens.grant, tries);
      if (!session.needsUser || (session.isManaged && hasOther())) tries.signIns++;
      if (hasOther()) return true;
    }
    session.require();
    if (!session.isUserOfHelp) return false;
    tries.signIns++;
    return auth.askUser(session, signal, closed);
  }

  #failure({ schemes }: Challenge): SignInFailure {
    const { auth, session } = this.#signing;
    const { failure, need = 'The server requires a sign-in.' } = session.summary();
    const how = auth.holdsRequests
      ? ''
      : ' first: in the web UI, or by running this on a terminal or with MCP_AUTO_OPEN_ENABLED=true';
    const offer =
      schemes.length > 0
        ? `Sign in${how}. Or pass a token ${BY_HEADER}`
        : `${PASS_CREDENTIAL} If it uses OAuth, sign in${how}.`;
    // What went wrong at an earlier attempt is no reason for this refusal.
    const isCause =
      failure &&
      (!auth.holdsRequests ||
        !session.isUserOfHelp ||
        ['identity', 'exchange', 'token', 'call'].includes(failure.step));
    return isCause
      ? { hint: failure.hint ?? offer, failed: { message: failure.message, steps: session.flow.outline } }
      : { hint: `${need} ${offer}` };
  }

  override close(): Promise<void> {
    this.#closed.abort();
    return super.close();
  }
}
