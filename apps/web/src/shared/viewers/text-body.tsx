import { type ReactNode, useDeferredValue, useMemo, useRef } from 'react';
import { Marked, spanWithin } from './marked.tsx';
import type { Highlight } from './search.ts';
import { TextRows } from './text-rows.ts';
import { useBox } from '../ui/use-box.ts';
import { WindowedList } from '../ui/windowed-list.tsx';

/** Up to this many characters a text is wholly in the page, where the browser wraps and selects it. */
export const MAX_FLOWING_TEXT = 100_000;
export const LINE_HEIGHT = 18;
/** Fills a parent that has a height, and in another takes `--window`, or else a fair height. */
export const WINDOW_SIZE = 'h-[var(--window,24rem)] min-h-0 flex-auto';

const CHARACTER_WIDTH = 7.3;
const FULL_WIDTH = 12;
const HAS_FULL_WIDTH = /[\u2E80-\uD7A3\uFF01-\uFF60]/;
const MARGINS = 40;

interface TextBodyProps extends Highlight {
  text: string;
}

interface TextLineProps extends Highlight {
  rows: TextRows;
  row: number;
}

export function TextLine({ rows, row, pattern, current }: TextLineProps): ReactNode {
  const span = rows.span(row);
  const line = rows.text.slice(span.start, span.end).replace(/\r?\n$/, '');
  return <Marked text={line} pattern={pattern} current={spanWithin(current, span)} />;
}

function WindowedText({ text, pattern, current }: TextBodyProps): ReactNode {
  const frame = useRef<HTMLDivElement>(null);
  const { width } = useBox(frame);
  const isFullWidth = useMemo(() => HAS_FULL_WIDTH.test(text.slice(0, MAX_FLOWING_TEXT)), [text]);
  const characterWidth = isFullWidth ? FULL_WIDTH : CHARACTER_WIDTH;
  // In steps, since each change of width walks the whole text.
  const fitting = width && Math.max(20, 4 * Math.floor((width - MARGINS) / characterWidth / 4));
  const columns = useDeferredValue(fitting) || fitting;
  const rows = useMemo(() => new TextRows(columns ? text : '', columns), [text, columns]);
  const reveal = useMemo(
    () => (current && !current.stays ? { row: rows.rowAt(current.start) } : undefined),
    [rows, current],
  );
  return (
    <div ref={frame} className={`flex flex-col ${WINDOW_SIZE}`}>
      <WindowedList
        wide
        aria-label="Long text"
        className="flex-1 font-mono text-sm"
        count={rows.count}
        rowHeight={LINE_HEIGHT}
        reveal={reveal}
        renderRow={(row) => (
          <div key={row} className="px-3 whitespace-pre" style={{ height: LINE_HEIGHT }}>
            <TextLine rows={rows} row={row} pattern={pattern} current={current} />
          </div>
        )}
      />
    </div>
  );
}

/** A text of any length, without controls. */
export function TextBody(props: TextBodyProps): ReactNode {
  if (props.text.length > MAX_FLOWING_TEXT) return <WindowedText {...props} />;
  if (props.text === '') return <p className="px-3 py-1.5 text-sm text-muted italic">Empty text</p>;
  return (
    <pre className="px-3 py-1.5 font-mono text-sm wrap-anywhere whitespace-pre-wrap">
      <Marked {...props} scrolls />
    </pre>
  );
}

/** Our own word on what follows. */
export function Remark({ children }: { children: ReactNode }): ReactNode {
  return <p className="shrink-0 px-3 pt-1.5 text-sm text-muted">{children}</p>;
}
