import type { Task } from '@inspector/workers/threads';
import type { Found } from '@inspector/secrets/scrubber';

/** Searching a large result takes seconds, for which the page and other servers must not wait. */
export const FIND_CREDENTIALS: Task<[text: string], Found[]> = {
  name: 'find-credentials',
  load: async () => (await import('@inspector/secrets/scrubber')).findCredentials,
};
