import type { Host } from '@inspector/api/recordings';
import type { ServerLists } from '@inspector/client/server-lists';
import type { TraceEvent } from '@inspector/events/events';
import type { Entry } from '@inspector/events/ledger';
import type { Status } from '@inspector/protocol/status';
import { hostOf } from './host.ts';
import { ObservedLists } from './observed-lists.ts';

/** What somebody else's messages show: who they are, and what the server listed. */
export class ObservedTraffic {
  readonly lists: ObservedLists;
  host: Host | undefined;

  constructor(lists: ServerLists) {
    this.lists = new ObservedLists(lists);
  }

  take(event: TraceEvent, entries: Entry[], status: Status): void {
    const [entry] = entries;
    if (event.type !== 'message' || !entry || entries.length > 1) return;
    if (event.dir === 'out') this.host = hostOf(event.text, entry.envelope, this.host) ?? this.host;
    this.lists.take(event.text, entry, status);
  }
}
