import { resolveReference } from './reference.ts';
import type { Source } from './source.ts';

/** One way to satisfy a schema: a branch of each `anyOf` and `oneOf`, with `$ref` and `allOf` laid flat. */
export interface Alternative {
  /** Schemas that all apply, outermost first. */
  parts: Source[];
  /** Those of them that came with the last branch. */
  own: Source[];
}

export interface Expansion {
  /** The parts that apply whichever branch is taken. */
  common: Source[];
  alternatives: Alternative[];
  /** Why the alternatives do not tell the whole story. */
  problem?: string;
}

/** Unions multiply, so a short schema can have more alternatives than could ever be listed. */
const MAX_STEPS = 10_000;

export function expand(sources: readonly Source[], maxSteps = MAX_STEPS): Expansion {
  const expansion: Expansion = { common: [], alternatives: [] };
  let steps = 0;

  function flatten(starts: readonly Source[], taken: Source[]): Source[] {
    const seen = new Set(taken);
    const own: Source[] = [];
    const stack = starts.toReversed();
    for (let source = stack.pop(); source; source = stack.pop()) {
      steps++;
      if (seen.has(source)) continue;
      seen.add(source);
      own.push(source);
      for (const part of source.get('allOf')?.items.toReversed() ?? []) stack.push(part);
      const reference = (source.get('$ref') ?? source.get('$dynamicRef') ?? source.get('$recursiveRef'))
        ?.string;
      if (reference === undefined) continue;
      const target = resolveReference(source, reference);
      if (target) stack.push(target);
      else expansion.problem = `The schema does not contain its $ref ${reference}`;
    }
    steps += taken.length;
    return own;
  }

  function visit(starts: readonly Source[], taken: Source[], waiting: Source[][]): void {
    const own = flatten(starts, taken);
    if (taken.length === 0) expansion.common = own;
    if (own.some((part) => part.is(false))) return;
    const parts = [...taken, ...own];
    const unions = own
      .flatMap((part) => [part.get('oneOf')?.items ?? [], part.get('anyOf')?.items ?? []])
      .filter((branches) => branches.length > 0);
    const [next, ...later] = [...waiting, ...unions];
    if (!next) expansion.alternatives.push({ parts, own });
    for (const branch of next ?? []) if (steps <= maxSteps) visit([branch], parts, later);
  }

  visit(sources, [], []);
  if (steps <= maxSteps) return expansion;
  return {
    common: expansion.common,
    alternatives: [],
    problem: 'The schema has too many variants for a form',
  };
}
