import { formatDuration } from '@inspector/display/format';
import type { CallOutline, CallResult, TestRun } from '@inspector/api/tests';
import { ArrowLeftRight, Circle, CircleCheck, CircleMinus, CircleX, Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { select } from '../../shared/navigation/selection.ts';
import { IconButton } from '../../shared/ui/button.tsx';
import { Spinner } from '../../shared/ui/empty-state.tsx';
import { visibleLine } from '../../shared/ui/visible.ts';
import { Failure, type Reveal } from './editing/failure.tsx';

const LOOKS = {
  passed: { Icon: CircleCheck, colour: 'text-good' },
  failed: { Icon: CircleX, colour: 'text-bad' },
  skipped: { Icon: CircleMinus, colour: 'text-warn' },
  'not run': { Icon: Circle, colour: 'text-edge' },
};

interface CallListProps {
  calls: CallOutline[];
  run: TestRun | undefined;
  onReveal: Reveal;
  /** Absent while nothing can be run. */
  onRun: ((name: string) => void) | undefined;
}

export function CallList({ calls, run, onReveal, onRun }: CallListProps): ReactNode {
  const results = new Map<string, CallResult>(run?.results.map((result) => [result.name, result]));
  const current = run?.isRunning ? run.planned[run.results.length] : undefined;
  return (
    <ul aria-label="Calls">
      {calls.map(({ section, name, method, line }, index) => {
        const result = results.get(name);
        const status = result?.status ?? 'not run';
        const { Icon, colour } = LOOKS[status];
        const shown = visibleLine(name);
        return (
          <li key={index} className="border-b [contain-intrinsic-height:auto_33px] [content-visibility:auto]">
            <div className="flex h-8 items-center pr-1.5 pl-3">
              {name === current ? (
                <Spinner />
              ) : (
                <Icon role="img" aria-label={status} size={13} className={`shrink-0 ${colour}`} />
              )}
              <button
                type="button"
                title={`${shown} · ${visibleLine(method)}`}
                className="mr-1 h-full min-w-0 flex-1 cursor-pointer truncate pl-2 text-left"
                onClick={() => onReveal(line)}
              >
                {section !== 'calls' && <span className="text-muted">{section}: </span>}
                {shown}
              </button>
              {result?.milliseconds !== undefined && (
                <span className="mr-1 shrink-0 text-sm text-muted tabular-nums">
                  {formatDuration(result.milliseconds)}
                </span>
              )}
              {result?.row !== undefined && (
                <IconButton
                  label={`Show the exchange of ${shown}`}
                  icon={ArrowLeftRight}
                  onClick={() => select({ pane: 'protocol', row: result.row })}
                />
              )}
              <IconButton
                label={`Run only ${shown}`}
                icon={Play}
                disabled={!onRun}
                onClick={() => onRun?.(name)}
              />
            </div>
            {result && status !== 'passed' && (
              <div className="-mt-1 pr-3 pb-2.5 pl-8.25 wrap-anywhere">
                {result.reason && <p className="text-sm text-muted">{result.reason}</p>}
                {result.failures.map((failure, at) => (
                  <Failure key={at} failure={failure} onReveal={onReveal} />
                ))}
              </div>
            )}
          </li>
        );
      })}
    </ul>
  );
}
