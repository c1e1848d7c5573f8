// Unset, null and empty all leave a control blank, so each has its own words and its own border.

import { plainLabel } from '@inspector/schema/control';
import { defaultOf } from '@inspector/schema/describe';
import { noteOf, type Slot } from '@inspector/schema/slot';

const EMPTY_WORDS: Record<string, string> = {
  '""': 'empty string',
  '[]': 'empty array',
  '{}': 'empty object',
};

export const clipped = (text: string, length: number): string =>
  text.length > length ? `${text.slice(0, length)}…` : text;

export function stateOf(slot: Slot): 'unset' | 'null' | 'broken' | 'set' {
  if (noteOf(slot)?.broken) return 'broken';
  return slot.text === undefined ? 'unset' : slot.text === 'null' ? 'null' : 'set';
}

export function unsetText({ field }: Slot): string {
  const preset = defaultOf(field);
  return preset === undefined ? 'not set' : `not set · default ${clipped(plainLabel(preset), 60)}`;
}

/** What a control says while it has nothing to show. */
export function placeholderOf(slot: Slot): string | undefined {
  const { text } = slot;
  return text === undefined ? unsetText(slot) : text === 'null' ? text : EMPTY_WORDS[text];
}
