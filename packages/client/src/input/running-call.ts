// What follows a call's first answer: further rounds, and then perhaps a task.

import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { finding } from '@inspector/checks/findings/finding';
import type { Abandonment } from '@inspector/events/events';
import { entriesOf, isRecord, objectText, parseJson, textAt } from '@inspector/json/text';
import { MAX_INPUT_ROUNDS } from '@inspector/protocol/limits';
import { createdTask } from '@inspector/protocol/task';
import type { FailedReply, Reply } from '@inspector/transport/reply';
import type { Call, CallOptions } from '../call.ts';
import type { SendOptions } from '../requests.ts';
import { answerOf, type Question, questionsIn } from './answering.ts';
import type { Caller } from './caller.ts';
import { needsOtherHeaders, refusedHeaders } from './stale-headers.ts';
import { type TaskCall, TaskFollower } from './task-follower.ts';

/** A round that asks nothing means "try again later". */
const EMPTY_ROUND_PAUSE_MS = 100;

export class RunningCall implements TaskCall {
  readonly link: Caller;
  /** The row of the first request. */
  readonly seq: number;
  readonly options: CallOptions;
  /** Set by a task, which only its server can cancel. */
  onCancel: (() => void) | undefined;
  readonly #onEnd: () => void;
  /** Made when it is first asked for. Most calls end with their first answer, and a signal is costly. */
  #over: AbortController | undefined;
  #isOver = false;
  readonly #inFlight = new Set<number>();
  #settle: (reply: Reply) => void = () => {};

  constructor(link: Caller, seq: number, options: CallOptions, onEnd: () => void) {
    this.link = link;
    this.seq = seq;
    this.options = options;
    this.#onEnd = onEnd;
  }

  /** Aborted when the call has ended. */
  get signal(): AbortSignal {
    if (!this.#over) {
      this.#over = new AbortController();
      // Each question of a round listens.
      setMaxListeners(0, this.#over.signal);
      if (this.#isOver) this.#over.abort('over');
    }
    return this.#over.signal;
  }

  /** The final reply. */
  follow(method: string, params: string | undefined, first: Promise<Reply>): Promise<Reply> {
    return new Promise((resolve) => {
      this.#settle = resolve;
      this.#rounds(method, params, first)
        .then((reply) => reply && this.end(reply))
        .catch(this.crash);
    });
  }

  /** Resolves with `undefined` where the call has ended in another way. */
  async #rounds(
    method: string,
    params: string | undefined,
    first: Promise<Reply>,
  ): Promise<Reply | undefined> {
    let last: Call = { seq: this.seq, reply: first };
    for (let round = 1, sent = params; ; round++) {
      let reply = await last.reply;
      const refused = method === 'tools/call' ? refusedHeaders(reply) : undefined;
      if (refused && sent !== undefined && (await this.#listsOtherHeaders(sent, refused))) {
        last = this.send(method, sent, { onProgress: this.options.onProgress });
        reply = await last.reply;
      }
      if (!('result' in reply) || !isRecord(reply.result) || this.#isOver) return reply;
      if (reply.result.resultType !== 'input_required') {
        if (!('task' in reply.result || 'taskId' in reply.result)) return reply;
        const given = parseJson(params ?? '{}');
        const task = createdTask(isRecord(given) ? given : {}, reply.result);
        if (!task) return reply;
        return new TaskFollower(this, task, reply.result.resultType === 'task').follow();
      }
      if (round > MAX_INPUT_ROUNDS) {
        const reason = `${method} still answered input_required at Inspector's limit of ${MAX_INPUT_ROUNDS} rounds.`;
        this.link.trace.addFinding(
          finding('too-many-rounds', `${method} result.resultType`, reason),
          this.seq,
        );
        return { outcome: 'cancelled', reason };
      }
      const questions = questionsIn(reply.text, this.seq, last.seq);
      const answers = await Promise.all(
        questions.map(async (each) => [each.key, await this.ask(each)] as const),
      );
      if (questions.length === 0) await this.pause(EMPTY_ROUND_PAUSE_MS);
      if (this.#isOver) return undefined;
      const kept = entriesOf(params ?? '{}').filter(
        ([key]) => key !== 'inputResponses' && key !== 'requestState',
      );
      sent = objectText([
        ...kept,
        ['inputResponses', questions.length === 0 ? undefined : objectText(answers)],
        ['requestState', textAt(reply.text, ['result', 'requestState'])],
      ]);
      last = this.send(method, sent, { onProgress: this.options.onProgress });
    }
  }

  async #listsOtherHeaders(params: string, sent: Headers): Promise<boolean> {
    const isNeeded = await needsOtherHeaders(params, sent, (page) => this.send('tools/list', page).reply);
    return isNeeded && !this.#isOver;
  }

  /** The text of the result. An error cannot be sent in its place, and so cancels the call. */
  async ask(question: Question, withdrawn = this.signal): Promise<string | undefined> {
    const answer = await answerOf(this.link, question, withdrawn);
    if (!answer || 'result' in answer) return answer?.result;
    this.cancel(
      `The call was cancelled, because Inspector could not answer ${question.method}: ${answer.error.message}`,
    );
    return undefined;
  }

  send(method: string, params: string | undefined, options: SendOptions = {}): Call {
    const call = this.link.exchange(method, params, { ...options, parent: this.seq });
    this.#inFlight.add(call.seq);
    void call.reply.then(() => this.#inFlight.delete(call.seq));
    return call;
  }

  /** Ends early when the call does, or at `woken`. */
  async pause(ms: number, woken = this.signal): Promise<void> {
    await sleep(ms, undefined, { signal: woken }).catch(() => {});
  }

  cancel(reason: string): void {
    if (this.#isOver) return;
    if (!this.onCancel) return this.giveUp('cancelled', reason);
    // The caller waits no longer. The task is still followed, so that the trace shows how it really ends.
    this.onCancel();
    this.#settle({ outcome: 'cancelled', reason });
  }

  /** For a bug of ours, after which the call cannot go on. */
  readonly crash = (error: unknown): void => {
    this.link.trace.report(error);
    this.giveUp('lost', 'Inspector had an internal error while following the call.');
  };

  giveUp(outcome: Abandonment, reason: string): void {
    this.end({ outcome, reason } satisfies FailedReply);
  }

  end(reply: Reply): void {
    if (this.#isOver) return;
    this.#isOver = true;
    this.#onEnd();
    // Without a reason, it would cost a DOMException and its stack.
    this.#over?.abort('over');
    const { trace } = this.link;
    if ('reason' in reply && trace.ledger.rowOf(this.seq)?.followUp?.outcome === 'pending')
      trace.append({ type: 'abandon', request: this.seq, outcome: reply.outcome, reason: reply.reason });
    const reason = 'reason' in reply ? reply.reason : 'The call has ended.';
    for (const seq of [this.seq, ...this.#inFlight]) this.link.cancelExchange(seq, reason);
    this.#settle(reply);
  }
}
