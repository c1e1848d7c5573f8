import type { EvalCell } from '@inspector/api/evals';
import type { ReactNode } from 'react';
import { EmptyState } from '../../../shared/ui/empty-state.tsx';
import { visibleLine } from '../../../shared/ui/visible.ts';

type Tool = string | null;
type OnEdit = (tool: string) => void;

const CELL = 'border px-2 py-1';

function ToolName({ tool, onEdit }: { tool: Tool; onEdit: OnEdit }): ReactNode {
  if (tool === null) return <span className="font-normal text-muted">no tool</span>;
  return (
    <button
      type="button"
      title="Edit its description"
      className="max-w-48 cursor-pointer truncate align-middle font-mono font-normal text-accent"
      onClick={() => onEdit(tool)}
    >
      {visibleLine(tool)}
    </button>
  );
}

function Matrix({ model, cells, onEdit }: { model: string; cells: EvalCell[]; onEdit: OnEdit }): ReactNode {
  const rows = new Map<Tool, Map<Tool, number>>();
  for (const { expected, chosen, runs } of cells.flatMap(({ choices }) => choices)) {
    const row = rows.get(expected) ?? new Map<Tool, number>();
    rows.set(expected, row.set(chosen, (row.get(chosen) ?? 0) + runs));
  }
  // In the order of the rows, so that the right choices make a diagonal.
  const columns = [...new Set([...rows.keys(), ...[...rows.values()].flatMap((row) => [...row.keys()])])];
  return (
    <table className="self-start text-sm tabular-nums">
      <caption className="pb-1 text-left font-medium">Tools that {visibleLine(model)} chose</caption>
      <thead>
        <tr>
          <th scope="col" className={`${CELL} text-left font-normal whitespace-nowrap text-muted`}>
            Expected ↓ Chosen →
          </th>
          {columns.map((tool) => (
            <th key={JSON.stringify(tool)} scope="col" className={CELL}>
              <ToolName tool={tool} onEdit={onEdit} />
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {Array.from(rows, ([expected, row]) => (
          <tr key={JSON.stringify(expected)}>
            <th scope="row" className={`${CELL} text-left`}>
              <ToolName tool={expected} onEdit={onEdit} />
            </th>
            {columns.map((tool) => (
              <td
                key={JSON.stringify(tool)}
                className={`${CELL} text-center font-medium ${row.has(tool) ? (tool === expected ? 'bg-good/10' : 'bg-bad/10') : ''}`}
              >
                {row.get(tool)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** For each model, how many runs chose each tool where another, or the same, was expected. */
export function ChoiceMatrix({ cells, onEdit }: { cells: EvalCell[]; onEdit: OnEdit }): ReactNode {
  const counted = cells.filter(({ choices }) => choices.length > 0);
  if (counted.length === 0)
    return <EmptyState title="No choices yet">Run prompts that expect a tool, or expect none.</EmptyState>;
  return (
    <div className="flex min-h-0 flex-1 flex-col gap-4 overflow-auto p-3">
      {[...new Set(counted.map(({ model }) => model))].map((model) => (
        <Matrix
          key={model}
          model={model}
          cells={counted.filter((cell) => cell.model === model)}
          onEdit={onEdit}
        />
      ))}
    </div>
  );
}
