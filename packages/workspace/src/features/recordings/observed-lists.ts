import type { ListState } from '@inspector/api/views';
import { isRecord, textAt } from '@inspector/json/text';
import type { Entry } from '@inspector/events/ledger';
import { LIST_KINDS, type ListKind, LISTS } from '@inspector/protocol/constants';
import type { Status } from '@inspector/protocol/status';
import { Listing } from '@inspector/client/listing';
import type { ServerLists } from '@inspector/client/server-lists';

const USES = new Map<unknown, ListKind>([
  ['tools/call', 'tools'],
  ['resources/read', 'resources'],
  ['prompts/get', 'prompts'],
]);

/** Fills the lists of a server from the answers that somebody else got. */
export class ObservedLists {
  /** An empty list for each kind that was used, since a host may have kept its list from an earlier run. */
  readonly used: Partial<Record<ListKind, ListState>> = {};
  readonly #lists: ServerLists;
  /** Lists whose last page has not come. */
  readonly #open = new Map<ListKind, Listing>();

  constructor(lists: ServerLists) {
    this.#lists = lists;
  }

  /** `text` is that of the message which made this entry. */
  take(text: string, { envelope, request }: Entry, status: Status): void {
    const used = envelope?.kind === 'request' && USES.get(envelope.method);
    if (used) this.used[used] ??= { loading: false, count: 0, revision: 0 };
    if (envelope?.kind !== 'response' || !request || !isRecord(envelope.result)) return;
    const kind = LIST_KINDS.find((each) => LISTS[each].method === request.method);
    const values: unknown = kind && envelope.result[kind];
    const page = Array.isArray(values) ? textAt(text, ['result']) : undefined;
    if (!kind || !Array.isArray(values) || page === undefined) return;

    const earlier = request.params.cursor === undefined ? undefined : this.#open.get(kind);
    const listing = earlier ?? new Listing(kind, status);
    const { nextCursor } = envelope.result;
    listing.add(page, values, nextCursor);
    if (typeof nextCursor === 'string') this.#open.set(kind, listing);
    else this.#open.delete(kind);
    // Some hosts never ask for a second page.
    if (!earlier || typeof nextCursor !== 'string') this.#lists.observe(kind, listing);
  }

  /** Shows the lists whose last page never came. */
  end(): void {
    for (const [kind, listing] of this.#open) this.#lists.observe(kind, listing);
    this.#open.clear();
  }
}
