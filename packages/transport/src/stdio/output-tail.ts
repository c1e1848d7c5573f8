// What a diagnosis keeps of a server's output: its end, and the errors that a long stack trace pushes out of that.

import { stripVTControlCharacters } from 'node:util';

const LAST_LINES = 20;
const LINE_LENGTH = 2000;
const KEPT_ERRORS = 4;
/** An error's message may go on in the next lines. */
const LINES_OF_ERROR = 4;
/** As Node, Python, Java, .NET, Ruby, PHP, Go and Rust begin an uncaught error. */
const ERROR_LINE =
  /(?:Error|Exception|\berror|\bERROR|\bFATAL)(?: \[\w+\]| \(\w+\))?(?::|\)?$)|^panic: |\bpanicked at /;
/** A frame of a stack trace, or the line of source that one quotes. */
const CODE_LINE = /^[\s|]*(?:at|raise|throw|except) /;

interface Line {
  number: number;
  text: string;
}

export class OutputTail {
  readonly #last: Line[] = [];
  readonly #errors: Line[][] = [];
  #count = 0;

  add(whole: string): void {
    const line = { number: this.#count++, text: whole.slice(0, LINE_LENGTH) };
    if (this.#last.push(line) > LAST_LINES) this.#last.shift();
    const plain = stripVTControlCharacters(line.text).trimEnd();
    const latest = this.#errors.at(-1);
    if (ERROR_LINE.test(plain) && !CODE_LINE.test(plain)) {
      if (this.#errors.push([line]) > KEPT_ERRORS) this.#errors.shift();
    } else if (latest && latest.length < LINES_OF_ERROR) latest.push(line);
  }

  #kept(): Line[] {
    return [...new Set([...this.#errors.flat(), ...this.#last])].toSorted((a, b) => a.number - b.number);
  }

  /** With a note in the place of each gap. */
  get lines(): string[] {
    return this.#kept().flatMap(({ number, text }, index, kept) => {
      const gap = number - (kept[index - 1]?.number ?? number - 1) - 1;
      return gap > 0 ? [`[${gap} ${gap === 1 ? 'line' : 'lines'} left out]`, text] : [text];
    });
  }

  get lastError(): string | undefined {
    const line = this.#errors.at(-1)?.[0];
    return (
      line &&
      stripVTControlCharacters(line.text)
        .replace(/^[\s|]+/, '')
        .trimEnd()
    );
  }

  /** From the last error on, without colours. The server outlived any earlier one. */
  get ending(): string {
    const start = this.#errors.at(-1)?.[0]?.number ?? 0;
    const lines = this.#kept().flatMap(({ number, text }) => (number < start ? [] : text));
    return stripVTControlCharacters(lines.join('\n'));
  }
}
