import { formatDuration } from '@inspector/display/format';
import type { ToolStats } from '@inspector/events/timeline';
import type { ReactNode } from 'react';
import { EmptyState } from '../../../shared/ui/empty-state.tsx';
import { visibleLine } from '../../../shared/ui/visible.ts';

const FIGURES = ['p50', 'p95', 'max'] as const;

export function ToolTable({ tools }: { tools: ToolStats[] }): ReactNode {
  if (tools.length === 0) return <EmptyState title="No tool was called in this time" />;
  return (
    <div tabIndex={0} role="group" aria-label="Latency" className="min-h-0 flex-1 overflow-y-auto">
      <table
        aria-label="Calls by tool"
        className="w-full table-fixed text-right text-sm tabular-nums [&_:is(td,th)]:h-6 [&_:is(td,th)]:px-3"
      >
        <thead className="sticky top-0 bg-panel text-xs text-muted">
          <tr>
            <th className="w-[30%] text-left font-medium">Tool</th>
            {['Calls', 'Errors', ...FIGURES].map((title) => (
              <th key={title} className="font-medium">
                {title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody className="whitespace-nowrap">
          {tools.map(({ name, calls, errors, latency }) => (
            <tr key={name}>
              <th scope="row" className="truncate text-left font-mono font-normal">
                {visibleLine(name)}
              </th>
              <td>{calls.toLocaleString('en')}</td>
              <td className={errors > 0 ? 'text-bad' : 'text-muted'}>{errors.toLocaleString('en')}</td>
              {FIGURES.map((figure) => (
                <td key={figure}>{latency ? formatDuration(latency[figure]) : '–'}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
