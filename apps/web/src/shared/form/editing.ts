import type { Draft } from '@inspector/schema/draft';
import type { Slot } from '@inspector/schema/slot';
import { createContext, useCallback, useLayoutEffect, useRef, useState } from 'react';
import { flushSync } from 'react-dom';

/**
 * Applies a change to the latest draft, so that a row need not be drawn again when another one changes.
 * A change that `discards` what was entered can be undone until the next one.
 */
export type Edit = (change: (draft: Draft) => Draft, options?: { discards: boolean }) => void;

export const EditContext = createContext<Edit>(() => {
  throw new Error('A field was edited outside a form');
});

/** Present around a form whose texts have one line. Enter in one of them calls it. */
export const SubmitContext = createContext<(() => void) | undefined>(undefined);

/** Present around a form whose fields may follow earlier results. `fill` sets the field's value. */
export const FollowContext = createContext<((slot: Slot, fill: (text: string) => void) => void) | undefined>(
  undefined,
);

export function useEdit(draft: Draft, onChange: (draft: Draft) => void): { edit: Edit; undo?: () => void } {
  const [discarded, setDiscarded] = useState<{ before: Draft; after: string }>();
  const latest = useRef({ draft, onChange });
  useLayoutEffect(() => {
    latest.current = { draft, onChange };
  });
  const edit = useCallback<Edit>((change, options) => {
    const before = latest.current.draft;
    const next = change(before);
    if (next === before) return;
    const isLoss = options?.discards && before.text !== '{}' && before.text !== next.text;
    setDiscarded(isLoss ? { before, after: next.text } : undefined);
    latest.current.draft = next;
    latest.current.onChange(next);
  }, []);
  return { edit, undo: discarded?.after === draft.text ? () => edit(() => discarded.before) : undefined };
}

const ENTRY = 'textarea, select, input[type="text"], [contenteditable="true"], [data-loading]';

/** Makes a change that adds or removes controls, and then focuses the first control of the place that `find` gives. */
export function changeAndFocus(change: () => void, find: () => Element | null | undefined): void {
  flushSync(change);
  focusIn(find());
}

export function focusIn(place: Element | null | undefined): void {
  const entry = place?.querySelector<HTMLElement>(ENTRY);
  const button = place?.querySelector<HTMLElement>('[data-main-action]') ?? place?.querySelector('button');
  (entry ?? button)?.focus();
}
