// Controls but for tab and line break, characters that reorder or hide text, and halves of surrogate pairs.
const UNSEEN = /(?!\r\n|[\t\n])[\p{Cc}\p{Cs}\u200b\u2028-\u202e\u2066-\u2069\ufeff]/gu;
const CONTROL_PICTURES = 0x24_00;

/** Gives a face to the characters that have none: ␛ for escape, \u202e for a change of direction. */
export function visible(text: string): string {
  return text.replaceAll(UNSEEN, (char) => {
    const code = char.charCodeAt(0);
    if (code < 0x20) return String.fromCodePoint(CONTROL_PICTURES + code);
    return `\\u${code.toString(16).padStart(4, '0')}`;
  });
}

/** For a place that has room for one line. */
export function visibleLine(text: string): string {
  return visible(text).replaceAll(/\r?\n/g, '↵');
}
