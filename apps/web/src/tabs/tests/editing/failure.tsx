import type { TestFailure } from '@inspector/api/tests';
import type { ReactNode } from 'react';
import { visible } from '../../../shared/ui/visible.ts';

export type Reveal = (line: number) => void;

export function LineLink({ line, onReveal }: { line: number; onReveal: Reveal }): ReactNode {
  return (
    <button type="button" className="cursor-pointer text-accent underline" onClick={() => onReveal(line)}>
      Line {line}
    </button>
  );
}

export function Failure({ failure, onReveal }: { failure: TestFailure; onReveal: Reveal }): ReactNode {
  const { line, message, expected, actual, fix } = failure;
  const sides = Object.entries({ Expected: expected, Actual: actual });
  return (
    <div className="mt-1 text-sm">
      <p>
        <LineLink line={line} onReveal={onReveal} /> {visible(message)}
      </p>
      {fix && <p className="text-muted">{visible(fix)}</p>}
      {sides.map(
        ([side, text]) =>
          text !== undefined && (
            <dl
              key={side}
              className={`mt-1 rounded px-2 py-1 ${side === 'Actual' ? 'bg-bad/5' : 'bg-panel'}`}
            >
              <dt className="text-xs text-muted">{side}</dt>
              <dd className="font-mono whitespace-pre-wrap">{visible(text)}</dd>
            </dl>
          ),
      )}
    </div>
  );
}
