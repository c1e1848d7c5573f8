import type { KeyboardEvent as ReactKeyboardEvent } from 'react';

type AnyKeyEvent = KeyboardEvent | ReactKeyboardEvent;

const IME_KEY_CODE = 229;
const IS_APPLE = /Mac|iPhone|iPad/.test(navigator.userAgent);

export const MOD_KEY = IS_APPLE ? '⌘' : 'Ctrl';
export const ALT_KEY = IS_APPLE ? '⌥' : 'Alt';

/** The key belongs to an input method. */
export function isComposing(event: AnyKeyEvent): boolean {
  const native = 'nativeEvent' in event ? event.nativeEvent : event;
  // Safari ends the composition before it sends the Enter that confirmed it; only the key code tells.
  return native.isComposing || native.keyCode === IME_KEY_CODE;
}

/** Enter, with or without modifiers, unless it confirms a composition. */
export function isEnter(event: AnyKeyEvent): boolean {
  return event.key === 'Enter' && !isComposing(event);
}

/** Ctrl+Enter or ⌘+Enter. */
export function isModEnter(event: AnyKeyEvent): boolean {
  return isEnter(event) && (event.ctrlKey || event.metaKey);
}
