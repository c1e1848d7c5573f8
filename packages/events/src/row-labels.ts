// What a row keeps of a message. It is bounded, since rows stay in memory.

import type { Progress } from './row.ts';

const MAX_LABEL_LENGTH = 1000;

export function labelOf(value: unknown): string | undefined {
  return typeof value === 'string' ? value.slice(0, MAX_LABEL_LENGTH) : undefined;
}

export function progressOf({ progress, total, message }: Record<string, unknown>): Progress {
  return {
    progress: typeof progress === 'number' ? progress : 0,
    total: typeof total === 'number' ? total : undefined,
    message: labelOf(message),
  };
}
