// Decides which words are ours and which are the server's command. Argument parsers cannot: where
// the command ends depends on the mode, on the flags that we know, and on where `--` is.

import { InspectorError } from '@inspector/errors/error';
import { DEFAULT_MODE, MODES } from '../modes/modes.ts';
import { COMMANDS, nameIn } from '../named/commands.ts';
import { namedMode } from '../named/mode.ts';
import { ONLY_FOR_INSPECTOR, UNAVAILABLE } from '../official/options.ts';
import { didYouMean, flagMeantBy } from '@inspector/display/suggest';
import { Flags, takesValue } from './flags.ts';
import { isUrl, optionsOf, SEPARATOR_HINT, type Invocation, type Mode, type NamedOption } from './mode.ts';

const isFlag = (word: string): boolean => word.startsWith('-') && word !== '-';
const modeNamed = (word: string | undefined): Mode | undefined => MODES.find(({ flag }) => word === flag);

export function modeOf(argv: readonly string[]): Mode {
  return namedMode(argv) ?? modeNamed(argv[0]) ?? DEFAULT_MODE;
}

/** Separates `--name=value`, and `-eKEY=VALUE`, from the value that they carry. */
function cut(word: string): [name: string, attached?: string] {
  const match = /^(--[^=]+)=(.*)$/s.exec(word) ?? /^(-e)([A-Z_][A-Z\d_]*=.*)$/s.exec(word);
  return match?.[1] === undefined ? [word] : [match[1], match[2]];
}

/** Two dashes, or what an editor or an IME makes of them. Go programs have long flags with one. */
const LONG_DASH = /^(?:--|(?!-)[\p{Pd}−ー]|-[\p{Pd}−ー])/u;
const TESTS_FILE = /\.(?:ya?ml|json)$/i;

const reservedFlags = (): string[] =>
  MODES.flatMap((mode) => [...optionsOf(mode)].filter(([, { reserved }]) => reserved).map(([name]) => name));

class Splitter {
  readonly #mode: Mode;
  readonly #options: Map<string, NamedOption>;
  readonly #words: readonly string[];
  readonly #values = new Map<string, string[]>();
  #target: string[] = [];
  readonly #files: string[] = [];
  #at: number;

  constructor(argv: readonly string[]) {
    this.#mode = modeOf(argv);
    this.#options = optionsOf(this.#mode);
    this.#words = argv;
    const { command } = this.#mode;
    this.#at = command === undefined ? Number(modeNamed(argv[0]) !== undefined) : argv[1] === command ? 2 : 1;
  }

  split(): Invocation {
    for (let word; (word = this.#words[this.#at++]) !== undefined;) {
      if (word === '--') this.#readAfterSeparator();
      else if (isFlag(word)) this.#readOption(word);
      else if (this.#mode.operands === 'words') this.#target.push(word);
      else if (this.#isFile(word)) this.#files.push(word);
      else this.#readTarget(word);
    }
    if (this.#mode.operands === 'none' && this.#target.length > 0) {
      throw new InspectorError(`${this.#mode.flag} takes no target, but got '${this.#target[0]}'.`);
    }
    const [flags, name] = [new Flags(this.#values), nameIn(this.#words[0])];
    return { mode: this.#mode, flags, name, target: this.#target, files: this.#files };
  }

  #isFile(word: string): boolean {
    if (this.#mode.operands !== 'files-and-target' || this.#target.length > 0) return false;
    return this.#files.length === 0 || (TESTS_FILE.test(word) && !isUrl(word));
  }

  #take(count: number): string[] {
    return this.#words.slice(this.#at, (this.#at += count));
  }

  #readAfterSeparator(): void {
    if (this.#target.length === 0 || this.#mode.operands === 'words')
      this.#target.push(...this.#take(Infinity));
  }

  #readTarget(first: string): void {
    if (this.#target.length > 0) {
      throw new InspectorError(`Unexpected argument '${first}' after the target and Inspector's options.`, {
        hint: SEPARATOR_HINT,
      });
    }
    // A URL has no arguments, so whatever follows it is ours in every mode.
    this.#target = isUrl(first) ? [first] : [first, ...this.#takeArguments()];
  }

  #takeArguments(): string[] {
    const rest = this.#words.slice(this.#at);
    const separator = rest.indexOf('--');
    if (!this.#mode.isOneShot) {
      if (separator === -1) for (const word of rest) this.#refuseMisplaced(cut(word)[0]);
      return this.#take(Infinity).filter((_, index) => index !== separator);
    }
    if (separator !== -1) return this.#take(separator);
    // Ours could not be followed by a package, as that of `npx --yes PACKAGE` is.
    const start = rest[0] === '--yes' && !isFlag(rest[1] ?? '--') ? 1 : 0;
    const end = rest.findIndex((word, index) => index >= start && this.#isOurs(word));
    const taken = this.#take(end === -1 ? Infinity : end);
    for (const word of taken.slice(start))
      if (isFlag(word) || LONG_DASH.test(word)) this.#refuseTypo(cut(word)[0]);
    return taken;
  }

  #refuseMisplaced(name: string): void {
    if (!ONLY_FOR_INSPECTOR.test(name) || !['--web', '--tui'].includes(this.#mode.flag)) return;
    const { message } = this.#options.has(name)
      ? { message: `${name} is an option of Inspector, so it must come before the command.` }
      : this.#unknownOption(name);
    throw new InspectorError(message, { hint: SEPARATOR_HINT });
  }

  /** The server would ignore it, and a check would pass without having run. */
  #refuseTypo(name: string): void {
    const known = [...(LONG_DASH.test(name) ? this.#options.keys() : []), ...reservedFlags()];
    const meant = flagMeantBy(name, known);
    if (meant === undefined) return;
    const message =
      meant === name
        ? this.#unknownOption(name).message
        : `Unknown option '${name}'. Did you mean '${meant}'?`;
    throw new InspectorError(message, { hint: SEPARATOR_HINT });
  }

  #isOurs(word: string): boolean {
    const [name] = cut(word);
    return this.#options.has(name) || UNAVAILABLE.has(name) || modeNamed(name) !== undefined;
  }

  #readOption(word: string): void {
    const [name, attached] = cut(word);
    const option = this.#options.get(name);
    if (!option) throw this.#unknownOption(name);
    const values = this.#values.get(option.flag) ?? [];
    this.#values.set(option.flag, values);
    if (!takesValue(option) && attached !== undefined) throw new InspectorError(`${name} takes no value.`);
    if (!takesValue(option) || (option.optional && attached === undefined)) return;

    const value = attached ?? this.#takeValue(option);
    if (option.choices && !option.choices.includes(value)) {
      throw new InspectorError(`${name} must be one of ${option.choices.join(', ')}, not '${value}'.`, {
        hint: didYouMean(value, option.choices),
      });
    }
    values.push(value);
    while (this.#continues(option)) values.push(...this.#take(1));
  }

  #takeValue({ flag, value, choices }: NamedOption): string {
    const [word] = this.#take(1);
    if (word !== undefined && word !== '--' && !this.#isOurs(word)) return word;
    throw new InspectorError(`${flag} needs a value: ${value ?? choices?.join(', ')}.`);
  }

  #continues({ continues }: NamedOption): boolean {
    const word = this.#words[this.#at];
    if (word === undefined || (this.#target.length === 0 && isUrl(word))) return false;
    return continues?.test(word) ?? false;
  }

  #unknownOption(name: string): InspectorError {
    const [first] = this.#target;
    const { isOneShot, operands, command } = this.#mode;
    const isAfterCommand = isOneShot && operands !== 'words' && first !== undefined && !isUrl(first);
    const separate = isAfterCommand ? SEPARATOR_HINT : undefined;
    if (UNAVAILABLE.has(name)) {
      const hint = [UNAVAILABLE.get(name), separate].filter(Boolean).join(' ');
      return new InspectorError(`${name} is not available in this version of Inspector.`, { hint });
    }
    if (modeNamed(name)) {
      return new InspectorError(`${name} chooses the mode, so it must be the first argument.`, {
        hint: separate,
      });
    }
    const home = (command === undefined ? MODES : COMMANDS).find((mode) => optionsOf(mode).has(name));
    if (home) {
      return new InspectorError(`${name} is an option of ${home.flag}, not of ${this.#mode.flag}.`, {
        hint: separate ?? `Start the command with: inspector ${home.flag}`,
      });
    }
    const usual =
      operands === 'words' ? `Usage: inspector ${this.#mode.flag} ${this.#mode.usage}`.trim() : undefined;
    const known = [...this.#options.keys(), ...(command === undefined ? MODES.map(({ flag }) => flag) : [])];
    return new InspectorError(`Unknown option '${name}'.`, {
      hint: didYouMean(name, known) ?? separate ?? usual ?? 'inspector --help lists the options.',
    });
  }
}

export function splitArguments(argv: readonly string[]): Invocation {
  return new Splitter(argv).split();
}
