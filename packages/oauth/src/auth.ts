// The part of OAuth that every connection has: what to do when a user is needed. The rest loads on demand.

import type { AuthSummary } from '@inspector/api/auth';
import type { RemoteConfig, SignInOwner } from '@inspector/config/server';
import { Subscribable } from '@inspector/events/subscribable';
import type { Trace } from '@inspector/trace/trace';
import type { AuthSession } from './session.ts';

/** Signs the user in, and rejects if that fails. `signal` is aborted when the connection ends. */
export type SignInPrompt = (session: AuthSession, signal: AbortSignal) => Promise<void>;

export interface AuthHost {
  isConnected(): boolean;
  /** Requests that were held up go on. */
  resumed(): void;
}

/** Listeners hear `signed-in` only of a sign-in that no request was waiting for. */
export class Auth extends Subscribable<[event: 'changed' | 'signed-in']> {
  /** For a front end that signs in unasked, as soon as a request needs it. */
  prompt: SignInPrompt | undefined;
  /**
   * For one that offers a sign-in: a request that needs it waits until it is done or cancelled. A handshake
   * still fails. With neither this nor `prompt`, only stored tokens and client credentials are used.
   */
  holdsRequests = false;
  /** Whose sign-in is used, in place of what the config says. */
  owner: SignInOwner | undefined;
  readonly #trace: Trace;
  readonly #host: AuthHost;
  /** Each with whether the user waits for it, as nobody does for a stream in the background. */
  readonly #held = new Map<(isSignedIn: boolean) => void, boolean>();
  #session: AuthSession | undefined;
  #isPrompting = false;
  #pauses = 0;
  #resumedAt = -Infinity;
  #revision = 0;

  constructor(trace: Trace, host: AuthHost) {
    super();
    this.#trace = trace;
    this.#host = host;
  }

  /** The same one for as long as the URL and the OAuth settings are, with what the store holds now. */
  async sessionFor(config: RemoteConfig): Promise<AuthSession> {
    const { openSession } = await import('./sign-ins.ts');
    let session = this.#session;
    if (!session?.adopt(config)) {
      session?.cancel();
      session = this.#session = openSession(config, this.#trace, {
        owner: () => this.owner,
        changed: () => this.#changed(),
        signedIn: () => this.#signedIn(),
      });
      this.#changed();
    }
    await session.load();
    return session;
  }

  summary(): AuthSummary | undefined {
    const summary = this.#session?.summary();
    return summary && { ...summary, revision: this.#revision, held: this.#heldCount };
  }

  get #heldCount(): number {
    return [...this.#held.values()].filter(Boolean).length;
  }

  /** Whether a request has waited for a token within this time, which is not the server's delay. */
  hasPaused(withinMs = 0): boolean {
    return this.#pauses > 0 || performance.now() - this.#resumedAt < withinMs;
  }

  /** Stops the connection's timeouts while `work` runs. */
  async pauseFor<T>(work: Promise<T>): Promise<T> {
    this.#pauses++;
    try {
      return await work;
    } finally {
      this.#resumedAt = performance.now();
      if (--this.#pauses === 0) this.#host.resumed();
    }
  }

  /** Resolves with whether the user has signed in. `closed` is the signal of the whole connection. */
  askUser(session: AuthSession, signal: AbortSignal, closed: AbortSignal): Promise<boolean> {
    const { prompt } = this;
    const mayWait = prompt !== undefined || (this.holdsRequests && this.#host.isConnected());
    if (!mayWait || signal.aborted) return Promise.resolve(false);
    const outcome = this.pauseFor(this.#hold(signal, true));
    if (prompt && !this.#isPrompting) {
      this.#isPrompting = true;
      prompt(session, closed).catch((error: unknown) => {
        session.flow.failUnlessFailed('authorization', error);
        this.#release(false);
      });
    }
    return outcome;
  }

  /** Waits for a sign-in that something else asks for. */
  awaitSignIn(signal: AbortSignal): Promise<boolean> {
    return signal.aborted ? Promise.resolve(false) : this.#hold(signal, false);
  }

  /** Gives up the sign-in, and so fails the requests that wait for it. */
  cancel(): void {
    this.#session?.cancel();
    this.#release(false);
  }

  /** Resolves when no refresh is under way, since one that is cut off loses the refresh token. */
  async settled(): Promise<void> {
    await this.#session?.tokens.settled();
  }

  #hold(signal: AbortSignal, isAwaited: boolean): Promise<boolean> {
    return new Promise((resolve) => {
      const abort = (): void => release(false);
      const release = (isSignedIn: boolean): void => {
        signal.removeEventListener('abort', abort);
        this.#held.delete(release);
        this.#changed();
        resolve(isSignedIn);
      };
      signal.addEventListener('abort', abort);
      this.#held.set(release, isAwaited);
      this.#changed();
    });
  }

  #release(isSignedIn: boolean): void {
    this.#isPrompting = false;
    for (const [release, isAwaited] of this.#held) if (isSignedIn || isAwaited) release(isSignedIn);
  }

  #signedIn(): void {
    const wasAwaited = this.#heldCount > 0;
    this.#release(true);
    if (!wasAwaited) this.notify('signed-in');
  }

  #changed(): void {
    this.#revision++;
    this.notify('changed');
  }
}
