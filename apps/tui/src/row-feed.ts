import type { Row, View } from '@inspector/events/row';
import type { State } from './state.ts';

type Found = Pick<readonly Row[], 'length' | 'at'>;

/** The rows of a filter, for a pane that must draw at once although a search takes its time. */
export class RowFeed {
  readonly #state: State;
  #found: { query: string; revision: number; rows: Found } | undefined;
  #isSearching = false;

  constructor(state: State) {
    this.#state = state;
  }

  rows(view: View, filter: string): Found {
    const { server, view: shown, host } = this.#state;
    if (!server || !shown) return [];
    if (filter === '') return server.trace.ledger.views[view];
    const [query, { revision }] = [`${server.id} ${view} ${filter}`, shown.trace];
    const found = this.#found?.query === query ? this.#found : undefined;
    if (found?.revision !== revision && !this.#isSearching) {
      this.#isSearching = true;
      void server.search
        .rows(view, filter)
        .catch(() => [])
        .then((rows) => (this.#found = { query, revision, rows }))
        .finally(() => {
          this.#isSearching = false;
          host.redraw();
        });
    }
    return found?.rows ?? [];
  }
}
