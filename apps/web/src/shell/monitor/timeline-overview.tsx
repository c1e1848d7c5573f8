import { type Lane, LANES, type Timeline, type TimeRange } from '@inspector/events/timeline';
import { type KeyboardEvent, type PointerEvent, type ReactNode, useState, type WheelEvent } from 'react';
import { axisTicks, percent, shareOf, timeAt, within, zoomed } from './timeline-scale.ts';

const LOOKS: Record<Lane, { label: string; style: string }> = {
  requests: { label: 'Requests', style: 'h-7 fill-accent' },
  errors: { label: 'Errors', style: 'h-4 fill-bad' },
  stderr: { label: 'stderr', style: 'h-4 fill-warn' },
  restarts: { label: 'Starts and exits', style: 'h-4 fill-ink' },
};
const LEAST_DRAG = 0.004;

function LaneChart({ lane, counts }: { lane: Lane; counts: number[] }): ReactNode {
  const most = lane === 'requests' ? Math.max(...counts) : 0;
  const bars = counts.flatMap((count, at) =>
    count === 0 ? [] : `M${at} 10h0.8v-${most ? 2 + (7 * count) / most : 7}h-0.8z`,
  );
  const total = counts.reduce((sum, count) => sum + count, 0);
  return (
    <svg
      role="img"
      aria-label={`${LOOKS[lane].label}: ${total}`}
      viewBox={`0 0 ${counts.length} 10`}
      preserveAspectRatio="none"
      className={`block w-full ${LOOKS[lane].style}`}
    >
      <path d={bars.join('')} />
    </svg>
  );
}

function shareAt({ clientX, currentTarget }: PointerEvent | WheelEvent): number {
  const { left, width } = currentTarget.getBoundingClientRect();
  return Math.max(0, Math.min(1, (clientX - left) / width));
}

interface OverviewProps {
  timeline: Timeline;
  /** The latest choice, which `timeline` may not have caught up with. */
  chosen: TimeRange | undefined;
  onChoose: (range: TimeRange | undefined) => void;
}

/** The axis and the marks over the waterfall. A drag, the wheel or the keys choose a range. */
export function Overview({
  timeline: { whole, range, lanes },
  chosen = whole,
  onChoose,
}: OverviewProps): ReactNode {
  const [drag, setDrag] = useState<[number, number]>();
  const length = chosen.to - chosen.from;
  const pan = (share: number): void => onChoose(within(whole, chosen.from + share * length, length));
  const endDrag = (): void => {
    setDrag(undefined);
    if (!drag || Math.abs(drag[0] - drag[1]) < LEAST_DRAG) return;
    const from = timeAt(range, Math.min(...drag));
    onChoose(within(whole, from, timeAt(range, Math.max(...drag)) - from));
  };
  const onWheel = (event: WheelEvent): void => {
    if (Math.abs(event.deltaX) > Math.abs(event.deltaY)) pan(event.deltaX / 500);
    else onChoose(zoomed(whole, chosen, 2 ** (event.deltaY / 300), shareAt(event)));
  };
  const keys: Record<string, () => void> = {
    '+': () => onChoose(zoomed(whole, chosen, 0.5)),
    '-': () => onChoose(zoomed(whole, chosen, 2)),
    ArrowLeft: () => pan(-0.25),
    ArrowRight: () => pan(0.25),
    Escape: () => onChoose(undefined),
  };
  const onKeyDown = ({ key }: KeyboardEvent): void => keys[key]?.();
  return (
    <div className="flex shrink-0 border-b pr-18 pb-1 pl-3 text-xs text-muted">
      <div aria-hidden className="w-[36%] shrink-0 pt-5">
        {LANES.map((lane) => (
          <p key={lane} className={`flex items-end ${LOOKS[lane].style}`}>
            {LOOKS[lane].label}
          </p>
        ))}
      </div>
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-element-interactions -- an application handles its own input */}
      <div
        role="application"
        aria-label="Time range: drag to choose, + and - to zoom, arrows to move"
        tabIndex={0}
        className="relative min-w-0 flex-1 cursor-crosshair touch-none pt-5 select-none"
        onPointerDown={(event) => {
          event.currentTarget.setPointerCapture(event.pointerId);
          setDrag([shareAt(event), shareAt(event)]);
        }}
        onPointerMove={(event) => drag && setDrag([drag[0], shareAt(event)])}
        onPointerUp={endDrag}
        onWheel={onWheel}
        onKeyDown={onKeyDown}
      >
        {axisTicks(range, whole.from).map(({ time, label }) => (
          <span
            key={label}
            className="absolute inset-y-0 border-l pt-0.5 pl-1 whitespace-nowrap tabular-nums"
            style={{ left: percent(shareOf(range, time)) }}
          >
            {label}
          </span>
        ))}
        {LANES.map((lane) => (
          <LaneChart key={lane} lane={lane} counts={lanes[lane]} />
        ))}
        {drag && (
          <div
            className="absolute inset-y-0 bg-accent/20"
            style={{ left: percent(Math.min(...drag)), width: percent(Math.abs(drag[0] - drag[1])) }}
          />
        )}
      </div>
    </div>
  );
}
