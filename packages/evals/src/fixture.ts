// The server as the file's set-up leaves it, which is where every run starts.

import type { CallResult } from '@inspector/api/tests';
import type { Listing } from '@inspector/client/listing';
import type { SavedCall } from '@inspector/collections/calls';
import { withPrerequisites } from '@inspector/collections/plan';
import { partsOf, type SavedPrompt } from '@inspector/collections/prompts';
import { CallSeries, type RunOptions, unlessAborted } from '@inspector/collections/run';
import type { Status } from '@inspector/protocol/status';
import { type Offer, offerOf, type OfferOptions } from './offer.ts';
import { checkNotStopped, Unscored } from './unscored.ts';

export interface FixtureOptions
  extends OfferOptions, Pick<RunOptions, 'env' | 'signal' | 'scrubber' | 'isListening'> {
  /** All of the file's, of which the set-up and the teardown are made. */
  calls: SavedCall[];
  prompts: SavedPrompt[];
  /** Starts the server again, or only a new session if it is not ours. */
  restart(this: void): void;
  /** Nothing has been called since the server started. */
  isFresh: boolean;
}

export class Fixture {
  /** A call may have changed the server's state. */
  isChanged = false;
  /** The server has changed its tools during a run, so even read-only calls do something. */
  changesItsTools = false;
  /** By name, the first result of each set-up or teardown call that did not pass. */
  readonly failures = new Map<string, CallResult>();
  readonly #options: FixtureOptions;
  readonly #calls: SavedCall[];
  #series: CallSeries | undefined;
  /** That of the session which was set up. An expired session is replaced without a restart, and has lost its state. */
  #session: Status | undefined;
  #isFresh: boolean;
  #offer: { listing: Listing | undefined; offer: Offer } | undefined;

  constructor(options: FixtureOptions) {
    this.#options = options;
    this.#calls = withPrerequisites(options.calls, []);
    this.#isFresh = options.isFresh;
  }

  get #isIntact(): boolean {
    return this.#series?.isConnected === true && this.#options.connection.status === this.#session;
  }

  get isReady(): boolean {
    return this.#isIntact && !this.isChanged;
  }

  /** Throws if the server that was set up has gone. */
  series(): CallSeries {
    if (this.#series && this.#isIntact) return this.#series;
    const { status } = this.#options.connection;
    const cause = status.state === 'failed' ? ` ${status.failure.message}` : '';
    throw new Unscored('server', `The session with the server ended during the run.${cause}`);
  }

  async #make(series: CallSeries, call: SavedCall): Promise<boolean> {
    const result = await series.make(call);
    const hasPassed = result.status === 'passed';
    const isStopped = call.section === 'setup' && this.#options.signal.aborted;
    if (!hasPassed && !isStopped && !this.failures.has(call.name)) this.failures.set(call.name, result);
    return hasPassed;
  }

  #settled(): Promise<Status | undefined> {
    return unlessAborted(this.#options.connection.settled(), this.#options.signal);
  }

  /** No run may be under way. Throws `Unscored` if none can be made. */
  async renew(): Promise<void> {
    const { signal, restart, prompts } = this.#options;
    await this.close();
    checkNotStopped(signal);
    const left = [...this.failures.values()].find(({ section }) => section === 'teardown');
    if (left)
      throw new Unscored(
        'server',
        `The teardown call "${left.name}" did not pass, so the server's state is not known.`,
      );
    if (!this.#isFresh) restart();
    this.#isFresh = this.isChanged = false;
    this.#offer = undefined;
    const status = (this.#session = await this.#settled());
    checkNotStopped(signal);
    if (status?.state === 'failed') throw new Unscored('server', status.failure.message, status.failure.hint);
    // What the server does wrong is not the model's mistake.
    const options = { ...this.#options, failOn: 'never' } as const;
    const series = (this.#series = new CallSeries([...this.#calls, ...partsOf(prompts)], options));
    for (const call of this.#calls.filter(({ section }) => section === 'setup')) {
      const hasPassed = await this.#make(series, call);
      checkNotStopped(signal);
      if (!hasPassed) throw new Unscored('server', `The set-up call "${call.name}" did not pass.`);
    }
  }

  /** The tools as they are now. */
  async offer(): Promise<Offer> {
    const { signal } = this.#options;
    const { tools } = this.series();
    const failure = await unlessAborted(tools.refresh(), signal);
    checkNotStopped(signal);
    if (failure) {
      this.isChanged = true;
      throw new Unscored('server', failure.message);
    }
    const [{ listing }, known] = [tools, this.#offer];
    if (known && known.listing === listing) return known.offer;
    if (known && known.listing?.items.join() !== listing?.items.join())
      this.isChanged = this.changesItsTools = true;
    this.#offer = { listing, offer: offerOf(listing, this.#options) };
    return this.#offer.offer;
  }

  /** Makes the teardown calls, also after a stop or a crash. */
  async close(): Promise<void> {
    const [series, { signal, restart }] = [this.#series, this.#options];
    if (!series) return;
    this.#series = undefined;
    const teardown = this.#calls.filter(({ section }) => section === 'teardown');
    if (teardown.length > 0 && !series.isConnected && !signal.aborted) {
      restart();
      await this.#settled();
      series.resume();
    }
    for (const call of teardown) await this.#make(series, call);
    series.close();
  }
}
