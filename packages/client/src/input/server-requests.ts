// The requests that a server sends to us, as it does in the legacy era.

import { declares } from '@inspector/config/capabilities';
import type { Row } from '@inspector/events/row';
import { textAt } from '@inspector/json/text';
import type { InputAnswer } from '@inspector/protocol/input';
import { INTERNAL_ERROR, messageText } from '@inspector/protocol/json-rpc';
import { type Answerer, answerOf, paramsOf, type Question, errorAnswer } from './answering.ts';
import { ClientTasks } from './client-tasks.ts';

const TASK_CAPABLE = new Set(['sampling/createMessage', 'elicitation/create']);

export class ServerRequests {
  readonly #link: Answerer;
  readonly #send: (text: string) => void;
  /** By row, those that we have not answered yet. */
  readonly #open = new Map<number, AbortController>();
  readonly #tasks = new ClientTasks();

  constructor(link: Answerer, send: (text: string) => void) {
    this.#link = link;
    this.#send = send;
  }

  /** `text` is the whole request. */
  async receive(row: Row, method: string, text: string): Promise<void> {
    const withdrawal = this.#open.get(row.seq) ?? new AbortController();
    this.#open.set(row.seq, withdrawal);
    const question = { method, params: paramsOf(text), row: row.seq, call: row.parent };
    const answer = await this.#answer(question, withdrawal.signal);
    this.#open.delete(row.seq);
    if (!answer || withdrawal.signal.aborted) return;
    const body = 'result' in answer ? answer : { error: JSON.stringify(answer.error) };
    this.#send(messageText({ id: textAt(text, ['id']), ...body }));
  }

  async #answer(question: Question, withdrawn: AbortSignal): Promise<InputAnswer | undefined> {
    const link = this.#link;
    const { method, params } = question;
    if (method === 'ping') return { result: '{}' };
    if (declares(link.config, link.declaredVersion, 'tasks')) {
      if (method.startsWith('tasks/')) return this.#tasks.answer(method, params);
      if (TASK_CAPABLE.has(method) && textAt(params, ['task']) !== undefined)
        return this.#tasks.create((signal) => this.#ask(question, signal));
    }
    return this.#ask(question, withdrawn);
  }

  /** A bug of ours must not leave the server waiting. */
  #ask(question: Question, withdrawn: AbortSignal): Promise<InputAnswer | undefined> {
    return answerOf(this.#link, question, withdrawn).catch((error: unknown) => {
      this.#link.trace.report(error);
      return errorAnswer(INTERNAL_ERROR, 'Inspector had an internal error.');
    });
  }

  /** The server has cancelled its request. */
  withdraw(row: number): void {
    this.#open.get(row)?.abort();
  }

  loseAll(reason: string): void {
    for (const [request, withdrawal] of this.#open) {
      if (withdrawal.signal.aborted) continue;
      withdrawal.abort();
      this.#link.trace.append({ type: 'abandon', request, outcome: 'lost', reason });
    }
    this.#tasks.cancelAll();
  }
}
