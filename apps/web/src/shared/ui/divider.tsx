import {
  type KeyboardEvent,
  type PointerEvent,
  type ReactNode,
  type RefObject,
  useEffect,
  useRef,
  useState,
} from 'react';

/** The size of the pane before a divider. */
export interface Position {
  pixels: number;
  /** Of both panes. */
  percent: number;
}

interface DividerProps {
  label: string;
  /** Whether the panes are side by side. */
  isAcross: boolean;
  pane: RefObject<HTMLElement | null>;
  paneId: string;
  /** Gives the pane this size, or the nearest that its limits allow, before it returns. */
  resize: (pixels: number) => void;
  onMoved: (position: Position) => void;
  onReset: () => void;
}

/** In percent. */
const STEPS: Record<string, number> = { Home: -100, End: 100 };
const STEPS_ACROSS: Record<string, number> = { ...STEPS, ArrowLeft: -5, ArrowRight: 5 };
const STEPS_DOWN: Record<string, number> = { ...STEPS, ArrowUp: -5, ArrowDown: 5 };

function measure(pane: HTMLElement | null, isAcross: boolean): Position & { total: number } {
  const side = isAcross ? 'width' : 'height';
  const pixels = pane?.getBoundingClientRect()[side] ?? 0;
  const total = pane?.parentElement?.getBoundingClientRect()[side] || 1;
  return { pixels, total, percent: (100 * pixels) / total };
}

/** A line that the pointer or the arrow keys move, and that a double click puts back. */
export function Divider(props: DividerProps): ReactNode {
  const { label, isAcross, pane, paneId, resize, onMoved, onReset } = props;
  const [percent, setPercent] = useState(50);
  /** While it is dragged: where the pointer would be for a pane of no size. */
  const drag = useRef<{ origin: number; hasMoved: boolean }>(undefined);
  useEffect(() => {
    const observer = new ResizeObserver(() => setPercent(measure(pane.current, isAcross).percent));
    for (const element of [pane.current, pane.current?.parentElement]) if (element) observer.observe(element);
    return () => observer.disconnect();
  }, [pane, isAcross]);
  const placeOf = (event: PointerEvent): number => (isAcross ? event.clientX : event.clientY);

  function onKeyDown(event: KeyboardEvent): void {
    const step = (isAcross ? STEPS_ACROSS : STEPS_DOWN)[event.key];
    if (step === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    const { pixels, total } = measure(pane.current, isAcross);
    resize(pixels + (total * step) / 100);
    onMoved(measure(pane.current, isAcross));
  }

  return (
    <div
      role="separator"
      tabIndex={0}
      aria-label={label}
      aria-controls={paneId}
      aria-orientation={isAcross ? 'vertical' : 'horizontal'}
      aria-valuenow={Math.round(percent)}
      className={`relative z-10 shrink-0 touch-none bg-line outline-none select-none before:absolute hover:bg-accent focus-visible:bg-accent focus-visible:ring-1 focus-visible:ring-accent active:bg-accent ${isAcross ? 'w-px cursor-col-resize before:-inset-x-1 before:inset-y-0' : 'h-px cursor-row-resize before:inset-x-0 before:-inset-y-1'}`}
      onKeyDown={onKeyDown}
      onDoubleClick={onReset}
      onPointerDown={(event) => {
        if (event.button !== 0) return;
        // An app's frame would otherwise take the pointer's events.
        event.currentTarget.setPointerCapture(event.pointerId);
        drag.current = { origin: placeOf(event) - measure(pane.current, isAcross).pixels, hasMoved: false };
      }}
      onPointerMove={(event) => {
        if (!drag.current) return;
        drag.current.hasMoved = true;
        resize(placeOf(event) - drag.current.origin);
      }}
      onLostPointerCapture={() => {
        if (drag.current?.hasMoved) onMoved(measure(pane.current, isAcross));
        drag.current = undefined;
      }}
    />
  );
}
