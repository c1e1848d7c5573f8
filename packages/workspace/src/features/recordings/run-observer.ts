import type { Observation } from '@inspector/api/recordings';
import type { ServerView } from '@inspector/api/views';
import type { Status } from '@inspector/protocol/status';
import type { Server } from '../../server.ts';
import { storeOwnTrace } from '../../trace-files.ts';
import { ObservedTraffic } from './observed-traffic.ts';
import type { Observing } from './observer.ts';

/** Fills a server from the traffic of a run of ours: a real host's, or that of the conformance checks. */
export class RunObserver implements Observing {
  status: Status = { state: 'disconnected' };
  hasEnded = false;
  readonly isOfTap = true;
  readonly warnings = [];
  readonly #traffic: ObservedTraffic;
  readonly #server: Server;
  readonly #started = Date.now();

  constructor(server: Server, keepsBodies: boolean) {
    this.#server = server;
    this.#traffic = new ObservedTraffic(server.lists);
    server.observer = this;
    if (!keepsBodies) return;
    storeOwnTrace(server.trace, server.id, { keep: false });
    server.trace.subscribe((event, entries) => {
      if (event.type === 'status') this.status = event.status;
      this.#traffic.take(event, entries, this.status);
    });
  }

  get usedLists(): ServerView['lists'] {
    return this.#traffic.lists.used;
  }

  get observation(): Observation {
    return { isLive: !this.hasEnded, started: this.#started, host: this.#traffic.host, isOwnRun: true };
  }

  end(): void {
    this.hasEnded = true;
    this.#traffic.lists.end();
    if (this.status.state !== 'failed') this.status = { state: 'disconnected' };
    this.#server.notify();
  }
}
