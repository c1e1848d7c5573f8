import { flushSync } from 'react-dom';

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
