// A command line as text, and its words. No shell ever runs it, and shell lexers eat the
// backslashes of Windows paths, so a backslash escapes only what could not be meant otherwise.

import { InspectorError } from '@inspector/errors/error';

export type Platform = 'windows' | 'posix';

/** A line that cannot be read as one command. The message is for the user. */
export class CommandLineError extends InspectorError {}

/** White space and continued lines. A no-break space comes with text copied from a web page. */
const GAP = /(?:[ \t\r\n\u00a0]|[\\^`]\r?\n)*/y;
const WORD_END = /[ \t\r\n\u00a0]|$/y;
const OPERATOR = /(?:&&|\|\|?|;|&|<|\d?>>?(?:&\d)?)(?=\s|$)/y;
const POSIX_ESCAPE = /\\[ \t"'\\$`&|;<>()*?#!{}[\]]/y;
const QUOTED_POSIX_ESCAPE = /\\["\\$`]/y;
/** `C:\Program Files\nodejs\node.exe`, pasted without quotes. */
const WINDOWS_PROGRAM = /^[a-z]:\\(?:(?! [-.])[^:"\n])*?\.(?:exe|cmd|bat)(?=\s|$)/i;
/** PowerShell takes the curly ones for quotes too. */
const SINGLE_QUOTES = /['‘’‚‛]/g;

class Lexer {
  readonly #text: string;
  readonly #windows: boolean;
  #at = 0;

  constructor(text: string, platform: Platform) {
    this.#text = text;
    this.#windows = platform === 'windows';
  }

  words(): string[] {
    const program = this.#windows ? WINDOWS_PROGRAM.exec(this.#text)?.[0] : undefined;
    const words = program === undefined ? [] : [program];
    this.#at = program?.length ?? 0;
    for (this.#take(GAP); this.#at < this.#text.length; this.#take(GAP)) {
      const operator = this.#take(OPERATOR);
      if (operator !== undefined) {
        throw new CommandLineError(
          `No shell runs this line, so ${operator} does not work in it. Give one command, and set its folder and variables in the settings.`,
        );
      }
      words.push(this.#word());
    }
    return words;
  }

  #take(pattern: RegExp): string | undefined {
    pattern.lastIndex = this.#at;
    const found = pattern.exec(this.#text)?.[0];
    this.#at += found?.length ?? 0;
    return found;
  }

  #next(quote: string): string {
    const char = this.#text[this.#at++];
    if (char === undefined) throw new CommandLineError(`A ${quote} is never closed.`);
    return char;
  }

  #word(): string {
    let word = '';
    while (this.#take(WORD_END) === undefined) {
      // On Windows an apostrophe inside a word is part of a name, as in C:\Users\O'Brien.
      const opensSingle = !this.#windows || word === '' || word.endsWith('=');
      if (this.#take(/"/y)) word += this.#windows ? this.#windowsQuoted() : this.#posixQuoted();
      else if (opensSingle && this.#take(/'/y)) word += this.#singleQuoted();
      else if (this.#take(/\\\r?\n/y) === undefined) word += this.#unquoted();
    }
    return word;
  }

  #unquoted(): string {
    return (this.#windows ? undefined : this.#take(POSIX_ESCAPE)?.[1]) ?? this.#next('word');
  }

  #singleQuoted(): string {
    let text = '';
    for (;;) {
      const doubled = this.#windows ? this.#take(/(['‘’‚‛])\1/y)?.[0] : undefined;
      if (doubled === undefined && this.#take(/'/y)) return text;
      text += doubled ?? this.#next("'");
    }
  }

  #posixQuoted(): string {
    let text = '';
    while (!this.#take(/"/y)) text += this.#take(QUOTED_POSIX_ESCAPE)?.[1] ?? this.#next('"');
    return text;
  }

  #windowsQuoted(): string {
    let text = '';
    for (let inner = false; ;) {
      // `"C:\dir\"` ends in a backslash, while `"{\"a\": 1}"` holds quotes.
      if (this.#take(inner ? /\\"/y : /\\"(?=\S)/y)) [text, inner] = [`${text}"`, !inner];
      else if (this.#take(/""/y)) text += '"';
      else if (this.#take(/"/y)) return text;
      else text += this.#next('"');
    }
  }
}

export function splitCommand(text: string, platform: Platform): string[] {
  // A Japanese keyboard puts a full-width space after the command. In a file's name it is a letter.
  return new Lexer(text.replace(/^\s+/, '').replace(/^(\w+)\u3000/, '$1 '), platform).words();
}

function quotePosix(word: string): string {
  return /^[\p{L}\p{N}_@%+=:,./-]+$/u.test(word) ? word : `'${word.replaceAll("'", String.raw`'\''`)}'`;
}

/** Double quotes where cmd and PowerShell agree on them; otherwise PowerShell's literal quotes. */
function quoteWindows(word: string): string {
  if (/^[\p{L}\p{N}_+=:./\\-]*[\p{L}\p{N}_+=:./-]$/u.test(word)) return word;
  if (/[$`%!“”„\r\n]|\\(?:"|$)/.test(word)) return `'${word.replaceAll(SINGLE_QUOTES, '$&$&')}'`;
  return `"${word.replaceAll('"', '""')}"`;
}

export function quoteWord(word: string, platform: Platform): string {
  return platform === 'windows' ? quoteWindows(word) : quotePosix(word);
}
