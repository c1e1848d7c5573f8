// What follows a call's first answer: `input_required` rounds, and then perhaps a task.

import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { finding } from '@inspector/checks/findings/finding';
import type { Abandonment } from '@inspector/events/events';
import { entriesOf, isRecord, objectText, parseJson, textAt } from '@inspector/json/text';
import { envelopeOf } from '@inspector/protocol/envelope';
import { MAX_INPUT_ROUNDS } from '@inspector/protocol/limits';
import { createdTask, hasEnded, type TaskState, taskStateOf, unwrapTask } from '@inspector/protocol/task';
import type { FailedReply, Reply } from '@inspector/transport/reply';
import { LONGEST_TIMER_MS } from '@inspector/transport/timeouts';
import type { Call, CallOptions } from '../call.ts';
import { replyOf, type SendOptions } from '../requests.ts';
import { type Answerer, answerOf, type Question, questionsIn } from './answering.ts';

/** What a running call needs of a link. */
export interface Caller extends Answerer {
  exchange(method: string, params: string | undefined, options: SendOptions): Call;
  cancelExchange(seq: number, reason: string): void;
}

/** A round that asks nothing means "try again later". */
const EMPTY_ROUND_PAUSE_MS = 100;

export class RunningCall {
  readonly link: Caller;
  /** The row of the first request. */
  readonly seq: number;
  readonly options: CallOptions;
  /** Set by a task, which only its server can cancel. */
  onCancel: (() => void) | undefined;
  readonly #over = new AbortController();
  readonly #inFlight = new Set<number>();
  #settle: (reply: Reply) => void = () => {};

  constructor(link: Caller, seq: number, options: CallOptions) {
    this.link = link;
    this.seq = seq;
    this.options = options;
    // Each question of a round listens.
    setMaxListeners(0, this.signal);
  }

  /** Aborted when the call has ended. */
  get signal(): AbortSignal {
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
    for (let round = 1; ; round++) {
      const reply = await last.reply;
      if (!('result' in reply) || !isRecord(reply.result) || this.signal.aborted) return reply;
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
      if (this.signal.aborted) return undefined;
      const kept = entriesOf(params ?? '{}').filter(
        ([key]) => key !== 'inputResponses' && key !== 'requestState',
      );
      const retry = objectText([
        ...kept,
        ['inputResponses', questions.length === 0 ? undefined : objectText(answers)],
        ['requestState', textAt(reply.text, ['result', 'requestState'])],
      ]);
      last = this.send(method, retry, { onProgress: this.options.onProgress });
    }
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

  send(method: string, params: string, options: SendOptions = {}): Call {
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
    if (this.signal.aborted) return;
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
    if (this.signal.aborted) return;
    // Without a reason, every call would pay for a DOMException and its stack.
    this.#over.abort('over');
    const { trace } = this.link;
    if ('reason' in reply && trace.ledger.rowOf(this.seq)?.followUp?.outcome === 'pending')
      trace.append({ type: 'abandon', request: this.seq, outcome: reply.outcome, reason: reply.reason });
    const reason = 'reason' in reply ? reply.reason : 'The call has ended.';
    for (const seq of [this.seq, ...this.#inFlight]) this.link.cancelExchange(seq, reason);
    this.#settle(reply);
  }
}

const DEFAULT_POLL_MS = 1000;
const SHORTEST_POLL_MS = 50;

const cancelled = ({ statusMessage = 'The task was cancelled.' }: TaskState): Reply => ({
  outcome: 'cancelled',
  reason: statusMessage,
});

/** Follows a task to its end by polling, in either of the two forms of tasks. */
class TaskFollower {
  readonly #call: RunningCall;
  readonly #isExtension: boolean;
  readonly #idText: string;
  #state: TaskState;
  /** The keys that the extension's task has asked for, each with the means to take its question back. */
  readonly #asked = new Map<string, AbortController>();
  #result: Promise<Reply> | undefined;
  #alarm = new AbortController();

  constructor(call: RunningCall, state: TaskState, isExtension: boolean) {
    this.#call = call;
    this.#state = state;
    this.#isExtension = isExtension;
    this.#idText = JSON.stringify(state.taskId);
  }

  #params(inputResponses?: string): string {
    return objectText([
      ['taskId', this.#idText],
      ['inputResponses', inputResponses],
    ]);
  }

  async follow(): Promise<Reply | undefined> {
    const call = this.#call;
    if (call.signal.aborted) return undefined;
    this.#listen();
    call.options.onTask?.(this.#state);
    for (let mayWait = this.#state.status === 'working'; ; mayWait = true) {
      const interval = Math.max(this.#state.pollInterval ?? DEFAULT_POLL_MS, SHORTEST_POLL_MS);
      if (mayWait) await call.pause(Math.min(interval, LONGEST_TIMER_MS), this.#alarm.signal);
      if (call.signal.aborted) return undefined;
      this.#alarm = new AbortController();
      const { seq, reply } = call.send('tasks/get', this.#params());
      const ending = await this.#onPolled(await reply, seq);
      if (ending) return ending;
    }
  }

  #listen(): void {
    const { link, seq, options, signal } = this.#call;
    this.#call.onCancel = () => void this.#cancel().catch(link.trace.report);
    const unsubscribe = link.trace.subscribe((_event, entries) => {
      for (const { row, envelope } of entries) {
        if (envelope?.kind !== 'notification') continue;
        if (row.seq === seq && row.progress) options.onProgress?.(row.progress);
        const told = row.parent === seq ? taskStateOf(envelope.params) : undefined;
        if (told && told.status !== this.#state.status) this.#alarm.abort();
      }
    });
    signal.addEventListener('abort', () => {
      unsubscribe();
      this.#alarm.abort();
      for (const question of this.#asked.values()) question.abort();
    });
  }

  async #cancel(): Promise<void> {
    const { link, seq: parent } = this.#call;
    const reply = await link.exchange('tasks/cancel', this.#params(), { parent }).reply;
    const state = 'result' in reply ? taskStateOf(reply.result) : undefined;
    if (state?.status === 'cancelled') this.#call.end(cancelled(state));
    else this.#alarm.abort();
  }

  /** The reply that ends the call, if the task is over. */
  async #onPolled(reply: Reply, row: number): Promise<Reply | undefined> {
    if (!('result' in reply) || this.#call.signal.aborted) return reply;
    const state = taskStateOf(reply.result);
    if (!state) return { outcome: 'lost', reason: 'The response to tasks/get has no taskId and status.' };
    this.#state = state;
    this.#call.options.onTask?.(state);
    if (state.status === 'cancelled') return cancelled(state);
    if (!this.#isExtension) {
      if (hasEnded(state))
        return this.#asEnded(await (this.#result ?? this.#call.send('tasks/result', this.#params()).reply));
      if (state.status === 'input_required') this.#awaitResult();
      return undefined;
    }
    this.#ask(questionsIn(reply.text, this.#call.seq, row));
    if (!hasEnded(state)) return undefined;
    const text = unwrapTask(reply.text);
    const envelope = envelopeOf(parseJson(text));
    return text === reply.text || envelope.kind !== 'response'
      ? { outcome: 'lost', reason: `The task is ${state.status}, but has no result or error.` }
      : replyOf(envelope, text);
  }

  /** A failed task's result may lack `isError`. */
  #asEnded(reply: Reply): Reply {
    return reply.outcome === 'ok' && this.#state.status === 'failed'
      ? { ...reply, outcome: 'tool-error' }
      : reply;
  }

  /** In 2025 the server's questions come while `tasks/result` is open, which lasts as long as the task. */
  #awaitResult(): void {
    if (this.#result) return;
    this.#result = this.#call.send('tasks/result', this.#params(), { timeout: undefined }).reply;
    this.#result.then((reply) => this.#call.end(this.#asEnded(reply))).catch(this.#call.crash);
  }

  #ask(questions: (Question & { key: string })[]): void {
    const open = new Set(questions.map(({ key }) => key));
    for (const [key, question] of this.#asked) if (!open.has(key)) question.abort();
    for (const question of questions)
      if (!this.#asked.has(question.key)) this.#answer(question).catch(this.#call.crash);
  }

  async #answer(question: Question & { key: string }): Promise<void> {
    const withdrawal = new AbortController();
    this.#asked.set(question.key, withdrawal);
    const result = await this.#call.ask(question, withdrawal.signal);
    if (result === undefined || this.#call.signal.aborted) return;
    const update = this.#params(objectText([[question.key, result]]));
    const reply = await this.#call.send('tasks/update', update).reply;
    if ('result' in reply) this.#alarm.abort();
    else this.#call.end(reply);
  }
}
