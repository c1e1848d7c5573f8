// A call that is answered with `input_required` or with a task goes on in further exchanges. Each keeps
// a row of its own, and this ties them to the first. It reads only messages, so it works on any trace.

import { isRecord } from '@inspector/json/text';
import { WORKING_METHODS } from '@inspector/protocol/constants';
import type { Envelope, ResponseEnvelope } from '@inspector/protocol/envelope';
import {
  createdTask,
  hasEnded,
  RELATED_TASK,
  type Task,
  type TaskState,
  taskStateOf,
  UNKNOWN_STATUS,
} from '@inspector/protocol/task';
import type { OpenRequest } from './pairing.ts';
import { type FollowUp, labelOf, type Outcome, type Row } from './row.ts';

type Asking = Extract<Envelope, { params: unknown }>;

const INPUT_METHODS = new Set(['elicitation/create', 'sampling/createMessage', 'roots/list']);

function taskIdOf({ method, params }: Asking): unknown {
  const related = isRecord(params._meta) ? params._meta[RELATED_TASK] : undefined;
  if (isRecord(related)) return related.taskId;
  return method.startsWith('tasks/') || method.startsWith('notifications/tasks') ? params.taskId : undefined;
}

/** How the extension's `tasks/get` ends a call, if it does. */
function wrappedOutcome({ status, result, error }: Record<string, unknown>): Outcome | undefined {
  if (status === 'failed' && error !== undefined) return 'protocol-error';
  if (status !== 'completed' || result === undefined) return undefined;
  return isRecord(result) && result.isError === true ? 'tool-error' : 'ok';
}

function forget(task: Task | undefined): void {
  if (!task || hasEnded(task) || task.status === UNKNOWN_STATUS) return;
  task.statusMessage = `Its last known status was ${task.status}.`;
  task.status = UNKNOWN_STATUS;
}

export class FollowUps {
  /** Oldest first. */
  readonly tasks: Task[] = [];
  /** The first rows of the calls that go on. */
  readonly open = new Set<Row>();
  /** A restarted server may use an id again, and then means the newer task. */
  readonly #byTaskId = new Map<unknown, Task>();
  /** The `requestState` of each call that awaits a retry. */
  readonly #awaitingRetry = new Map<Row, unknown>();
  /** The calls in flight, one of which a server's request is likely to be about. */
  readonly #working = new Set<Row>();
  readonly #rowOf: (seq: number) => Row | undefined;

  constructor(rowOf: (seq: number) => Row | undefined) {
    this.#rowOf = rowOf;
  }

  firstOf(row: Row): Row {
    return (row.parent === undefined ? undefined : this.#rowOf(row.parent)) ?? row;
  }

  /** The first row of the call that the server is working on, if there is exactly one. */
  get onlyCall(): Row | undefined {
    if (this.#working.size > 1 || this.open.size > 1) return undefined;
    const [[working], [open]] = [this.#working, this.open];
    const call = working ? this.firstOf(working) : open;
    return (open ?? call) === call ? call : undefined;
  }

  /** `told` is the parent that our own client recorded, and `carrier` the request whose stream brought it. */
  sent(row: Row, message: Asking, told: number | undefined, carrier: Row | undefined): void {
    const { kind, method, params } = message;
    const task = this.#byTaskId.get(taskIdOf(message));
    if (task && row.dir === 'in' && kind === 'notification') this.#update(taskStateOf(params), row);
    if (task && row.dir === 'out' && method === 'tasks/cancel') task.cancellation = {};
    const isCall = row.dir === 'out' && kind === 'request' && WORKING_METHODS.has(method);
    const isAsking = row.dir === 'in' && INPUT_METHODS.has(method);
    const parent =
      told ??
      task?.call ??
      (isCall ? this.#retried(row, params) : isAsking ? this.#askedDuring(carrier) : undefined)?.seq;
    if (parent !== undefined) row.parent = parent;
    if (!isCall) return;
    this.#working.add(row);
    const first = this.firstOf(row);
    if (told !== undefined && (first.followUp ?? first).outcome === 'protocol-error') this.#reopen(first);
    if (first.followUp && this.#awaitingRetry.delete(first)) row.round = ++first.followUp.rounds;
  }

  /** Our client repeats a call that was refused for its headers, so that error was not its end. */
  #reopen(first: Row): void {
    first.interim ??= 'refused';
    first.followUp = { outcome: 'pending', rounds: first.followUp?.rounds ?? 1 };
    this.open.add(first);
    this.#awaitingRetry.set(first, undefined);
  }

  #retried({ method, name }: Row, params: Record<string, unknown>): Row | undefined {
    if (!('inputResponses' in params || 'requestState' in params)) return undefined;
    for (const [first, state] of this.#awaitingRetry)
      if (first.method === method && first.name === name && state === params.requestState) return first;
    return undefined;
  }

  #askedDuring(carrier: Row | undefined): Row | undefined {
    const [only] = this.#working;
    const call = carrier?.kind === 'request' ? carrier : this.#working.size === 1 ? only : undefined;
    return call && this.firstOf(call);
  }

  /** To be told of the timely answer to a request of the client's. */
  answered({ row, method, params }: OpenRequest, response: ResponseEnvelope, time: number): void {
    const { result, outcome, error } = response;
    const first = this.firstOf(row);
    const refused =
      method === 'tasks/cancel' && outcome === 'protocol-error' && this.#byTaskId.get(params.taskId);
    if (refused) refused.cancellation = { refusal: labelOf(isRecord(error) ? error.message : error) ?? '' };
    const body = isRecord(result) && outcome !== 'protocol-error' ? result : undefined;
    if (method.startsWith('tasks/')) return this.#taskAnswered(row, method, params, body, outcome, time);
    if (!this.#working.delete(row)) return;
    const state = createdTask(params, body);
    if (state) {
      row.interim = 'task';
      const task = { ...state, row: row.seq, call: first.seq, name: first.name };
      this.#goOn(first).task = task;
      this.#add(task);
    } else if (body?.resultType === 'input_required') {
      row.interim = 'input_required';
      this.#goOn(first);
      this.#awaitingRetry.set(first, body.requestState);
    } else this.#end(first, outcome, time, undefined, row);
  }

  #taskAnswered(
    row: Row,
    method: string,
    params: Record<string, unknown>,
    body: Record<string, unknown> | undefined,
    outcome: Outcome,
    time: number,
  ): void {
    if (method === 'tasks/list') {
      for (const listed of Array.isArray(body?.tasks) ? body.tasks : [])
        this.#update(taskStateOf(listed), row);
      return;
    }
    if (method !== 'tasks/result') this.#update(taskStateOf(body), row);
    const task = this.#byTaskId.get(params.taskId);
    const first = this.firstOf(row);
    const own = outcome === 'ok' && task?.status === 'failed' ? 'tool-error' : outcome;
    const result = method === 'tasks/result' ? own : body && wrappedOutcome(body);
    if (task && result) task.resultRow = row.seq;
    // A `tasks/result` that was waiting may be all that tells of the end.
    if (task && result && body && method === 'tasks/result' && task.status !== 'cancelled')
      task.status = result === 'tool-error' ? 'failed' : 'completed';
    // A waiting `tasks/result` may fail for the cancellation before the answer to that comes.
    if (task?.status === 'cancelled' && first.followUp?.outcome === 'protocol-error') this.open.add(first);
    if (task?.status === 'cancelled') this.#end(first, 'cancelled', time, task.statusMessage);
    else if (result) this.#end(first, result, time, undefined, row);
    else if (!body && method !== 'tasks/cancel') this.#end(first, outcome, time, undefined, row);
  }

  #add(task: Task): void {
    this.tasks.push(task);
    this.#byTaskId.set(task.taskId, task);
  }

  #update(state: TaskState | undefined, row: Row): void {
    const known = this.#byTaskId.get(state?.taskId);
    if (known) Object.assign(known, state);
    else if (state) this.#add({ ...state, row: row.seq });
  }

  #goOn(first: Row): FollowUp {
    first.followUp ??= { outcome: 'pending', rounds: 1 };
    if (first.followUp.outcome === 'pending') this.open.add(first);
    return first.followUp;
  }

  /** A request ended without an answer, or the client gave up a call between two of its exchanges. */
  abandoned(row: Row, outcome: Outcome, time: number, reason: string | undefined): void {
    this.#working.delete(row);
    const first = this.firstOf(row);
    if (row.round === undefined && row !== first) return;
    // The notification that precedes a timeout's event has only said "cancelled".
    if (outcome === 'timed-out' && first.followUp?.outcome === 'cancelled') this.open.add(first);
    this.#end(first, outcome, time, reason);
  }

  /** A task may live on in the server, or have ended with it. */
  disconnected(): void {
    for (const task of this.#byTaskId.values()) forget(task);
  }

  #end(first: Row, outcome: Outcome, time: number, reason: string | undefined, last?: Row): void {
    if (!first.followUp || !this.open.delete(first)) return;
    this.#awaitingRetry.delete(first);
    forget(first.followUp.task);
    const { response, responseSize } = last ?? {};
    Object.assign(first.followUp, { outcome, reason, response, responseSize, duration: time - first.time });
  }
}
