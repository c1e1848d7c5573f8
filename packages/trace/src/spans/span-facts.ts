// What a span says of its request beyond the row. It is read from the events as they pass, since a one-shot
// command keeps no bodies.

import type { TraceEvent } from '@inspector/events/events';
import type { Ledger } from '@inspector/events/ledger';
import { labelOf, type Row, wholeCall } from '@inspector/events/row';
import { isRecord, parseJson, textAt } from '@inspector/json/text';
import { META } from '@inspector/protocol/constants';

export interface RequestFacts {
  id?: string;
  version?: string;
  /** Absent on stdio. */
  url?: string;
  /** That of the JSON-RPC error that the whole call ended with. */
  errorCode?: string;
}

const memberAt = (value: unknown, ...path: string[]): unknown =>
  path.reduce((owner, key) => (isRecord(owner) ? owner[key] : undefined), value);

export class SpanFacts {
  readonly #ledger: Ledger;
  readonly #requests = new Map<Row, RequestFacts>();
  /** By the `seq` of the message that has it. */
  readonly #errorCodes = new Map<number | undefined, string>();
  /** What `initialize` agreed on, for each host of a tap. */
  readonly #versions = new Map<Row['session'], string | undefined>();
  #url: string | undefined;

  constructor(ledger: Ledger) {
    this.#ledger = ledger;
  }

  /** To be given each event in order, once the ledger has it. */
  take(event: TraceEvent): void {
    if (event.type === 'spawn') this.#url = undefined;
    if (event.type === 'http-request' && event.message !== undefined) {
      this.#url = event.url;
      this.#add(this.#ledger.rowOf(event.message), { url: event.url });
    }
    const row = event.type === 'message' ? this.#ledger.rowOf(event.seq) : undefined;
    if (event.type !== 'message' || !row) return;
    if (row.kind === 'request' && row.seq === event.seq) this.#takeRequest(row, event.text);
    else if (row.method === 'initialize' && row.response === event.seq) {
      const version = labelOf(memberAt(parseJson(event.text), 'result', 'protocolVersion'));
      this.#versions.set(row.session, version);
      this.#add(row, { version });
    }
    if (row.outcome === 'protocol-error' || row.method?.includes('tasks')) this.#takeError(event);
  }

  /** A row's facts are given once, and then forgotten. */
  release(row: Row): RequestFacts {
    const facts = this.#requests.get(row);
    this.#requests.delete(row);
    const { outcome, response } = wholeCall(row);
    return { ...facts, errorCode: outcome === 'protocol-error' ? this.#errorCodes.get(response) : undefined };
  }

  #add(row: Row | undefined, facts: RequestFacts): void {
    Object.assign((row && this.#requests.get(row)) ?? {}, facts);
  }

  #takeRequest(row: Row, text: string): void {
    const value = parseJson(text);
    const id = memberAt(value, 'id');
    const own = labelOf(memberAt(value, 'params', '_meta', META.protocolVersion));
    this.#requests.set(row, {
      // A long number keeps its digits.
      id: labelOf(typeof id === 'number' ? textAt(text, ['id']) : id),
      version: own ?? (row.method === 'initialize' ? undefined : this.#versions.get(row.session)),
      url: this.#url,
    });
  }

  /** A task that failed has its error inside a result or a notification. */
  #takeError({ seq, text }: { seq: number; text: string }): void {
    const value = parseJson(text);
    const code = [[], ['result'], ['params']]
      .map((path) => memberAt(value, ...path, 'error', 'code'))
      .find((each) => Number.isInteger(each));
    if (typeof code === 'number') this.#errorCodes.set(seq, String(code));
  }
}
