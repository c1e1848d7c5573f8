import { isFailure, type Outcome } from '@inspector/events/row';

export type Tone = 'muted' | 'strong' | 'accent' | 'good' | 'warn' | 'bad' | 'chosen';
/** Plain text, or text with a tone. */
export type Segment = string | [text: string, tone: Tone | undefined];
export type Line = Segment[];

export const SEVERITY_TONES = { error: 'bad', warning: 'warn', info: 'muted' } as const;

export function outcomeTone(outcome: Outcome | undefined): Tone {
  if (isFailure(outcome)) return 'bad';
  return outcome === 'ok' ? 'good' : 'warn';
}

const CONTROLS = /[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu;

/** All text passes through here on its way to the screen, so no escape sequence of a server's reaches the terminal. */
export function printable(text: string): string {
  return text.replaceAll(CONTROLS, (char) => {
    if (char === '\t') return '  ';
    return char === '\n' ? '⏎' : `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`;
  });
}

/** A row of a list. The mark tells the chosen one without colour too. */
export function listed(line: Line, isChosen: boolean, hasFocus: boolean): Line {
  if (!isChosen) return [' ', ...line];
  const [first = '', ...rest] = line;
  return [
    ['›', 'accent'],
    [typeof first === 'string' ? first : first[0], hasFocus ? 'chosen' : 'strong'],
    ...rest,
  ];
}
