// Many values against one schema, in one trip to a thread.

import type { Validation } from '@inspector/protocol/finding';
import { type Task, withDeadline } from './threads.ts';
import { deadlineFor } from './validate.ts';

/** `undefined` if it took too long. */
export const VALIDATE_EACH: Task<[schema: unknown, values: unknown[]], Validation[] | undefined> = {
  name: 'validate-each',
  async load() {
    const { checkFor, countValues } = await import('@inspector/schema/validate');
    return async (schema, values) => {
      const check = await checkFor(schema);
      return withDeadline(deadlineFor(countValues(values)), () => values.map((value) => check(value)));
    };
  },
};
