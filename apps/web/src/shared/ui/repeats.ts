// One gesture does one thing. The second click of a double click, and a key that is held or pressed twice, would
// repeat a call or land on whatever has taken the first one's place, such as the next question.

import { isEnter, isModEnter } from './keys.ts';
import { createStore, useStore } from './store.ts';

/** The usual limit of a double click. */
const DOUBLE_MS = 500;
const CONTROLS = 'button, a[href], [role=option], [role^=menuitem]';
/** Toggles, and steps such as Next, which are pressed again and again. */
const REPEATABLE = '[data-repeats], [role=switch], [aria-pressed], [aria-expanded]:not([role=combobox])';
const MODIFIERS = new Set(['Control', 'Meta', 'Shift', 'Alt']);

const closest = ({ target }: Event, selector: string): Element | null =>
  target instanceof Element ? target.closest(selector) : null;

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** Enter in a text area is typing unless it submits, and Space is typing anywhere but on a button. */
function acts(event: KeyboardEvent): boolean {
  if (isModEnter(event)) return true;
  if (closest(event, CONTROLS)?.matches(REPEATABLE) ?? closest(event, 'input')?.matches(REPEATABLE))
    return false;
  return isEnter(event)
    ? closest(event, `${CONTROLS}, input, [enterkeyhint], [role=listbox]`) !== null
    : event.key === ' ' && closest(event, CONTROLS) !== null;
}

export function ignoreRepeats(): void {
  let wasRepeatable = false;
  let last: { chord: string; time: number } | undefined;
  let isSecondSpace = false;
  const forget = (): void => {
    last = undefined;
    isSecondSpace = false;
  };
  const onClick = (event: MouseEvent): void => {
    const control = closest(event, CONTROLS);
    // A click that a key makes has the count 0.
    const isRepeat = event.detail === 0 ? isSecondSpace : event.detail > 1;
    isSecondSpace = false;
    if (!isRepeat) wasRepeatable = control?.matches(REPEATABLE) ?? false;
    else if (control && !(wasRepeatable && control.matches(REPEATABLE))) swallow(event);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (MODIFIERS.has(event.key)) return;
    if (!acts(event)) return forget();
    const chord = `${event.key} ${isModEnter(event)}`;
    const isSecond = last?.chord === chord && event.timeStamp - last.time < DOUBLE_MS;
    if (!isSecond && !event.repeat) last = { chord, time: event.timeStamp };
    // Space clicks when it is released.
    if (event.key === ' ') isSecondSpace = event.repeat ? isSecondSpace : isSecond;
    else if (isSecond || event.repeat) swallow(event);
  };
  addEventListener('click', onClick, true);
  addEventListener('keydown', onKeyDown, true);
  addEventListener('pointerdown', forget, true);
  addEventListener('input', forget, true);
}

const justAnswered = createStore(false);

/**
 * For the buttons of a question. They are disabled for a moment after any answer, because a second press is not
 * always counted as a double one, and the next question has its buttons in the same place.
 */
export function useAnswering(): { isPaused: boolean; answer: (give: () => void) => void } {
  return { isPaused: useStore(justAnswered), answer };
}

function answer(give: () => void): void {
  if (justAnswered.get()) return;
  justAnswered.set(true);
  setTimeout(() => justAnswered.set(false), DOUBLE_MS);
  give();
}
