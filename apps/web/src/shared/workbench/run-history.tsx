import { formatTime } from '@inspector/display/format';
import { ChevronLeft, ChevronRight, GitCompareArrows } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Run } from '../api/rows.ts';
import { select } from '../navigation/selection.ts';
import { Button, IconButton } from '../ui/button.tsx';
import type { MenuItem } from '../ui/menu-popup.tsx';
import { Menu } from '../ui/menu.tsx';
import { OutcomeLabel } from '../ui/labels.tsx';
import { visibleLine } from '../ui/visible.ts';

/** What tells one run from another: its arguments, or the URI that a template gave. */
function summaryOf({ method, name = '', preview = '' }: Run): string {
  return visibleLine(method === 'resources/read' ? name : preview);
}

function entriesFor(runs: Run[], chosen: number | undefined, onSelect: (run: Run) => void): MenuItem[] {
  return runs.toReversed().map((run) => ({
    label: `#${run.number}  ${summaryOf(run)}`,
    hint: (
      <>
        {run.outcome && <OutcomeLabel outcome={run.outcome} />} · {formatTime(run.time)}
      </>
    ),
    checked: run.seq === chosen,
    onSelect: () => onSelect(run),
  }));
}

interface RunHistoryProps {
  runs: Run[];
  total: number;
  shown: Run;
  against: Run | undefined;
  onCompare: (run: Run | undefined) => void;
}

/** Steps through an item's runs, and picks one to compare with. */
export function RunHistory({ runs, total, shown, against, onCompare }: RunHistoryProps): ReactNode {
  if (total < 2) return null;
  const show = (run: Run | undefined): void => select({ run: run?.number === total ? undefined : run?.seq });
  const at = runs.indexOf(shown);
  const [earlier, later] = [runs[at - 1], runs[at + 1]];
  const others = runs.filter((run) => run !== shown);
  return (
    <>
      <IconButton
        label="Earlier"
        icon={ChevronLeft}
        data-repeats
        disabled={!earlier}
        onClick={() => show(earlier)}
        className="@max-md:hidden"
      />
      <Menu
        trigger={
          <Button
            variant="ghost"
            size="sm"
            title="History"
            aria-label={`History: ${shown.number} of ${total}`}
            className="tabular-nums"
          >
            {shown.number} of {total}
          </Button>
        }
        items={entriesFor(runs, shown.seq, show)}
      />
      <IconButton
        label="Later"
        icon={ChevronRight}
        data-repeats
        disabled={!later}
        onClick={() => show(later)}
        className="@max-md:hidden"
      />
      <Menu
        trigger={<IconButton label="Compare with" icon={GitCompareArrows} />}
        items={entriesFor(others, against?.seq, (run) => onCompare(run === against ? undefined : run))}
      />
    </>
  );
}
