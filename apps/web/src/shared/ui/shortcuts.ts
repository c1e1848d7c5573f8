import { useEffect, useEffectEvent } from 'react';
import { ALT_KEY, isComposing, MOD_KEY } from './keys.ts';

interface Shortcut {
  label: string;
  keys: readonly string[];
  matches: (event: KeyboardEvent) => boolean;
}

const withMod =
  (key: string): Shortcut['matches'] =>
  (event) =>
    (event.ctrlKey || event.metaKey) && !event.altKey && !event.shiftKey && event.key.toLowerCase() === key;

/** By the key's place, since Option changes the letter. With Ctrl it is AltGr, which types one. */
const withAlt =
  (code: string): Shortcut['matches'] =>
  (event) =>
    event.altKey && !event.ctrlKey && !event.metaKey && event.code === code;

const whileNotTyping =
  (key: string): Shortcut['matches'] =>
  ({ key: pressed, metaKey, target }) =>
    pressed === key &&
    !metaKey &&
    !(
      target instanceof Element &&
      target.closest('input:not([type=radio], [type=checkbox]), textarea, select, [contenteditable]')
    );

export const SHORTCUTS = {
  run: { label: 'Run', keys: [MOD_KEY, 'Enter'], matches: withMod('enter') },
  cancel: { label: 'Cancel the pending request', keys: [MOD_KEY, '.'], matches: withMod('.') },
  restart: { label: 'Restart the server', keys: [ALT_KEY, 'R'], matches: withAlt('KeyR') },
  palette: { label: 'Go to anything', keys: [MOD_KEY, 'K'], matches: withMod('k') },
  saveTest: { label: 'Save the result as a test', keys: [ALT_KEY, 'S'], matches: withAlt('KeyS') },
  saveFile: { label: 'Save the tests file', keys: [MOD_KEY, 'S'], matches: withMod('s') },
  filter: { label: 'Filter the list', keys: ['/'], matches: whileNotTyping('/') },
  monitor: {
    label: 'Maximise or shrink the monitor',
    keys: [ALT_KEY, 'M'],
    matches: withAlt('KeyM'),
  },
  help: { label: 'List the shortcuts', keys: ['?'], matches: whileNotTyping('?') },
} satisfies Record<string, Shortcut>;

type ShortcutName = keyof typeof SHORTCUTS;

const handlers = new Map<string, () => void>();

addEventListener('keydown', (event) => {
  // A browser's autofill sends key events that have no key.
  if (!event.key || event.defaultPrevented || isComposing(event) || document.querySelector('dialog[open]'))
    return;
  const [name = ''] = Object.entries(SHORTCUTS).find(([, { matches }]) => matches(event)) ?? [];
  const handler = handlers.get(name);
  if (!handler) return;
  event.preventDefault();
  if (!event.repeat) handler();
});

/** Gives a shortcut its meaning for as long as the component is on screen. */
export function useShortcut(name: ShortcutName, action: () => void): void {
  const latest = useEffectEvent(action);
  useEffect(() => {
    handlers.set(name, () => latest());
    return () => void handlers.delete(name);
  }, [name]);
}

/** What the shortcut would do now, if anything. */
export const handlerOf = (name: ShortcutName): (() => void) | undefined => handlers.get(name);
