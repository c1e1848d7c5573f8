// The latest result of each prompt on each model, with the one that it is compared with.

import type { Change, EditedDescription, EvalCell, PromptResult, PromptRun } from '@inspector/api/evals';
import { changeSince } from '@inspector/evals/results';

interface Side {
  result: PromptResult;
  edited: EditedDescription[];
}

interface Cell extends Side {
  id: number;
  before?: Side;
  /** The latest with the server's own descriptions. */
  original?: Side;
  change?: Change;
}

const isStopped = ({ error }: PromptRun): boolean => error?.cause === 'stopped';
const keyOf = (name: string, model: string): string => JSON.stringify([name, model]);

/** A result is compared with the latest that had the server's own descriptions, or else with the latest of all. */
function sidesAfter(old: Cell | undefined): Pick<Cell, 'before' | 'original'> {
  const latest = old?.result.rate === undefined ? undefined : { result: old.result, edited: old.edited };
  // What is left of a stopped evaluation is a poorer measure than the whole one before it.
  const last = old?.result.runs.some(isStopped) ? (old.before ?? latest) : (latest ?? old?.before);
  const original = last?.edited.length === 0 ? last : old?.original;
  return { original, before: original ?? last };
}

export class EvalResults {
  readonly #cells = new Map<string, Cell>();

  /** `id` is that of the evaluation. */
  add(id: number, result: PromptResult, edited: EditedDescription[]): void {
    const key = keyOf(result.name, result.model);
    const old = this.#cells.get(key);
    // Stop must not cost the results that were yet to be replaced.
    if (old?.id !== id && result.runs.every(isStopped)) return;
    const { before, original } = old?.id === id ? old : sidesAfter(old);
    const change =
      before && result.runs.length === result.planned ? changeSince(before.result, result) : undefined;
    this.#cells.set(key, { id, result, edited, before, original, change });
  }

  get(name: string, model: string): PromptResult | undefined {
    return this.#cells.get(keyOf(name, model))?.result;
  }

  cells(): EvalCell[] {
    return Array.from(
      this.#cells.values(),
      ({ id, result: { runs: _runs, ...summary }, edited, before, change }) => ({
        ...summary,
        id,
        edited,
        editedBefore: before?.edited.map(([tool]) => tool),
        change,
      }),
    );
  }
}
