import type { EvalCell, RunOutline } from '@inspector/api/evals';
import { changeText, labelsOf, mistakesText, rateText, requiredText } from '@inspector/display/eval-text';
import { plural } from '@inspector/display/format';
import { type ReactNode, useState } from 'react';
import { useCall } from '../../../shared/api/query.ts';
import { TurnView } from '../../../shared/chat/turn-view.tsx';
import { Remark } from '../../../shared/ui/fields.tsx';
import { visible, visibleLine } from '../../../shared/ui/visible.ts';
import { Failure, type Reveal } from '../editing/failure.tsx';
import type { Editing } from '../editing/file-parts.tsx';

const LOOKS = {
  passed: { mark: '✓', label: 'passed', colour: 'bg-good/10' },
  failed: { mark: '✕', label: 'failed', colour: 'bg-bad/10' },
  unscored: { mark: '?', label: 'not scored', colour: 'bg-warn/10' },
};

function Summary({ cell }: { cell: EvalCell }): ReactNode {
  const { name, model, counts, tokens, change, edited, editedBefore = [] } = cell;
  const facts = [
    plural(counts.calls, 'call'),
    mistakesText(counts),
    counts.retries > 0 && `${plural(counts.retries, 'request')} repeated`,
    tokens && plural(tokens.input + tokens.output, 'token'),
    ...labelsOf(cell),
  ];
  return (
    <div className="wrap-anywhere">
      <h2 className="font-semibold">{visibleLine(`${name}, on ${model}`)}</h2>
      <p>
        {rateText(cell)}, {requiredText(cell)}
      </p>
      <p className="text-sm text-muted">{visibleLine(facts.filter(Boolean).join(' · '))}</p>
      {change && (
        <p className="text-sm">{visible(`Against the earlier result: ${changeText(cell, change)}`)}</p>
      )}
      {change?.before && editedBefore.length > 0 && (
        <p className="text-sm text-muted">
          {visibleLine(`The earlier result had your description of ${editedBefore.join(', ')}.`)}
        </p>
      )}
      {edited.map(([tool, text]) => (
        <p key={tool} className="text-sm whitespace-pre-wrap text-muted">
          {visible(`With your description of ${tool}: ${text}`)}
        </p>
      ))}
    </div>
  );
}

function Verdict({ run, onReveal }: { run: RunOutline; onReveal: Reveal }): ReactNode {
  const { failures, error, endedAt, judgements } = run;
  return (
    <div className="flex flex-col gap-1 wrap-anywhere empty:hidden">
      {failures.map((failure, index) => (
        <Failure key={index} failure={failure} onReveal={onReveal} />
      ))}
      {error && (
        <Remark severity="warning">{`Not scored (${error.cause}): ${error.message} ${error.hint ?? ''}`}</Remark>
      )}
      {endedAt !== undefined && (
        <Remark severity="info">{`The run ended at ${endedAt}, which is not allowed and was not sent.`}</Remark>
      )}
      {judgements
        .filter(({ passed }) => passed)
        .map(({ model, criterion, reason }, index) => (
          <Remark
            key={index}
            severity="info"
          >{`The model judge ${model} finds this true: ${criterion} (${reason})`}</Remark>
        ))}
    </div>
  );
}

export function RunsPane({ editing, cell }: { editing: Editing; cell: EvalCell }): ReactNode {
  const { server, path, onReveal } = editing;
  const { id, name, model, passed, failed, unscored } = cell;
  const place = { server: server.id, path, name, model };
  const { data: runs = [] } = useCall('evals.runs', place, `${id} ${passed + failed + unscored}`);
  const [picked, pick] = useState<number>();
  const index =
    picked ??
    Math.max(
      0,
      runs.findIndex(({ status }) => status !== 'passed'),
    );
  const run = runs[index];
  const { data: turns = [] } = useCall('evals.transcript', run ? { ...place, run: index } : null, id);
  return (
    <div className="flex min-h-0 flex-1 flex-col gap-2 overflow-y-auto p-3 *:shrink-0">
      <Summary cell={cell} />
      <div role="group" aria-label="Runs" className="flex max-h-20 flex-wrap gap-1 overflow-y-auto p-px">
        {runs.map(({ status }, at) => (
          <button
            key={at}
            type="button"
            aria-label={`Run ${at + 1}, ${LOOKS[status].label}`}
            aria-current={at === index}
            className={`h-6 cursor-pointer rounded px-1.5 text-sm tabular-nums ring-accent aria-[current=true]:ring ${LOOKS[status].colour}`}
            onClick={() => pick(at)}
          >
            {at + 1} {LOOKS[status].mark}
          </button>
        ))}
      </div>
      {run && <Verdict run={run} onReveal={onReveal} />}
      <section aria-label="Transcript" className="flex flex-col gap-3">
        {turns.map((turn, at) => (
          <TurnView key={`${index} ${at}`} server={server} turn={turn} />
        ))}
      </section>
    </div>
  );
}
