// A jump often removes the control that made it, and the keyboard would start again from the top of the page.

import { useEffect, useRef } from 'react';
import type { Selection } from '../shared/navigation/selection.ts';

const LIST = '[role=listbox], [role=grid]';

// A page that has only loaded is read from its top.
let hasHadFocus = false;
addEventListener('focusin', () => (hasHadFocus = true), { once: true });

/** Focuses the panel's own list. Until that has loaded, the panel holds the focus. */
function land(panel: HTMLElement): void {
  const enter = (): void => {
    const lists = [...panel.querySelectorAll<HTMLElement>(LIST)];
    lists.find((list) => list.closest('[role=tabpanel]') === panel)?.focus();
  };
  const observer = new MutationObserver(enter);
  observer.observe(panel, { childList: true, subtree: true });
  panel.addEventListener('blur', () => observer.disconnect(), { once: true });
  panel.focus();
  enter();
}

/** Where a change of the selection leaves nothing focused, gives the focus to the place that it led to. */
export function useFocusAfterJump(selection: Selection): void {
  const last = useRef(selection);
  useEffect(() => {
    const before = last.current;
    last.current = selection;
    if (document.activeElement !== document.body || !hasHadFocus) return;
    const isInMonitor = (['server', 'tab', 'view', 'item', 'run'] as const).every(
      (key) => selection[key] === before[key],
    );
    const panels = [...document.querySelectorAll<HTMLElement>('[role=tabpanel]')];
    const monitor = panels.find((panel) => panel.querySelector(':scope > [data-monitor]'));
    // A tab with views has a panel inside its own.
    const panel = (isInMonitor && monitor) || panels.findLast((each) => !monitor?.contains(each));
    if (panel) land(panel);
  }, [selection]);
}
