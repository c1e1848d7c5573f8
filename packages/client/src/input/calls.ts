// The calls of one link that may take more than one exchange.

import { BusyMap } from '@inspector/events/busy-map';
import { entriesOf, isRecord, kindAt, objectText, parseJson, textAt } from '@inspector/json/text';
import { WORKING_METHODS } from '@inspector/protocol/constants';
import { declined } from '@inspector/protocol/input';
import type { Handshake } from '@inspector/protocol/status';
import { offersTasks, taskSupportOf } from '@inspector/protocol/task';
import type { Reply } from '@inspector/transport/reply';
import type { Call, CallOptions } from '../call.ts';
import type { Caller } from './caller.ts';
import { RunningCall } from './running-call.ts';

export class Calls {
  readonly #link: Caller;
  /** By the row of its first request. */
  readonly #running = new BusyMap<number, RunningCall>();
  /** The names of the tools that run only as tasks. */
  readonly #taskTools = new Set<unknown>();

  constructor(link: Caller) {
    this.#link = link;
  }

  start(
    method: string,
    given: string | undefined,
    options: CallOptions,
    handshake: Handshake | undefined,
  ): Call {
    const link = this.#link;
    const params = method === 'tools/call' ? this.#withTask(given, options, handshake) : given;
    const first = link.exchange(method, params, { onProgress: options.onProgress, via: options.via });
    if (method === 'tools/list' && offersTasks(handshake))
      first.reply.then((page) => this.#noteTools(page)).catch(link.trace.report);
    if (!WORKING_METHODS.has(method)) return first;
    const { seq } = first;
    const call = new RunningCall(link, seq, options, () => {
      this.#running.delete(seq);
      link.inputs.responders.delete(seq);
    });
    this.#running.set(seq, call);
    if (options.responder) link.inputs.responders.set(seq, options.responder);
    return { seq, reply: call.follow(method, params, first.reply) };
  }

  #noteTools(page: Reply): void {
    const tools = 'result' in page && isRecord(page.result) ? page.result.tools : undefined;
    for (const tool of Array.isArray(tools) ? tools.filter(isRecord) : []) {
      if (taskSupportOf(tool) === 'required') this.#taskTools.add(tool.name);
      else this.#taskTools.delete(tool.name);
    }
  }

  /** With the extension it is the server alone that decides. */
  #withTask(params: string | undefined, { asTask }: CallOptions, handshake?: Handshake): string | undefined {
    if (params === undefined || kindAt(params) !== 'object' || handshake?.era === 'modern') return params;
    const isWanted =
      asTask ?? (this.#taskTools.size > 0 && this.#taskTools.has(parseJson(textAt(params, ['name']) ?? '')));
    if (!isWanted || textAt(params, ['task']) !== undefined) return params;
    return objectText([...entriesOf(params), ['task', JSON.stringify({ ttl: this.#link.config.taskTtl })]]);
  }

  /** Cancelling a round or a poll cancels the call that it is part of. */
  cancel(seq: number, reason: string): void {
    const { trace, inputs } = this.#link;
    const row = trace.ledger.rowOf(seq);
    const first = row?.parent ?? seq;
    const call = this.#running.get(first);
    if (call) call.cancel(reason);
    else if (row?.followUp?.outcome === 'pending')
      trace.append({ type: 'abandon', request: seq, outcome: 'cancelled', reason });
    else this.#link.cancelExchange(seq, reason);
    // A server's own request stays open until it is answered.
    for (const input of inputs.pending())
      if (input.call === first) inputs.answer(input.id, declined(input.kind, 'cancel'));
  }

  /** To be called once the requests in flight are lost. */
  loseAll(reason: string): void {
    const { trace } = this.#link;
    for (const { seq } of trace.ledger.followUps.open) {
      const call = this.#running.get(seq);
      if (call) call.giveUp('lost', reason);
      else trace.append({ type: 'abandon', request: seq, outcome: 'lost', reason });
    }
  }
}
