// Whatever replaces typed text can be undone, until the text is next changed.

import { useEffect, useMemo } from 'react';
import { createStore, useStore } from './store.ts';
import { readStored, useStored, writeStored } from './stored.ts';

const replaced = createStore<ReadonlyMap<string, { before: unknown; after: unknown } | undefined>>(new Map());
const isAnything = (_value: unknown): _value is unknown => true;
const forget = (key: string): void => replaced.set(new Map(replaced.get()).set(key, undefined));

/** After several replacements in a row, Undo brings back what was there before the first. */
export function replaceStored(key: string, after: unknown): void {
  const current = readStored(key, isAnything);
  const last = replaced.get().get(key);
  const before = last && last.after === current ? last.before : current;
  replaced.set(new Map(replaced.get()).set(key, before === undefined ? undefined : { before, after }));
  writeStored(key, after);
}

export function useUndo(key: string): (() => void) | undefined {
  const last = useStore(replaced).get(key);
  const isUnchanged = useStored(key, isAnything) === last?.after;
  useEffect(() => {
    if (last && !isUnchanged) forget(key);
  }, [key, last, isUnchanged]);
  return useMemo(() => {
    if (!last || !isUnchanged) return undefined;
    return () => {
      forget(key);
      writeStored(key, last.before);
    };
  }, [key, last, isUnchanged]);
}
