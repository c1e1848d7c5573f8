import { objectText, parseJson } from '@inspector/json/text';
import { envelopeOf } from '@inspector/protocol/envelope';
import { hasEnded, type TaskState, taskStateOf, unwrapTask } from '@inspector/protocol/task';
import type { Reply } from '@inspector/transport/reply';
import { LONGEST_TIMER_MS } from '@inspector/transport/timeouts';
import type { Call, CallOptions } from '../call.ts';
import { replyOf, type SendOptions } from '../requests.ts';
import { type Question, questionsIn } from './answering.ts';
import type { Caller } from './caller.ts';

/** What a task needs of the call that it belongs to. */
export interface TaskCall {
  readonly link: Caller;
  readonly seq: number;
  readonly options: CallOptions;
  readonly signal: AbortSignal;
  onCancel: (() => void) | undefined;
  ask(question: Question, withdrawn: AbortSignal): Promise<string | undefined>;
  send(method: string, params: string, options?: SendOptions): Call;
  pause(ms: number, woken: AbortSignal): Promise<void>;
  end(reply: Reply): void;
  crash(this: void, error: unknown): void;
}

const DEFAULT_POLL_MS = 1000;
const SHORTEST_POLL_MS = 50;

const cancelled = ({ statusMessage = 'The task was cancelled.' }: TaskState): Reply => ({
  outcome: 'cancelled',
  reason: statusMessage,
});

/** Follows a task to its end by polling, in either of the two forms of tasks. */
export class TaskFollower {
  readonly #call: TaskCall;
  readonly #isExtension: boolean;
  readonly #idText: string;
  #state: TaskState;
  /** The keys that the extension's task has asked for, each with the means to take its question back. */
  readonly #asked = new Map<string, AbortController>();
  #result: Promise<Reply> | undefined;
  #alarm = new AbortController();

  constructor(call: TaskCall, state: TaskState, isExtension: boolean) {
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
