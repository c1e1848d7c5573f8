import { useSyncExternalStore } from 'react';
import { isTrue, oneOf, readStored, THIS_TAB, useStored, writeStored } from '../ui/stored.ts';

type Side = 'right' | 'below';

const isSide = oneOf<Side>(['right', 'below']);
const FILL_KEY = `${THIS_TAB}monitor-fills`;
/** In a narrower window the list, the form and the monitor are cramped side by side. */
const wide = matchMedia('(min-width: 1180px)');

function onWidthChange(listener: () => void): () => void {
  wide.addEventListener('change', listener);
  return () => wide.removeEventListener('change', listener);
}

/** A wide window and a narrow one each remember their own choice. */
const sideKey = (): string => `dock:${wide.matches ? 'roomy' : 'narrow'}`;

export function useDock(): { side: Side; fills: boolean } {
  const key = useSyncExternalStore(onWidthChange, sideKey);
  const side = useStored(key, isSide) ?? (wide.matches ? 'right' : 'below');
  return { side, fills: useStored(FILL_KEY, isTrue) ?? false };
}

export function unfillMonitor(): void {
  writeStored(FILL_KEY, undefined);
}

export function toggleFill(): void {
  writeStored(FILL_KEY, readStored(FILL_KEY, isTrue) ? undefined : true);
}

export function dockMonitor(side: Side): void {
  writeStored(sideKey(), side);
  unfillMonitor();
}
