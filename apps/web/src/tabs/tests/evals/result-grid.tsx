import type { Change, EvalCell, Rate } from '@inspector/api/evals';
import type { TestsOutline } from '@inspector/api/tests';
import { CHANGE_LABELS, intervalText, rateText, requiredText, tallyText } from '@inspector/display/eval-text';
import { CircleCheck, CircleHelp, CircleX, Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconButton } from '../../../shared/ui/button.tsx';
import { Spinner } from '../../../shared/ui/empty-state.tsx';
import { Badge, type Tone } from '../../../shared/ui/labels.tsx';
import { visibleLine } from '../../../shared/ui/visible.ts';

const LOOKS = {
  passed: { Icon: CircleCheck, colour: 'text-good' },
  failed: { Icon: CircleX, colour: 'text-bad' },
  incomplete: { Icon: CircleHelp, colour: 'text-warn' },
};
const TONES: Partial<Record<Change['verdict'], Tone>> = { regression: 'bad', improvement: 'good' };

const isPending = ({ passed, failed, unscored, planned }: EvalCell): boolean =>
  passed + failed + unscored < planned;

/** The interval as a band, the rate as a dot, and the required rate as a line. */
function IntervalBar({ rate: { rate, interval }, required }: { rate: Rate; required: number }): ReactNode {
  if (rate === undefined || !interval) return null;
  const [low, high] = interval;
  return (
    <svg aria-hidden viewBox="-5 0 110 16" className="h-2.5 w-17 shrink-0">
      <rect y="7" width="100" height="2" className="fill-line" />
      <rect
        x={low * 100}
        y="4"
        width={(high - low) * 100}
        height="8"
        rx="2"
        className="fill-current opacity-30"
      />
      <rect x={required * 100 - 0.75} width="1.5" height="16" className="fill-muted" />
      <circle cx={rate * 100} cy="8" r="4.5" className="fill-current" />
    </svg>
  );
}

function Result({
  cell,
  isOld,
  isRunning,
  isEarlier,
}: {
  cell: EvalCell;
  isOld: boolean;
  isRunning: boolean;
  /** A later evaluation is under way. */
  isEarlier: boolean;
}): ReactNode {
  const { status, unscored, change, edited } = cell;
  const { Icon, colour } = LOOKS[status];
  return (
    <>
      <span
        className={`flex items-center gap-1.5 ${isRunning || isOld || isEarlier ? 'text-muted' : colour}`}
      >
        {isRunning ? <Spinner /> : <Icon role="img" aria-label={status} size={13} className="shrink-0" />}
        <span className="min-w-9 font-medium text-ink">
          {cell.rate === undefined ? '–' : tallyText(cell)}
        </span>{' '}
        <IntervalBar rate={cell} required={cell.passRate} />
        <span className="text-muted">{intervalText(cell)}</span>
      </span>{' '}
      {unscored > 0 && <Badge tone="warn">{unscored} not scored</Badge>}{' '}
      {edited.length > 0 && <Badge tone="accent">your description</Badge>}{' '}
      {change?.before && (
        <Badge tone={TONES[change.verdict]}>
          was {tallyText(change.before)}: {CHANGE_LABELS[change.verdict]}
        </Badge>
      )}{' '}
      {isOld && <Badge>the prompt has changed</Badge>}
    </>
  );
}

interface ResultGridProps {
  prompts: TestsOutline['prompts'];
  models: string[];
  cells: EvalCell[];
  /** That of the evaluation that is under way. */
  runningId: number | undefined;
  chosen: EvalCell | undefined;
  onChoose: (cell: EvalCell) => void;
  onReveal: (line: number) => void;
  /** Absent while nothing can be run. */
  onRun: ((name: string) => void) | undefined;
}

export function ResultGrid(props: ResultGridProps): ReactNode {
  const { prompts, models, cells, runningId, chosen, onChoose, onReveal, onRun } = props;
  const byPlace = new Map(cells.map((cell) => [JSON.stringify([cell.name, cell.model]), cell]));
  return (
    <table aria-label="Prompts on models" className="w-full text-sm tabular-nums">
      <thead className="sticky top-0 z-1 bg-panel text-left">
        <tr className="h-7 *:px-3 *:font-medium">
          <th scope="col">Prompt</th>
          {models.map((model) => (
            <th key={model} scope="col" className="wrap-anywhere">
              {visibleLine(model)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {prompts.map((prompt, index) => {
          const { name, line, digest, writtenBy } = prompt;
          const shown = visibleLine(name);
          return (
            <tr key={index} className="border-b">
              <th scope="row" className="min-w-40 py-1 pl-1.5 text-left font-normal">
                <div className="flex items-center gap-1">
                  <IconButton
                    label={`Run only ${shown}`}
                    icon={Play}
                    disabled={!onRun}
                    onClick={() => onRun?.(name)}
                  />
                  <button
                    type="button"
                    title={`Line ${line}, ${requiredText(prompt)}`}
                    className="min-h-6 cursor-pointer text-left text-base wrap-anywhere"
                    onClick={() => onReveal(line)}
                  >
                    {shown}
                  </button>
                  {writtenBy !== undefined && (
                    <Badge title={`By ${visibleLine(writtenBy)}`}>model-written</Badge>
                  )}
                </div>
              </th>
              {models.map((model) => {
                const cell = byPlace.get(JSON.stringify([name, model]));
                return (
                  <td key={model} className="p-0.5">
                    {cell ? (
                      <button
                        type="button"
                        aria-current={cell === chosen}
                        title={`${rateText(cell)}, ${requiredText(cell)}`}
                        className="flex min-h-8 w-full cursor-pointer flex-wrap items-center gap-x-1.5 gap-y-0.5 px-3 py-1 rounded-md whitespace-nowrap -outline-offset-2 inset-ring-accent aria-[current=true]:inset-ring"
                        onClick={() => onChoose(cell)}
                      >
                        <Result
                          cell={cell}
                          isOld={cell.digest !== digest || cell.passRate !== prompt.passRate}
                          isRunning={cell.id === runningId && isPending(cell)}
                          isEarlier={runningId !== undefined && cell.id !== runningId}
                        />
                      </button>
                    ) : (
                      <span className="px-3 text-muted">not run</span>
                    )}
                  </td>
                );
              })}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
