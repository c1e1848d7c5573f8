import { createInterface, type Interface, type Key } from 'node:readline';
import { PassThrough } from 'node:stream';
import type { Line } from './line.ts';

export interface Question {
  label: string;
  text?: string;
  isSecret?: boolean;
  /** Told of each change, and of the first text again after Esc. */
  onChange?: (text: string) => void;
  onEnter?: (text: string) => unknown;
}

/** Stands for a line break, which would end the line that readline edits. */
const BREAK = '\uE00A';
const NOT_EDITS = new Set(['c', 'd', 'z', 'l']);

/** One line being typed, with readline's editing keys. */
export class Prompt {
  readonly question: Question;
  readonly #editor: Interface = createInterface({
    input: new PassThrough(),
    output: new PassThrough().resume(),
    terminal: true,
  });

  constructor(question: Question) {
    this.question = question;
    this.#editor.write((question.text ?? '').replaceAll('\n', BREAK));
  }

  get text(): string {
    return this.#editor.line.replaceAll(BREAK, '\n');
  }

  press(key: Key): void {
    if (key.ctrl && NOT_EDITS.has(key.name ?? '')) return;
    const isBreak = key.name === 'return' || key.name === 'enter';
    this.#editor.write(isBreak ? BREAK : (key.sequence ?? ''), isBreak ? undefined : key);
    this.question.onChange?.(this.text);
  }

  /** With the cursor in view, even among characters that are two columns wide. */
  line(width: number): Line {
    const { label, isSecret } = this.question;
    const { cursor } = this.#editor;
    const text = isSecret ? '•'.repeat(this.text.length) : this.text;
    const space = Math.max(4, width - label.length - 4);
    const before = text.slice(0, cursor);
    const shown = before.slice(/^[ -~]*$/.test(before) ? -space : -Math.floor(space / 2));
    const [under = ' ', ...after] = text.slice(cursor, cursor + width);
    return [[`${label} `, 'accent'], shown, [under, 'chosen'], after.join('')];
  }
}
