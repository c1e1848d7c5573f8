// Tasks: those of protocol 2025-11-25, and those of the extension that replaces them.

import { isRecord } from '@inspector/json/text';
import { inputRequest } from './client-features.ts';
import { result } from './common.ts';
import { toolResult } from './content.ts';
import {
  check,
  either,
  integer,
  mapOf,
  type Members,
  nothing,
  object,
  oneOf,
  refine,
  type Shape,
  string,
} from './shape.ts';

const anyTask: Members = {
  taskId: string,
  status: oneOf('working', 'input_required', 'completed', 'failed', 'cancelled'),
  createdAt: string,
  lastUpdatedAt: string,
  'statusMessage?': string,
};

export const task: Members = { ...anyTask, ttl: either(integer, nothing), 'pollInterval?': integer };
export const taskCreated = result({ task: object(task) });

export const extensionTask: Members = {
  ...anyTask,
  ttlMs: either(integer, nothing),
  'pollIntervalMs?': integer,
};

/** Only a call of a tool can become a task. */
const BY_STATUS = new Map<unknown, Shape>([
  ['input_required', object({ inputRequests: mapOf(inputRequest) })],
  ['completed', object({ result: object(toolResult) })],
  ['failed', object({ error: object({ code: integer, message: string }) })],
]);

/** Adds what a task of the extension must carry in its status. */
export const withPayload = (shape: Shape): Shape =>
  refine(shape, (value, scan) => {
    const payload = isRecord(value) && BY_STATUS.get(value.status);
    if (payload) check(payload, value, scan);
  });
