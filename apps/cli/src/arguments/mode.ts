// What a mode declares. Argument splitting, help, completion and the reference page are derived from it.

import type { Flags, Option } from './flags.ts';

/** One section of the help. Several modes may share it. */
export interface OptionGroup {
  title: string;
  options: Readonly<Record<string, Option>>;
  /** The environment variables that belong with these options, each with its meaning. */
  variables?: Readonly<Record<string, string>>;
}

export interface Mode {
  /** The words that choose this mode: its flag, or `@NAME` and a command. */
  flag: `--${string}` | `@NAME ${string}`;
  command?: string;
  summary: string;
  /** What follows the flag. */
  usage: string;
  examples: readonly string[];
  groups: readonly OptionGroup[];
  /** More sections for the help, by title. */
  sections?: Readonly<Record<string, readonly string[]>>;
  /** It runs once and reports by its exit code and a line of JSON. Its options may follow the server's command. */
  isOneShot?: true;
  /** The words that it takes besides options. Default: a target. */
  operands?: 'none' | 'files-and-target' | 'words';
  /** It validates on the main thread, which saves the start of a worker. */
  isSingleThreaded?: true;
  /** Imported only when the mode is chosen. `run` resolves with the exit code, or with none to keep running. */
  load(): Promise<{ run(this: void, invocation: Invocation): Promise<number | undefined> }>;
}

export interface Invocation {
  mode: Mode;
  flags: Flags;
  /** What follows the `@`. */
  name?: string;
  /** A command with its arguments, a URL, or nothing. For a mode that takes words, those. */
  target: string[];
  /** The words before the target, where the mode takes files. */
  files?: string[];
}

export interface NamedOption extends Option {
  flag: string;
}

/** The options of a mode, under each of their spellings. */
export function optionsOf({ groups }: Pick<Mode, 'groups'>): Map<string, NamedOption> {
  const options = new Map<string, NamedOption>();
  for (const [flag, option] of groups.flatMap((group) => Object.entries(group.options)))
    for (const spelling of [flag, option.short ?? flag, option.alias ?? flag])
      options.set(spelling, { ...option, flag });
  return options;
}

export const SEPARATOR_HINT =
  "If it belongs to the server's command, put Inspector's options first and the command after --: inspector OPTIONS -- COMMAND ARGS";

export const isUrl = (word: string): boolean => /^[a-z][a-z\d+.-]+:\/\//i.test(word);
