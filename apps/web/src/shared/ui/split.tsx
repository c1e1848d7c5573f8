// Flexbox keeps the panes within their limits, so nothing is measured until the divider is moved.

import { isRecord } from '@inspector/json/text';
import { type CSSProperties, type ReactNode, useId, useMemo, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { Divider, type Position } from './divider.tsx';
import { readStored, writeStored } from './stored.ts';

/** A number is in pixels. */
type Size = number | `${number}%`;

interface FirstSizing {
  defaultSize?: Size;
  minSize?: number;
  maxSize?: Size;
  /** Without it, a pane that was resized keeps its share of a window that changes. */
  groupResizeBehavior?: 'preserve-pixel-size';
}

interface SplitProps {
  /** The sizes are remembered under this name. */
  id: string;
  /** The accessible name of the divider. */
  label: string;
  orientation?: 'horizontal' | 'vertical';
  first?: FirstSizing;
  second?: { defaultSize?: `${number}%`; minSize?: number };
  /** Without the second, the first fills the space and keeps its state. */
  children: [ReactNode, ReactNode];
}

/** The first pane's percentage is under `ID-first`. */
type Layout = Partial<Record<string, number>>;

const isLayout = (value: unknown): value is Layout =>
  isRecord(value) && Object.values(value).every((size) => typeof size === 'number');

const PANE = 'flex min-h-0 min-w-0 flex-col overflow-auto';

/** Two panes, each a column, with a divider between them. Fills its parent. */
export function Split(props: SplitProps): ReactNode {
  const { id, label, orientation = 'horizontal', first = {}, second = {}, children } = props;
  // The id changes with the orientation, and the panes must keep their state through that.
  const stored = useMemo(() => readStored(`layout:${id}`, isLayout), [id]);
  const [layouts, setLayouts] = useState<Partial<Record<string, Layout>>>({});
  const layout = layouts[id] ?? stored;
  const [dragged, setDragged] = useState<number>();
  const pane = useRef<HTMLDivElement>(null);
  const paneId = useId();
  const hasBoth = Boolean(children[1]);
  const isAcross = orientation === 'horizontal';

  const percent = layout?.[`${id}-first`];
  const flexBasis =
    dragged ??
    (first.groupResizeBehavior && layout?.pixels) ??
    (percent === undefined ? first.defaultSize : `${percent}%`) ??
    `calc(100% - ${second.defaultSize ?? '50%'})`;
  const leastOfBoth = (first.minSize ?? 0) + (second.minSize ?? 0) + 1;
  function limits({ minSize = 0, maxSize }: FirstSizing): CSSProperties {
    // Where both cannot have their least, they share what there is.
    const least = `min(${minSize}px, ${(100 * minSize) / leastOfBoth}%)`;
    return isAcross ? { minWidth: least, maxWidth: maxSize } : { minHeight: least, maxHeight: maxSize };
  }
  function keep(position?: Position): void {
    const kept = position ? { [`${id}-first`]: position.percent, pixels: position.pixels } : {};
    setDragged(undefined);
    setLayouts((others) => ({ ...others, [id]: kept }));
    writeStored(`layout:${id}`, kept);
  }

  return (
    <div className={`flex size-full min-h-0 flex-1 overflow-hidden ${isAcross ? '' : 'flex-col'}`}>
      <div
        ref={pane}
        id={paneId}
        className={PANE}
        style={hasBoth ? { flexBasis, ...limits(first) } : { flexBasis: '100%' }}
      >
        {children[0]}
      </div>
      {hasBoth && (
        <>
          <Divider
            label={label}
            isAcross={isAcross}
            pane={pane}
            paneId={paneId}
            resize={(pixels) => flushSync(() => setDragged(Math.max(0, pixels)))}
            onMoved={keep}
            onReset={() => keep()}
          />
          <div className={`${PANE} flex-1`} style={limits(second)}>
            {children[1]}
          </div>
        </>
      )}
    </div>
  );
}
