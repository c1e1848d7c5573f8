// The calls that are made again after each start, to bring a server back to where its author was.

import type { SetupCall } from '@inspector/api/results';
import { isCall, paramsOf, resultOf } from '@inspector/collections/observed';
import { OriginFinder, type Use, withUses } from '@inspector/collections/origins';
import { asType, valueAt } from '@inspector/collections/result-values';
import { kindAt } from '@inspector/json/text';
import { InspectorError } from '@inspector/errors/error';
import { type Row, wholeCall, hasResult } from '@inspector/events/row';
import { unmaskedText } from '../../input.ts';
import type { Server } from '../../server.ts';
import { stateOf } from '../../state.ts';
import { destructiveAmong, consentError } from './consent.ts';
import { noteSetupCall } from './reruns.ts';

interface Marked {
  first: Row;
  latest: Row;
  /** The first, and each repetition. */
  rows: Set<number>;
  params: string | undefined;
  uses: Use[];
  allowed: string[];
  error?: string;
}

const toolsOf = ({ method, name = '' }: Row): string[] => (method === 'tools/call' ? [name] : []);

class Setup {
  readonly #server: Server;
  /** In the order in which they were first made. */
  #calls: Marked[] = [];

  constructor(server: Server) {
    this.#server = server;
  }

  list(): SetupCall[] {
    return this.#calls.map(({ first, latest, error }) => ({
      method: first.method ?? '',
      name: first.name ?? '',
      rows: [first.seq, latest.seq],
      outcome: wholeCall(latest).outcome,
      error,
    }));
  }

  /** Of each, the last time that it was made before a row. */
  rowsBefore(seq: number): number[] {
    return this.#calls.flatMap(({ rows }) => [...rows].findLast((row) => row < seq) ?? []);
  }

  async add(seq: number): Promise<void> {
    const server = this.#server;
    const { preparation } = server.requireLive();
    const row = server.rowAt(seq);
    if (!isCall(row))
      throw new InspectorError('Only a call of a tool, a resource or a prompt can be a set-up call.');
    const allowed = await destructiveAmong(server, toolsOf(row));
    if (this.#calls.some(({ rows }) => rows.has(seq))) return;
    const [params, uses] = [paramsOf(server.trace, row), new OriginFinder(server.trace).usesOf(row)];
    const marked = { first: row, latest: row, rows: new Set([seq]), params, uses, allowed };
    this.#calls = [...this.#calls, marked].toSorted((a, b) => a.first.seq - b.first.seq);
    preparation.steps.setup = () => this.#run();
    server.touch('setup');
  }

  remove(seq: number): void {
    const call = this.#calls.find(({ rows }) => rows.has(seq));
    this.#calls = this.#calls.filter((each) => each !== call);
    // Every other call may be waiting for it.
    if (call && call.latest !== call.first)
      this.#server.connection.cancel(call.latest.seq, 'It is no longer a set-up call.');
    this.#server.touch('setup');
  }

  /** An id that came from an earlier set-up call is replaced by the one that this has just given. */
  #renewed({ origin, type, isPart }: Use, earlier: Marked[]): string | undefined {
    const { trace } = this.#server;
    const made = trace.ledger.rowOf(origin.row);
    // A field follows the latest result of a tool, whichever call gave that. A typed id means its own call.
    const source =
      earlier.find(({ rows }) => rows.has(origin.row)) ??
      earlier.findLast(
        ({ first }) => origin.isFollowed && first.method === made?.method && first.name === made?.name,
      );
    if (!source) return undefined;
    const value = valueAt(resultOf(trace, source.latest) ?? '{}', origin.place);
    if (value === undefined)
      throw new InspectorError(`The result of ${source.first.name} lacks the value that it needs.`);
    return isPart
      ? value
      : (asType(value, type ?? (kindAt(origin.value) === 'number' ? 'number' : 'string')) ?? value);
  }

  async #make(call: Marked, earlier: Marked[]): Promise<void> {
    const server = this.#server;
    const { status, trace } = server;
    const error = await consentError(server, toolsOf(call.first), call.allowed);
    if (error) throw new InspectorError(error);
    if (server.status !== status) return;
    const params = call.params && withUses(call.params, call.uses, (use) => this.#renewed(use, earlier));
    const exact = params && unmaskedText(params, trace.secrets);
    const { seq, reply } = server.call(call.first.method ?? '', exact);
    if (exact) noteSetupCall(status, exact, seq);
    call.latest = server.rowAt(seq);
    call.rows.add(seq);
    server.touch('setup');
    await reply;
  }

  /** The rest are not made after one that fails, since they would act on a state that is not there. */
  async #run(): Promise<void> {
    const [{ status }, calls] = [this.#server, this.#calls];
    let failed: string | undefined;
    for (const [index, call] of calls.entries()) {
      if (this.#server.status !== status) break;
      call.error = failed && `It was not made, because ${failed} failed.`;
      if (failed !== undefined || !this.#calls.includes(call)) continue;
      const { outcome: before } = wholeCall(call.first);
      await this.#make(call, calls.slice(0, index)).catch((error: unknown) => {
        if (!(error instanceof InspectorError)) throw error;
        call.error = error.message;
      });
      const { outcome } = wholeCall(call.latest);
      const isFine = hasResult(outcome) || outcome === before;
      if ((call.error !== undefined || !isFine) && this.#calls.includes(call)) failed = call.first.name;
    }
    this.#server.touch('setup');
  }
}

export const setupOf = stateOf((server: Server) => new Setup(server));
