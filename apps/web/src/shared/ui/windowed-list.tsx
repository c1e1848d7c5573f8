import {
  type ComponentProps,
  type ReactNode,
  useEffect,
  useEffectEvent,
  useLayoutEffect,
  useRef,
  useState,
} from 'react';
import { useBox } from './use-box.ts';
import { geometryOf, rangeAt, type RowRange } from './window-geometry.ts';

/** A request to bring a row into view. Each new object is one request. */
export interface Reveal {
  row: number;
}

interface WindowedListProps extends Omit<ComponentProps<'div'>, 'children' | 'ref' | 'onScroll'> {
  count: number;
  rowHeight: number;
  /** Returns a keyed element of exactly `rowHeight`. */
  renderRow: (index: number) => ReactNode;
  reveal?: Reveal;
  /** Holds the last row in view. */
  atTail?: boolean;
  /** Called when the user scrolls or a row is revealed, with whether the last row is then in view. */
  onMove?: (atTail: boolean) => void;
  /** The rows that are in the page, some of them out of view. */
  onRange?: (range: RowRange) => void;
  /** The rows that are in view. */
  onView?: (range: RowRange) => void;
  /** Rows may be wider than the list. */
  wide?: boolean;
}

/**
 * Shows any number of rows of one height at a constant cost. The position among the rows is ours and
 * the scroll bar mirrors it, so every row stays reachable where the rows outgrow the tallest element.
 */
export function WindowedList({
  count,
  rowHeight,
  renderRow,
  reveal,
  atTail = false,
  onMove,
  onRange,
  onView,
  wide = false,
  className = '',
  ...rest
}: WindowedListProps): ReactNode {
  const scroller = useRef<HTMLDivElement>(null);
  const mirrored = useRef(0);
  const viewport = useBox(scroller).height;
  const { height, travel, scale } = geometryOf(count, rowHeight, viewport);
  const [position, setPosition] = useState(0);

  const offset = atTail ? travel : Math.max(0, Math.min(position, travel));
  if (atTail && position !== travel) setPosition(travel);

  const scrollTop = Math.round(offset / scale);
  useLayoutEffect(() => {
    const element = scroller.current;
    if (!element) return;
    // Writing the position that it already has would cut short a smooth scroll.
    if (Math.abs(mirrored.current - scrollTop) >= 1) element.scrollTop = scrollTop;
    mirrored.current = element.scrollTop;
  }, [scrollTop, viewport]);

  const moveTo = (next: number): void => {
    setPosition(next);
    onMove?.(next >= travel - rowHeight / 2);
  };

  const revealed = useRef<{ reveal?: Reveal; inView?: boolean }>({});
  const canReveal = reveal !== undefined && viewport > 0 && reveal.row < count;
  const top = (reveal?.row ?? 0) * rowHeight;
  const nearest = Math.min(top, Math.max(offset, top + rowHeight - viewport));
  const bringIntoView = useEffectEvent((): void => {
    // A change of size keeps the row in view only if it still was.
    const isWanted = revealed.current.reveal !== reveal || revealed.current.inView;
    revealed.current.reveal = reveal;
    if (!isWanted || nearest === offset) return;
    moveTo(Math.abs(nearest - offset) > 3 * rowHeight ? top - (viewport - rowHeight) / 2 : nearest);
  });
  useLayoutEffect(() => {
    if (canReveal) bringIntoView();
  }, [canReveal, reveal, viewport]);
  useLayoutEffect(() => {
    revealed.current.inView = nearest === offset;
  });

  const onWheel = useEffectEvent((event: WheelEvent): void => {
    // While rows pour in, the tail would be restored before a native scroll was noticed.
    const leavesTail = atTail && event.deltaY < 0 && travel > 0;
    if ((scale === 1 && !leavesTail) || event.ctrlKey || event.shiftKey) return;
    if (Math.abs(event.deltaX) > Math.abs(event.deltaY)) return;
    event.preventDefault();
    const next = offset + event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : rowHeight);
    setPosition(next);
    onMove?.(next >= travel);
  });
  useEffect(() => {
    const element = scroller.current;
    const listener = (event: WheelEvent): void => onWheel(event);
    element?.addEventListener('wheel', listener, { passive: false });
    return () => element?.removeEventListener('wheel', listener);
  }, []);

  const { first, end } = rangeAt(offset, count, rowHeight, viewport);
  const report = useEffectEvent((range: RowRange): void => onRange?.(range));
  useEffect(() => report({ first, end }), [first, end]);
  const firstInView = Math.round(offset / rowHeight);
  const endInView = Math.min(count, Math.round((offset + viewport) / rowHeight));
  const reportView = useEffectEvent((range: RowRange): void => onView?.(range));
  useLayoutEffect(() => reportView({ first: firstInView, end: endInView }), [firstInView, endInView]);

  const keySteps: Record<string, number> = {
    ArrowUp: -rowHeight,
    ArrowDown: rowHeight,
    PageUp: rowHeight - viewport,
    PageDown: viewport - rowHeight,
    Home: -travel,
    End: travel,
  };

  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-element-interactions -- the keys only scroll
    <div
      ref={scroller}
      role="group"
      tabIndex={0}
      onKeyDown={(event) => {
        const step = keySteps[event.key];
        if (step === undefined) return;
        event.preventDefault();
        moveTo(offset + step);
      }}
      {...rest}
      className={`min-h-0 overflow-y-auto [overflow-anchor:none] ${wide ? 'overflow-x-auto' : 'overflow-x-hidden'} ${className}`}
      onScroll={({ currentTarget }) => {
        if (Math.abs(currentTarget.scrollTop - mirrored.current) < 1) return;
        mirrored.current = currentTarget.scrollTop;
        // A list that has grown taller is scrolled by the browser before `viewport` says so.
        const isAtEnd = currentTarget.scrollTop >= height - currentTarget.clientHeight - 1;
        moveTo(isAtEnd ? travel : currentTarget.scrollTop * scale);
      }}
    >
      <div className="relative overflow-y-clip" style={{ height }}>
        <div
          className={`absolute left-0 ${wide ? 'w-max min-w-full' : 'w-full'}`}
          style={{ top: scrollTop + Math.round(first * rowHeight - offset) }}
        >
          {Array.from({ length: Math.max(0, end - first) }, (_, index) => renderRow(first + index))}
        </div>
      </div>
    </div>
  );
}
