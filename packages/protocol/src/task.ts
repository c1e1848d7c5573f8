// Tasks, as protocol 2025-11-25 has them and as the extension of 2026-07-28 does.

import { isRecord, objectText, parseJson, textAt } from '@inspector/json/text';
import type { Era } from './constants.ts';
import type { Handshake } from './status.ts';

export const TASKS_EXTENSION = 'io.modelcontextprotocol/tasks';
export const RELATED_TASK = 'io.modelcontextprotocol/related-task';

/** What the server last said of a task. */
export interface TaskState {
  taskId: string;
  status: string;
  statusMessage?: string;
  createdAt?: string;
  lastUpdatedAt?: string;
  /** Milliseconds; absent for no limit. */
  ttl?: number;
  pollInterval?: number;
}

export interface Task extends TaskState {
  /** The row that first told of it. */
  row: number;
  /** The row and the tool of the call that it carries out. Absent for a task that was only listed. */
  call?: number;
  name?: string;
  /** The row whose response holds its result or its error. */
  resultRow?: number;
  /** Present once it was asked to cancel, which a server may do late or never. */
  cancellation?: { refusal?: string };
}

/** Our own status, for a task that had not ended when we last heard of it. */
export const UNKNOWN_STATUS = 'unknown';

export const hasEnded = ({ status }: { status: string }): boolean =>
  status === 'completed' || status === 'failed' || status === 'cancelled';

/** What has come of the wish to cancel a task, unless it was cancelled. */
export function cancellationText({ cancellation, status }: Task): string | undefined {
  if (!cancellation || status === 'cancelled') return undefined;
  if (cancellation.refusal !== undefined)
    return `The server refused to cancel the task: ${cancellation.refusal}`;
  return `The server was asked to cancel the task, and ${hasEnded({ status }) ? 'did not' : 'has not said that it did'}.`;
}

const text = (value: unknown): string | undefined =>
  typeof value === 'string' ? value.slice(0, 1000) : undefined;
const amount = (value: unknown): number | undefined => (typeof value === 'number' ? value : undefined);

export function taskStateOf(value: unknown): TaskState | undefined {
  if (!isRecord(value) || typeof value.taskId !== 'string' || typeof value.status !== 'string')
    return undefined;
  return {
    taskId: value.taskId,
    status: value.status.slice(0, 100),
    statusMessage: text(value.statusMessage),
    createdAt: text(value.createdAt),
    lastUpdatedAt: text(value.lastUpdatedAt),
    ttl: amount(value.ttlMs ?? value.ttl),
    pollInterval: amount(value.pollIntervalMs ?? value.pollInterval),
  };
}

/** The task that a result stands for, if it is no final result. */
export function createdTask(params: Record<string, unknown>, result: unknown): TaskState | undefined {
  if (!isRecord(result)) return undefined;
  if (result.resultType === 'task') return taskStateOf(result);
  return 'task' in params ? taskStateOf(result.task) : undefined;
}

/** Makes the extension's `tasks/get` response, which wraps a result or an error, read like the call's own. */
export function unwrapTask(response: string): string {
  const state = response.includes('"taskId"') ? textAt(response, ['result']) : undefined;
  if (state === undefined || parseJson(response) === undefined || textAt(state, ['taskId']) === undefined)
    return response;
  const member = textAt(state, ['status']) === '"failed"' ? 'error' : 'result';
  const inner = textAt(state, [member]);
  if (inner === undefined) return response;
  return objectText([
    ['jsonrpc', '"2.0"'],
    ['id', textAt(response, ['id'])],
    [member, inner],
  ]);
}

const memberOf = (value: unknown, ...path: string[]): unknown =>
  path.reduce((found, key) => (isRecord(found) ? found[key] : undefined), value);

function serverDeclares(handshake: Handshake | undefined, era: Era, ...path: string[]): boolean {
  return (
    handshake?.era === era && memberOf(parseJson(handshake.capabilitiesJson ?? '{}'), ...path) !== undefined
  );
}

/** Whether the server has the 2025 form, in which the client asks for a task. */
export const offersTasks = (handshake: Handshake | undefined): boolean =>
  serverDeclares(handshake, 'legacy', 'tasks', 'requests', 'tools', 'call');

export const listsTasks = (handshake: Handshake | undefined): boolean =>
  serverDeclares(handshake, 'legacy', 'tasks', 'list');

export const hasTasks = (handshake: Handshake | undefined): boolean =>
  serverDeclares(handshake, 'legacy', 'tasks') ||
  serverDeclares(handshake, 'modern', 'extensions', TASKS_EXTENSION);

export function taskSupportOf(tool: unknown): 'required' | 'optional' | undefined {
  const support = memberOf(tool, 'execution', 'taskSupport');
  return support === 'required' || support === 'optional' ? support : undefined;
}
