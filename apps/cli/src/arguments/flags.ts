import { InspectorError } from '@inspector/errors/error';
import { MAX_TIMEOUT_MS } from '@inspector/config/validate';

export interface Option {
  help: string;
  short?: string;
  /** A second long name. */
  alias?: string;
  /** The name of its value. A switch has neither this nor `choices`. */
  value?: string;
  choices?: readonly string[];
  /** Values to complete, where others are allowed too. */
  suggestions?: readonly string[];
  /** The value may be left out, and so can only follow `=`. */
  optional?: true;
  /** It may be given several times, and each value counts. */
  repeats?: true;
  /** Further words of this form are further values. */
  continues?: RegExp;
  /** No server is likely to have it. So in another one-shot mode, or with one dash, it is refused and not passed on. */
  reserved?: true;
}

/** Each file that declares option groups adds them here, so that a mistyped flag does not compile. */
export interface OptionGroups {}

type Table = OptionGroups[keyof OptionGroups]['options'];
type FlagIn<T> = T extends unknown ? keyof T : never;
type ValueIn<T, F> = T extends unknown
  ? F extends keyof T
    ? T[F] extends { choices: readonly (infer Choice)[] }
      ? Choice
      : string
    : never
  : never;

export type Flag = FlagIn<Table>;
export type ValueOf<F extends Flag> = ValueIn<Table, F>;

export const takesValue = (option: Option): boolean =>
  option.value !== undefined || option.choices !== undefined;

const MAX_PORT = 65_535;

export function portNumber(name: string, text: string | undefined): number | undefined {
  if (text === undefined) return undefined;
  if (/^\d+$/.test(text) && Number(text) <= MAX_PORT) return Number(text);
  throw new InspectorError(`${name} must be a whole number from 0 to ${MAX_PORT}, not '${text}'.`);
}

/** The options that were given. Of one that takes a single value, the last counts. */
export class Flags {
  readonly #values: ReadonlyMap<string, string[]>;

  constructor(values: ReadonlyMap<string, string[]>) {
    this.#values = values;
  }

  get names(): string[] {
    return [...this.#values.keys()];
  }

  has(flag: Flag): boolean {
    return this.#values.has(flag);
  }

  all(flag: Flag): string[] {
    return this.#values.get(flag) ?? [];
  }

  get<F extends Flag>(flag: F): ValueOf<F> | undefined;
  get(flag: Flag): string | undefined {
    return this.all(flag).at(-1);
  }

  only(...kept: Flag[]): Flags {
    return new Flags(new Map(kept.filter((flag) => this.has(flag)).map((flag) => [flag, this.all(flag)])));
  }

  without(dropped: Flag): Flags {
    return new Flags(new Map([...this.#values].filter(([flag]) => flag !== dropped)));
  }

  /** A copy with these options set. One without a value is left as it is. */
  with(added: Partial<Record<Flag, string>>): Flags {
    const values = new Map(this.#values);
    for (const [flag, value] of Object.entries(added)) if (value !== undefined) values.set(flag, [value]);
    return new Flags(values);
  }

  positive(flag: Flag, { isWhole = true } = {}): number | undefined {
    const text = this.get(flag);
    if (text === undefined) return undefined;
    if ((isWhole ? /^\d{1,15}$/ : /^\d*\.?\d+$/).test(text) && Number(text) > 0) return Number(text);
    throw new InspectorError(`${flag} must be a positive ${isWhole ? 'whole ' : ''}number, not '${text}'.`);
  }

  milliseconds(flag: Flag): number | undefined {
    const text = this.get(flag);
    if (text === undefined) return undefined;
    if (/^\d/.test(text) && Number(text) <= MAX_TIMEOUT_MS) return Math.ceil(Number(text));
    throw new InspectorError(
      `${flag} must be a number of milliseconds from 0 to ${MAX_TIMEOUT_MS}, not '${text}'.`,
    );
  }

  /** `KEY=VALUE` words, cut at the first `=`. The value may be empty. */
  pairs(flag: Flag): Map<string, string> {
    const pairs = new Map<string, string>();
    for (const word of this.all(flag)) {
      const at = word.indexOf('=');
      if (at < 1) throw new InspectorError(`${flag} takes KEY=VALUE, not '${word}'.`);
      pairs.set(word.slice(0, at), word.slice(at + 1));
    }
    return pairs;
  }
}
