import type { Span } from '@inspector/json/text';
import { type ReactNode, useEffect, useRef } from 'react';
import type { Highlight } from './search.ts';
import { visible } from '../ui/visible.ts';

const MAX_MARKS = 500;

function withMarks(text: string, pattern: RegExp | undefined): ReactNode {
  if (!pattern) return visible(text);
  const pieces: ReactNode[] = [];
  let at = 0;
  for (const found of text.matchAll(pattern)) {
    if (pieces.length >= 2 * MAX_MARKS) break;
    pieces.push(
      visible(text.slice(at, found.index)),
      <mark key={found.index} className="rounded-xs bg-warn/25 text-ink">
        {visible(found[0])}
      </mark>,
    );
    at = found.index + found[0].length;
  }
  return [...pieces, visible(text.slice(at))];
}

/** The part of a span that falls within another, counted from that one's start. */
export function spanWithin(span: Span | undefined, within: Span): Span | undefined {
  if (!span || span.end <= within.start || span.start >= within.end) return undefined;
  return { start: Math.max(0, span.start - within.start), end: span.end - within.start };
}

interface MarkedProps extends Highlight {
  text: string;
  /** Scroll to the current match. A windowed list does that for itself. */
  scrolls?: boolean;
}

/** Text with its control characters made visible and its matches marked. */
export function Marked({ text, pattern, current, scrolls = false }: MarkedProps): ReactNode {
  const mark = useRef<HTMLElement>(null);
  useEffect(() => {
    if (scrolls && current && !current.stays) mark.current?.scrollIntoView({ block: 'nearest' });
  }, [scrolls, current]);

  if (!current) return withMarks(text, pattern);
  return (
    <>
      {withMarks(text.slice(0, current.start), pattern)}
      <mark ref={mark} aria-current className="scroll-my-10 rounded-xs bg-accent text-on-accent">
        {visible(text.slice(current.start, current.end))}
      </mark>
      {withMarks(text.slice(current.end), pattern)}
    </>
  );
}
