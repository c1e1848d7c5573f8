// In protocol 2025-11-25 a server may ask for sampling or elicitation as a task, and then polls us.

import { parseJson, textAt } from '@inspector/json/text';
import type { InputAnswer } from '@inspector/protocol/input';
import { hasEnded, RELATED_TASK, type TaskState } from '@inspector/protocol/task';
import { METHOD_NOT_FOUND, INVALID_PARAMS } from '@inspector/protocol/json-rpc';
import { withMeta } from '../meta.ts';
import { errorAnswer } from './answering.ts';

interface ClientTask {
  /** It is kept for as long as the connection, which a `ttl` of `null` says. */
  state: Omit<TaskState, 'ttl'> & { ttl: null };
  answer: Promise<InputAnswer | undefined>;
  cancellation: AbortController;
}

const POLL_INTERVAL_MS = 1000;

const result = (value: object): InputAnswer => ({ result: JSON.stringify(value) });
const isOver = ({ state }: ClientTask): boolean => hasEnded(state);

function end(task: ClientTask, status: string, statusMessage?: string): void {
  if (isOver(task)) return;
  Object.assign(task.state, { status, statusMessage, lastUpdatedAt: new Date().toISOString() });
  task.cancellation.abort();
}

export class ClientTasks {
  readonly #tasks = new Map<unknown, ClientTask>();

  create(ask: (cancelled: AbortSignal) => ClientTask['answer']): InputAnswer {
    const createdAt = new Date().toISOString();
    const cancellation = new AbortController();
    const task: ClientTask = {
      state: {
        taskId: crypto.randomUUID(),
        status: 'working',
        statusMessage: 'Waiting for the user.',
        createdAt,
        lastUpdatedAt: createdAt,
        ttl: null,
        pollInterval: POLL_INTERVAL_MS,
      },
      cancellation,
      answer: ask(cancellation.signal).then((answer) => {
        if (answer && 'error' in answer) end(task, 'failed', answer.error.message);
        else end(task, 'completed');
        return answer;
      }),
    };
    this.#tasks.set(task.state.taskId, task);
    return result({ task: task.state });
  }

  async answer(method: string, params: string): Promise<InputAnswer> {
    if (method === 'tasks/list')
      return result({ tasks: Array.from(this.#tasks.values(), ({ state }) => state) });
    if (!['tasks/get', 'tasks/cancel', 'tasks/result'].includes(method))
      return errorAnswer(METHOD_NOT_FOUND, `Method not found: ${method}`);
    const task = this.#tasks.get(parseJson(textAt(params, ['taskId']) ?? ''));
    if (!task) return errorAnswer(INVALID_PARAMS, 'The client has no such task.');
    if (method === 'tasks/cancel') {
      if (isOver(task)) return errorAnswer(INVALID_PARAMS, `The task is already ${task.state.status}.`);
      end(task, 'cancelled');
    }
    if (method !== 'tasks/result') return result(task.state);
    const answer = (await task.answer) ?? errorAnswer(INVALID_PARAMS, 'The task was cancelled.');
    if ('error' in answer) return answer;
    return { result: withMeta(answer.result, { [RELATED_TASK]: { taskId: task.state.taskId } }) ?? '{}' };
  }

  cancelAll(): void {
    for (const task of this.#tasks.values()) end(task, 'cancelled');
  }
}
