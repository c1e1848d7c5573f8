import { formatDuration } from '@inspector/display/format';
import { type ReactNode, useEffect, useState } from 'react';

const TICK_MS = 100;

/** A running timer. `since` is in milliseconds since the epoch. */
export function Elapsed({ since }: { since: number }): ReactNode {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), TICK_MS);
    return () => clearInterval(timer);
  }, []);
  return (
    <span role="timer" className="whitespace-nowrap tabular-nums">
      {formatDuration(Math.max(0, now - since))}
    </span>
  );
}
