import type { TokenChange } from '@inspector/api/checks';
import { plural } from '@inspector/display/format';
import { differenceText, MOST_MOVED, moveText, totalText } from '@inspector/display/token-change';
import type { ReactNode } from 'react';
import { visibleLine } from '../../shared/ui/visible.ts';

export function TokenChangeView({ change }: { change: TokenChange }): ReactNode {
  const rest = change.tools.length - MOST_MOVED;
  return (
    <section aria-label="Change in tokens" className="border-b px-3.5 py-2.5">
      <p className="font-medium">{totalText(change)}</p>
      <ul className="text-sm tabular-nums">
        {change.tools.slice(0, MOST_MOVED).map((tool) => (
          <li key={tool.name} className="mt-0.5 flex gap-3">
            <span className="w-14 shrink-0 text-right">{differenceText(tool)}</span>{' '}
            <span className="truncate font-mono">{visibleLine(tool.name.slice(0, 300))}</span>{' '}
            <span className="shrink-0 text-muted">{moveText(tool)}</span>
          </li>
        ))}
      </ul>
      {rest > 0 && <p className="mt-0.5 text-sm text-muted">… and {plural(rest, 'more tool')}.</p>}
    </section>
  );
}
