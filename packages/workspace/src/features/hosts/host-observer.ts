import type { Host, Observation } from '@inspector/api/recordings';
import type { ServerView } from '@inspector/api/views';
import type { Status } from '@inspector/protocol/status';
import type { Server } from '../../server.ts';
import { storeOwnTrace } from '../../trace-files.ts';
import { hostOf } from '../recordings/host.ts';
import { ObservedLists } from '../recordings/observed-lists.ts';
import type { Observing } from '../recordings/observer.ts';

/** Fills a server from the tap of a host that we run. */
export class HostObserver implements Observing {
  status: Status = { state: 'disconnected' };
  hasEnded = false;
  readonly isOfTap = true;
  readonly warnings = [];
  readonly #lists: ObservedLists;
  readonly #server: Server;
  readonly #started = Date.now();
  #host: Host | undefined;

  constructor(server: Server, keepsBodies: boolean) {
    this.#server = server;
    this.#lists = new ObservedLists(server.lists);
    server.observer = this;
    if (!keepsBodies) return;
    storeOwnTrace(server.trace, server.id, { keep: false });
    server.trace.subscribe((event, entries) => {
      const [entry] = entries;
      if (event.type === 'status') this.status = event.status;
      if (event.type !== 'message' || !entry || entries.length > 1) return;
      if (event.dir === 'out') this.#host = hostOf(event.text, entry.envelope, this.#host) ?? this.#host;
      this.#lists.take(event.text, entry, this.status);
    });
  }

  get usedLists(): ServerView['lists'] {
    return this.#lists.used;
  }

  get observation(): Observation {
    return { isLive: !this.hasEnded, started: this.#started, host: this.#host, isHostRun: true };
  }

  end(): void {
    this.hasEnded = true;
    this.#lists.end();
    if (this.status.state !== 'failed') this.status = { state: 'disconnected' };
    this.#server.notify();
  }
}
