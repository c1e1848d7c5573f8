import { setTimeout as sleep } from 'node:timers/promises';
import type { Subscription } from '@inspector/api/features';
import { Subscribable } from '@inspector/events/subscribable';
import { failureText } from '@inspector/transport/reply';
import type { Connection } from '../connection.ts';
import { Listen } from './listen.ts';

const UPDATED = 'notifications/resources/updated';
/** A burst of updates costs one read now and one after this pause. */
const READ_PAUSE_MS = 250;
const DECLINED = 'The server left this URI out of its acknowledgement.';

interface Followed {
  uri: string;
  view: Subscription;
  /** Identifies the latest try at subscribing, so that the end of an older one is ignored. */
  attempt?: object;
  listen?: Listen;
  isReading?: boolean;
  isOutdated?: boolean;
}

/** The resources that the user follows. Each is subscribed to on every connection, and read after every update. */
export class ResourceSubscriptions extends Subscribable {
  readonly #connection: Connection;
  /** By the URI as the trace has it, which is masked. */
  readonly #followed = new Map<string, Followed>();
  #isModern = false;

  constructor(connection: Connection) {
    super();
    this.#connection = connection;
    connection.trace.subscribe((event, entries) => {
      if (event.type === 'status') {
        if (event.status.state === 'connected') this.#isModern = event.status.greeting.era === 'modern';
        for (const followed of this.#followed.values()) this.#start(followed);
      }
      if (event.type !== 'message' || event.dir === 'out' || this.#isModern) return;
      for (const { envelope } of entries)
        if (envelope?.kind === 'notification' && envelope.method === UPDATED)
          this.#onLegacyUpdate(envelope.params.uri);
    });
  }

  list(): Subscription[] {
    return Array.from(this.#followed.values(), ({ view }) => view);
  }

  /** One that has failed is tried again. */
  add(uri: string): void {
    const shown = this.#connection.trace.secrets.mask(uri);
    const known = this.#followed.get(shown);
    if (known && known.view.state !== 'failed') return;
    const followed = known ?? { uri, view: { uri: shown, state: 'waiting', updates: 0 } };
    this.#followed.set(shown, followed);
    this.#start(followed);
  }

  remove(uri: string): void {
    const connection = this.#connection;
    const shown = connection.trace.secrets.mask(uri);
    const followed = this.#followed.get(shown);
    if (!followed) return;
    this.#followed.delete(shown);
    followed.attempt = undefined;
    followed.listen?.close('Unsubscribed by the user.');
    if (!this.#isModern && followed.view.state !== 'failed' && connection.canCall)
      connection.call('resources/unsubscribe', JSON.stringify({ uri }));
    this.notify();
  }

  #show(followed: Followed, state: Subscription['state'], error?: string): void {
    followed.view = { ...followed.view, state, error: error && this.#connection.trace.secrets.mask(error) };
    this.notify();
    // Nobody knows what happened to it while we were not subscribed.
    if (state === 'active') this.#read(followed).catch(this.#connection.trace.report);
  }

  #start(followed: Followed): void {
    const attempt = (followed.attempt = {});
    this.#show(followed, 'waiting');
    // A request must not enter the trace while the event that caused it is still being announced.
    queueMicrotask(() => {
      if (followed.attempt !== attempt) return;
      followed.listen?.close('The connection was closed.');
      if (!this.#connection.canCall) return;
      if (this.#isModern) followed.listen = this.#listen(followed);
      else this.#request(followed, attempt).catch(this.#connection.trace.report);
    });
  }

  async #request(followed: Followed, attempt: object): Promise<void> {
    const reply = await this.#connection.call('resources/subscribe', JSON.stringify({ uri: followed.uri }))
      .reply;
    if (followed.attempt !== attempt) return;
    if ('result' in reply) this.#show(followed, 'active');
    else this.#show(followed, 'failed', failureText(reply));
  }

  /** A stream for each resource, so that following one more interrupts no other. */
  #listen(followed: Followed): Listen {
    return new Listen(
      this.#connection,
      { resourceSubscriptions: [followed.uri] },
      {
        acknowledged: ({ resourceSubscriptions: agreed }) => {
          if (Array.isArray(agreed) && agreed.includes(followed.view.uri))
            return this.#show(followed, 'active');
          followed.listen?.close(DECLINED);
          this.#show(followed, 'failed', DECLINED);
        },
        notified: (method) => {
          if (method === UPDATED) this.#onUpdate(followed);
        },
        ended: (reason, _seq, { isFinal }) => this.#show(followed, isFinal ? 'failed' : 'waiting', reason),
      },
    );
  }

  /** The URI may be that of a part of what was subscribed to. */
  #onLegacyUpdate(uri: unknown): void {
    if (typeof uri !== 'string') return;
    for (const [key, followed] of this.#followed) {
      const isPart = uri.startsWith(key) && (key.endsWith('/') || /^[/?#]/.test(uri.slice(key.length)));
      if (uri === key || isPart) this.#onUpdate(followed);
    }
  }

  #onUpdate(followed: Followed): void {
    followed.view = { ...followed.view, updates: followed.view.updates + 1, updatedAt: Date.now() };
    this.notify();
    this.#read(followed).catch(this.#connection.trace.report);
  }

  async #read(followed: Followed): Promise<void> {
    followed.isOutdated = true;
    if (followed.isReading) return;
    followed.isReading = true;
    // Lets the trace finish announcing the update.
    await Promise.resolve();
    while (followed.isOutdated && followed.attempt && this.#connection.canCall) {
      followed.isOutdated = false;
      await this.#connection.call('resources/read', JSON.stringify({ uri: followed.uri })).reply;
      await sleep(READ_PAUSE_MS, undefined, { ref: false });
    }
    followed.isReading = false;
  }
}
