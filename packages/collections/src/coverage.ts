import type { Coverage } from '@inspector/api/tests';
import { templateTest } from '@inspector/events/filter/template';
import { LIST_KINDS, type ListKind, LISTS } from '@inspector/protocol/constants';
import { stringAt } from '@inspector/protocol/input';
import { kindAt } from '@inspector/json/text';
import { KINDS } from '@inspector/display/kinds';
import type { SavedCall } from './calls.ts';
import { checksOf, expectedIn, type SavedPrompt } from './prompts.ts';

export interface Touch {
  method?: string;
  /** The tool, prompt or URI. */
  name?: string;
}

/** What a call names before it has run. A reference stands for some value. */
export function touchOf({ method, params = '{}' }: SavedCall): Touch {
  return {
    method,
    name: (stringAt(params, 'name') ?? stringAt(params, 'uri'))?.replaceAll(/\$\{[^{}]*\}/g, '_'),
  };
}

/** What prompts expect a model to call, and what their own calls name. */
export const touchesOf = (prompts: SavedPrompt[]): Touch[] =>
  prompts.flatMap((prompt) => [
    ...Array.from(expectedIn(checksOf(prompt)), (name) => ({ method: 'tools/call', name })),
    ...prompt.after.map(touchOf),
  ]);

/** `itemsOf` gives the text of each item of a list. A kind that has none is left out. */
export function coverageOf(itemsOf: (kind: ListKind) => string[], touches: Touch[]): Coverage[] {
  return LIST_KINDS.flatMap((kind) => {
    const keys = new Set(
      itemsOf(kind).flatMap((item) => (kindAt(item) === 'object' && stringAt(item, LISTS[kind].key)) || []),
    );
    const names = new Set(
      touches.flatMap(({ method, name }) => (method === KINDS[kind].method && name) || []),
    );
    const isTested = (key: string): boolean =>
      kind === 'resourceTemplates' ? [...names].some(templateTest(key)) : names.has(key);
    return keys.size > 0
      ? { kind, total: keys.size, untested: [...keys].filter((key) => !isTested(key)) }
      : [];
  });
}
