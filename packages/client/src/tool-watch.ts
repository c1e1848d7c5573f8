import { finding, type KnownFinding } from '@inspector/checks/findings/finding';
import { offered } from '@inspector/protocol/handshake';
import { failureText } from '@inspector/transport/reply';
import type { Connection } from './connection.ts';
import { fetchList, type Listing } from './listing.ts';
import { type Listen, listenForListChanges } from './subscriptions/listen.ts';

/** Fetches every page, from which the trace learns the definitions. Resolves with a finding if that fails. */
export async function listTools(connection: Connection): Promise<KnownFinding | undefined> {
  return failureOf(await fetchList(connection, 'tools'));
}

function failureOf({ failed }: Listing): KnownFinding | undefined {
  if (!failed) return undefined;
  const message = `tools/list failed, so hosts cannot call the tool: ${failureText(failed)}`;
  return finding('list-failed', 'tools/list', message);
}

/**
 * Lists the tools for a series of calls, as a host does: before the first, and again after a change. A definition
 * says which headers a call needs, whether it runs as a task, and what its result is checked against.
 */
export class ToolWatch {
  /** The latest. */
  listing: Listing | undefined;
  readonly #connection: Connection;
  readonly #unsubscribe: () => void;
  readonly #isListening: boolean;
  #listen: Listen | undefined;
  #isCurrent = false;
  #failure: Promise<KnownFinding | undefined> | undefined;

  /** `isListening` if something else has asked the server for its changes. */
  constructor(connection: Connection, isListening = false) {
    this.#connection = connection;
    this.#isListening = isListening;
    this.#unsubscribe = connection.notifications.subscribe((method) => {
      if (method === 'notifications/tools/list_changed') this.#isCurrent = false;
    });
  }

  /** Resolves with a finding if the latest listing failed. */
  async refresh(): Promise<KnownFinding | undefined> {
    const connection = this.#connection;
    const { status } = connection;
    if (this.#isCurrent || status.state !== 'connected' || !offered(status.greeting, 'tools'))
      return this.#failure;
    if (!this.#isListening)
      this.#listen ??= listenForListChanges(connection, status.greeting, () => (this.#isCurrent = false));
    this.#isCurrent = true;
    this.#failure = fetchList(connection, 'tools').then((listing) => failureOf((this.listing = listing)));
    return this.#failure;
  }

  close(): void {
    this.#unsubscribe();
    this.#listen?.close('The calls have ended.');
  }
}
