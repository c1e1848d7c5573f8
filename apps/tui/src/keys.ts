import type { Key } from 'node:readline';

/** One table gives a key its action, its place in the footer, and its line of help. */
export interface Binding {
  keys: string[];
  does: string;
  act: () => unknown;
  /** Left out of the footer. */
  isMinor?: boolean;
  /** It sends something, so a key that is held or pressed twice counts once. */
  isOnce?: boolean;
}

export type Bindings = (Binding | false | undefined)[];

const NAMES = new Map(
  Object.entries({
    up: '↑',
    down: '↓',
    left: '←',
    right: '→',
    return: 'Enter',
    enter: 'Enter',
    escape: 'Esc',
    space: 'Space',
    pageup: 'PgUp',
    pagedown: 'PgDn',
    home: 'Home',
    end: 'End',
    delete: 'Del',
    tab: 'Tab',
  }),
);

export function keyName({ name = '', sequence = '', ctrl, shift }: Key): string {
  if (ctrl) return `Ctrl-${name.toUpperCase()}`;
  if (name === 'tab' && shift) return 'Shift-Tab';
  // An input method types full-width letters.
  return NAMES.get(name) ?? sequence.normalize('NFKC');
}

export const bind = (keys: string, does: string, act: Binding['act']): Binding => ({
  keys: keys.split(' '),
  does,
  act,
});

export const minor = (keys: string, does: string, act: Binding['act']): Binding => ({
  ...bind(keys, does, act),
  isMinor: true,
});

export const once = (binding: Binding): Binding => ({ ...binding, isOnce: true });

export function moveKeys(verb: string, page: number, move: (by: number) => void): Binding[] {
  return [
    minor('↓ j', `${verb} down`, () => move(1)),
    minor('↑ k', `${verb} up`, () => move(-1)),
    minor('PgDn Ctrl-F Ctrl-D', 'a page down', () => move(page)),
    minor('PgUp Ctrl-B Ctrl-U', 'a page up', () => move(-page)),
    minor('Home g', 'to the start', () => move(-Infinity)),
    minor('End G', 'to the end', () => move(Infinity)),
  ];
}
