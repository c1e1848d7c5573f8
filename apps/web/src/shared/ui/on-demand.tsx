import { useEffect, type ComponentType, type ReactNode } from 'react';
import { createStore, useStore } from './store.ts';
import { showError } from './toast.tsx';

/** False while the backend is away, when an import would fail, which some browsers remember. */
export const canPreload = createStore(true);

/**
 * A component that is left out of the first screen's script. Unlike `lazy` it never suspends, so React does
 * not hold it back for 300 ms, and after `preload` it is there at once.
 */
export function onDemand<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): ComponentType<Props> & { preload: () => void } {
  const loaded = createStore<ComponentType<Props> | undefined>(undefined);
  const fetchOnce = (): void => void (loaded.get() ?? load().then(loaded.set, showError));
  const preload = (): void => {
    if (canPreload.get()) fetchOnce();
  };
  function OnDemand(props: Props): ReactNode {
    const Loaded = useStore(loaded);
    useEffect(fetchOnce, []);
    return Loaded && <Loaded {...props} />;
  }
  return Object.assign(OnDemand, { preload });
}
