// The calls of one link that may take more than one exchange.

import { declined } from '@inspector/protocol/input';
import { entriesOf, isRecord, kindAt, objectText, parseJson, textAt } from '@inspector/json/text';
import { WORKING_METHODS } from '@inspector/protocol/constants';
import type { Handshake } from '@inspector/protocol/status';
import { offersTasks, taskSupportOf } from '@inspector/protocol/task';
import type { Call, CallOptions } from '../call.ts';
import type { Reply } from '@inspector/transport/reply';
import { type Caller, Course } from './course.ts';

export class Calls {
  readonly #link: Caller;
  /** By the row of its first request. */
  readonly #courses = new Map<number, Course>();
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
    const first = link.exchange(method, params, { onProgress: options.onProgress });
    if (method === 'tools/list' && offersTasks(handshake))
      first.reply.then((page) => this.#noteTools(page)).catch(link.trace.report);
    if (!WORKING_METHODS.has(method)) return first;
    const { seq } = first;
    const course = new Course(link, seq, options);
    this.#courses.set(seq, course);
    if (options.responder) link.inputs.responders.set(seq, options.responder);
    course.signal.addEventListener('abort', () => {
      this.#courses.delete(seq);
      link.inputs.responders.delete(seq);
    });
    return { seq, reply: course.follow(method, params, first.reply) };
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
    const call = row?.parent ?? seq;
    const course = this.#courses.get(call);
    if (course) course.cancel(reason);
    else if (row?.sequel?.outcome === 'pending')
      trace.append({ type: 'abandon', request: seq, outcome: 'cancelled', reason });
    else this.#link.cancelExchange(seq, reason);
    // A server's own request stays open until it is answered.
    for (const input of inputs.pending())
      if (input.call === call) inputs.answer(input.id, declined(input.kind, 'cancel'));
  }

  /** To be called once the requests in flight are lost. */
  loseAll(reason: string): void {
    const { trace } = this.#link;
    for (const { seq } of trace.ledger.sequels.open) {
      const course = this.#courses.get(seq);
      if (course) course.giveUp('lost', reason);
      else trace.append({ type: 'abandon', request: seq, outcome: 'lost', reason });
    }
  }
}
