import { createStore, useStore } from '../ui/store.ts';
import { isTrue, oneOf, readStored, THIS_TAB, useStored, writeStored } from '../ui/stored.ts';

type Side = 'right' | 'below';

const isSide = oneOf<Side>(['right', 'below']);
const FILL_KEY = `${THIS_TAB}monitor-fills`;
/** In a narrower window the list, the form and the monitor are cramped side by side. */
const wide = matchMedia('(min-width: 1180px)');

const isWide = createStore(wide.matches);
wide.addEventListener('change', () => isWide.set(wide.matches));

/** A wide window and a narrow one each remember their own choice. */
const sideKey = (): string => `dock:${isWide.get() ? 'roomy' : 'narrow'}`;

export function useDock(): { side: Side; fills: boolean } {
  const usual = useStore(isWide) ? 'right' : 'below';
  const side = useStored(sideKey(), isSide) ?? usual;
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
