import { readCollection } from '@inspector/collections/collection';
import { withPrerequisites } from '@inspector/collections/run';
import { stringAt } from '@inspector/protocol/input';

/** The tools that a run of a tests file would call: of all its calls, or of some and those that they depend on. */
export function toolsCalledBy(text: string, only: string[] | undefined): string[] {
  const { calls } = readCollection(text);
  return (only ? withPrerequisites(calls, only) : calls).flatMap(({ method, params = '{}' }) =>
    method === 'tools/call' ? (stringAt(params, 'name') ?? []) : [],
  );
}
