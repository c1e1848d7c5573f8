import { unquote } from '@inspector/json/text';
import { ChevronDown, ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { Marked } from './marked.tsx';
import { COLUMNS, type JsonTree, type TreeRow } from './tree-model.ts';

const ESCAPED_CHARACTER = /(?:\\u[\da-f]{4})+|\\./gi;

/** The start of a value on one line, with `\u65e5` as 日 and every other escape as it was written. */
function previewOf(text: string, start: number, end: number): string {
  const piece = text
    .slice(start, Math.min(end, start + COLUMNS))
    .replaceAll(/\s*\n\s*/g, ' ')
    .replaceAll(ESCAPED_CHARACTER, (escape) => (escape.length > 2 ? unquote(`"${escape}"`) : escape));
  return end - start > COLUMNS ? `${piece}…` : piece;
}

function summaryOf({ kind, branch }: TreeRow): string {
  if (branch?.lines) return `${branch.lines.text.length.toLocaleString('en')} characters`;
  const count = (branch?.froms.length ?? 0).toLocaleString('en');
  return kind === 'array' ? `[${count}]` : `{${count}}`;
}

interface TreeRowProps {
  tree: JsonTree;
  row: TreeRow;
  pattern?: RegExp;
}

function Value({ tree, row, pattern }: TreeRowProps): ReactNode {
  const { text, flows } = tree;
  const { kind, start, end } = row;
  if (row.branch) return <span className="text-muted">{summaryOf(row)}</span>;
  const isContainer = kind === 'object' || kind === 'array';
  const isWhole = flows && !tree.canOpen(row);
  const whole = (): string =>
    kind === 'string' ? `"${unquote(text.slice(start, end))}"` : text.slice(start, end);
  const colour = isContainer ? 'text-muted' : kind === 'string' ? '' : 'text-accent';
  return (
    <span className={colour}>
      <Marked text={isWhole ? whole() : previewOf(text, start, end)} pattern={pattern} />
    </span>
  );
}

export function TreeRowContent({ tree, row, pattern }: TreeRowProps): ReactNode {
  const Chevron = row.branch ? ChevronDown : ChevronRight;
  const key =
    typeof row.key === 'string' && /^$|[\n\t]|^\s|\s$/.test(row.key)
      ? JSON.stringify(row.key)
      : String(row.key);
  return (
    <>
      <span className="flex h-[18px] w-4 shrink-0 items-center text-muted">
        {tree.canOpen(row) && <Chevron aria-hidden size={12} />}
      </span>
      <span className="min-w-0">
        {!tree.isBare && (
          <span className="text-muted">
            <Marked
              text={tree.flows || key.length <= COLUMNS ? key : `${key.slice(0, COLUMNS)}…`}
              pattern={pattern}
            />
            {': '}
          </span>
        )}
        <Value tree={tree} row={row} pattern={pattern} />
      </span>
    </>
  );
}
