// The server as the file's set-up leaves it, which is where every run starts.

import type { CallResult } from '@inspector/api/tests';
import type { ChatServer } from '@inspector/chat/toolbox';
import type { Listing } from '@inspector/client/listing';
import type { SavedCall } from '@inspector/collections/calls';
import { withPrerequisites } from '@inspector/collections/plan';
import { partsOf, type SavedPrompt } from '@inspector/collections/prompts';
import { CallSeries, type RunOptions, unlessAborted } from '@inspector/collections/run';
import { isReadOnly } from '@inspector/display/items';
import { entriesOf, isRecord, objectText } from '@inspector/json/text';
import { checkNotStopped, Unscored } from './unscored.ts';

export interface FixtureOptions extends Pick<
  RunOptions,
  'connection' | 'env' | 'signal' | 'scrubber' | 'isListening'
> {
  /** All of the file's, of which the set-up and the teardown are made. */
  calls: SavedCall[];
  prompts: SavedPrompt[];
  server: Pick<ChatServer, 'id' | 'name'>;
  /** Starts the server again, or only a new session if it is not ours. */
  restart(this: void): void;
  /** Nothing has been called since the server started. */
  isFresh: boolean;
  /** By tool, what the model reads in place of the server's description. */
  descriptions?: ReadonlyMap<string, string>;
}

export interface Offer {
  server: ChatServer;
  /** By name. Where a name is listed twice, both must say so. */
  readOnly: ReadonlyMap<string, boolean>;
}

export function readOnlyByName(tools: readonly unknown[]): Map<string, boolean> {
  const readOnly = new Map<string, boolean>();
  for (const tool of tools)
    if (isRecord(tool) && typeof tool.name === 'string')
      readOnly.set(tool.name, readOnly.get(tool.name) !== false && isReadOnly(tool));
  return readOnly;
}

export class Fixture {
  /** A call may have changed the server's state. */
  isChanged = false;
  /** By name, the first result of each set-up or teardown call that did not pass. */
  readonly failures = new Map<string, CallResult>();
  readonly #options: FixtureOptions;
  readonly #calls: SavedCall[];
  #series: CallSeries | undefined;
  #isFresh: boolean;
  #offer: { listing: Listing | undefined; offer: Offer } | undefined;

  constructor(options: FixtureOptions) {
    this.#options = options;
    this.#calls = withPrerequisites(options.calls, []);
    this.#isFresh = options.isFresh;
  }

  get isReady(): boolean {
    return this.#series?.isConnected === true && !this.isChanged;
  }

  /** Throws if the server that was set up has gone. */
  get series(): CallSeries {
    if (this.#series?.isConnected) return this.#series;
    const { status } = this.#options.connection;
    const cause = status.state === 'failed' ? ` ${status.failure.message}` : '';
    throw new Unscored('server', `The server is no longer connected.${cause}`);
  }

  async #make(series: CallSeries, call: SavedCall): Promise<boolean> {
    const result = await series.make(call);
    const hasPassed = result.status === 'passed';
    const isStopped = result.status === 'skipped' && this.#options.signal.aborted;
    if (!hasPassed && !isStopped && !this.failures.has(call.name)) this.failures.set(call.name, result);
    return hasPassed;
  }

  /** No run may be under way. Throws `Unscored` if none can be made. */
  async renew(): Promise<void> {
    const { connection, signal, restart, prompts } = this.#options;
    await this.close();
    checkNotStopped(signal);
    if (!this.#isFresh) restart();
    this.#isFresh = this.isChanged = false;
    const status = await unlessAborted(connection.settled(), signal);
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
    const { tools } = this.series;
    const failure = await unlessAborted(tools.refresh(), signal);
    checkNotStopped(signal);
    if (failure) throw new Unscored('server', failure.message);
    const { listing } = tools;
    if (!this.#offer || this.#offer.listing !== listing)
      this.#offer = { listing, offer: this.#offerOf(listing) };
    return this.#offer.offer;
  }

  #offerOf(listing: Listing | undefined): Offer {
    const { connection, server, descriptions } = this.#options;
    const { status, trace } = connection;
    const { items = [], values = [], excluded } = listing ?? {};
    const mask = (text: string): string => trace.secrets.mask(text);
    const edited = (text: string, index: number): string => {
      const tool = values[index];
      const description =
        isRecord(tool) && typeof tool.name === 'string' ? descriptions?.get(tool.name) : undefined;
      if (description === undefined) return text;
      return objectText(new Map(entriesOf(text)).set('description', JSON.stringify(description)));
    };
    return {
      readOnly: readOnlyByName(values),
      server: {
        ...server,
        tools: items.map(edited).map(mask),
        unmasked: items,
        excluded,
        instructions: status.state === 'connected' ? mask(status.greeting.instructions ?? '') : undefined,
        mask,
        connected: () => Promise.resolve(connection),
      },
    };
  }

  /** Makes the teardown calls, also after a stop. */
  async close(): Promise<void> {
    const series = this.#series;
    if (!series) return;
    this.#series = undefined;
    for (const call of this.#calls) if (call.section === 'teardown') await this.#make(series, call);
    series.close();
  }
}
