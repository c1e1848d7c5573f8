import { plural } from '@inspector/display/format';
import type { ReactNode } from 'react';
import type { Row, Survey } from './survey.ts';

export function ChartHead({ survey: { server, tools, instructionTokens } }: { survey: Survey }): ReactNode {
  return (
    <p className="shrink-0 border-b px-3.5 py-2 text-muted">
      <b className="font-semibold text-ink">An estimated {plural(server.tokens, 'token')}</b> of context for{' '}
      {plural(tools.length, 'tool')}
      {instructionTokens > 0 && ` and the instructions (${instructionTokens.toLocaleString('en')})`}.
    </p>
  );
}

/** `most` is the cost of the largest tool. */
export function TokenBar({
  row: { tokens },
  most,
  total,
}: {
  row: Row;
  most: number;
  total: number;
}): ReactNode {
  return (
    <span className="flex min-w-0 flex-1 items-center gap-3 text-sm tabular-nums">
      <span className="w-12 shrink-0 text-right">
        {tokens.toLocaleString('en')}
        <span className="sr-only"> tokens</span>
      </span>{' '}
      <span className="min-w-0 flex-1">
        <span
          className="block h-2.5 min-w-0.5 rounded-sm bg-accent/70"
          style={{ width: `${(100 * tokens) / most}%` }}
        />
      </span>{' '}
      <span className="w-10 shrink-0 text-right text-xs text-muted">
        {((100 * tokens) / total).toFixed(1)}%
      </span>
    </span>
  );
}
