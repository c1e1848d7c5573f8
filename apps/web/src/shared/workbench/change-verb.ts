import type { ListChange } from '@inspector/api/views';

export function verbOf({ before, after }: ListChange): 'added' | 'removed' | 'changed' {
  if (before === undefined) return 'added';
  return after === undefined ? 'removed' : 'changed';
}
