import Anser from 'anser';
import type { ReactNode } from 'react';
import { Marked } from './marked.tsx';

/** Every escape but those that set colours and styles, which the library would swallow. */
const OTHER_ESCAPE = /\u001B(?!\[[\d;]*m)/g;

/** A terminal's colours, in those of the theme, which are legible in light and dark. */
const COLOURS: Record<string, string> = {
  red: 'text-bad',
  green: 'text-good',
  yellow: 'text-warn',
  blue: 'text-accent',
  magenta: 'text-accent',
  cyan: 'text-accent',
  black: 'text-muted',
};

function classOf({ fg, decorations }: Anser.AnserJsonEntry): string {
  const name = /[a-z]+$/.exec(fg)?.[0] ?? '';
  const colour = COLOURS[name] ?? (decorations.includes('dim') ? 'text-muted' : '');
  return decorations.includes('bold') ? `${colour} font-bold` : colour;
}

export function AnsiColours({ text, pattern }: { text: string; pattern?: RegExp }): ReactNode {
  return Anser.ansiToJson(text.replaceAll(OTHER_ESCAPE, '␛'), { use_classes: true, remove_empty: true }).map(
    (piece, index) => (
      <span key={index} className={classOf(piece)}>
        <Marked text={piece.content} pattern={pattern} />
      </span>
    ),
  );
}
