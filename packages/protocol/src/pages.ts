import { isRecord } from '@inspector/json/text';

/** A server that filters after paging may have several, which look alike. */
const MAX_EMPTY_PAGES = 20;

/**
 * Tells when a list goes in circles. A cursor alone proves nothing, since a server may keep the position itself
 * and give the same cursor with every page.
 */
export class SeenPages {
  readonly #key: string;
  readonly #seen = new Map<string, number>();

  /** `key` is the member that identifies an item. The others, and the order, may differ each time. */
  constructor(key: string) {
    this.#key = key;
  }

  /** Whether an earlier page had the same items and the same next cursor. */
  repeats(items: unknown, nextCursor: unknown): boolean {
    if (typeof nextCursor !== 'string') return false;
    const keys = (Array.isArray(items) ? items : []).map((item: unknown) =>
      isRecord(item) && typeof item[this.#key] === 'string' ? item[this.#key] : '',
    );
    const page = JSON.stringify([nextCursor, keys.map(String).toSorted()]);
    const count = (this.#seen.get(page) ?? 0) + 1;
    this.#seen.set(page, count);
    return count > (keys.length === 0 ? MAX_EMPTY_PAGES : 1);
  }
}
