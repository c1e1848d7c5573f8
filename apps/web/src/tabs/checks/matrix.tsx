import { hostLabel, type HostId } from '@inspector/hosts/ids';
import { type Cell, cellOf } from '@inspector/checks/hosts/matrix';
import { Check, Minus } from 'lucide-react';
import type { ReactNode } from 'react';
import { SeverityIcon } from '../../shared/ui/finding-list.tsx';
import type { Row, Survey } from './survey.ts';

const MEANINGS: Record<Cell, string> = {
  error: 'refused',
  warning: 'degraded or suspect',
  lost: 'whole server refused',
  info: 'a note',
  ok: 'no known problem',
};

export const NAME_COLUMN = 'w-[28%] max-w-72 shrink-0';
const COLUMN = 'max-w-12 min-w-0 flex-1';
/** Room for the last heading, which leans to the right. */
const COLUMNS = 'flex min-w-0 flex-1 pr-12';

function Mark({ cell }: { cell: Cell }): ReactNode {
  if (cell === 'ok') return <Check size={12} className="text-edge" />;
  return cell === 'lost' ? <Minus size={12} className="text-bad" /> : <SeverityIcon severity={cell} />;
}

export function MatrixCells({ row, survey }: { row: Row; survey: Survey }): ReactNode {
  const { hosts, losing, unchecked } = survey;
  // No tick stands for a whole server of which we have seen only a part.
  const isUnknown = row.id === undefined && unchecked !== undefined;
  const cells = hosts.map((host) => {
    const found = cellOf(host, row.findings, losing);
    const cell = found === 'lost' && row.id === undefined ? 'error' : found;
    const isBlank = isUnknown && cell === 'ok';
    return { host, cell, isBlank, label: `${hostLabel(host)}: ${isBlank ? 'not checked' : MEANINGS[cell]}` };
  });
  return (
    <>
      <span className="sr-only">
        {cells.flatMap(({ cell, label }) => (cell === 'ok' ? [] : label)).join(', ')}
      </span>
      <span aria-hidden className={`${COLUMNS} h-full`}>
        {cells.map(({ host, cell, isBlank, label }) => (
          <span key={host} title={label} className={`${COLUMN} flex items-center justify-center`}>
            {!isBlank && <Mark cell={cell} />}
          </span>
        ))}
      </span>
    </>
  );
}

interface MatrixHeadProps {
  survey: Survey;
  chosen: HostId | undefined;
  onChoose: (host: HostId | undefined) => void;
}

export function MatrixHead({ survey: { hosts, losing }, chosen, onChoose }: MatrixHeadProps): ReactNode {
  return (
    <div className="flex h-24 shrink-0 overflow-hidden border-b px-3.5 [scrollbar-gutter:stable]">
      <ul aria-hidden className={`${NAME_COLUMN} flex flex-col justify-end pb-1.5 text-xs text-muted`}>
        {(['error', 'lost', 'warning', 'info', 'ok'] as const).map((cell) => (
          <li key={cell} className="flex items-center gap-1.5 whitespace-nowrap">
            <span className="flex w-3.5 justify-center">
              <Mark cell={cell} />
            </span>
            {MEANINGS[cell]}
          </li>
        ))}
      </ul>
      <div role="group" aria-label="Show only the findings of a host" className={COLUMNS}>
        {hosts.map((host) => (
          // A heading leans over the next columns, which must not take its clicks.
          <span key={host} className={`${COLUMN} pointer-events-none relative`}>
            <button
              type="button"
              aria-pressed={host === chosen}
              onClick={() => onChoose(host === chosen ? undefined : host)}
              className={`pointer-events-auto absolute bottom-0 left-1/2 origin-left -rotate-50 cursor-pointer rounded px-1 text-xs font-medium whitespace-nowrap hover:bg-hover aria-pressed:bg-selected aria-pressed:text-accent ${losing.has(host) ? 'text-bad' : 'text-muted'}`}
            >
              {hostLabel(host)}
            </button>
          </span>
        ))}
      </div>
    </div>
  );
}
