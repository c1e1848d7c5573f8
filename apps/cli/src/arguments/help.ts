import { EXITS } from '../exit.ts';
import { DEFAULT_MODE, MODES } from '../modes/modes.ts';
import { COMMANDS } from '../named/commands.ts';
import type { Option } from './flags.ts';
import type { Mode } from './mode.ts';

export const usageOf = (mode: Omit<Mode, 'load'>): string =>
  ['inspector', ...(mode === DEFAULT_MODE ? [] : [mode.flag]), mode.usage].join(' ').trim();

/** An option as it is typed, and what it does. */
export function describeOption(
  flag: string,
  { short, alias, value, choices, optional, repeats, continues, help }: Option,
): [string, string] {
  const operand = value ?? choices?.join('|') ?? '';
  const usage = `${[short, alias, flag].filter(Boolean).join(', ')}${optional ? `[=${operand}]` : ` ${operand}`}`;
  const meaning = value && choices ? `${help}: ${choices.join(', ')}` : help;
  return [usage.trimEnd(), repeats || continues ? `${meaning} (repeatable)` : meaning];
}

const columns = (rows: (readonly [string, string])[], width: number): string[] =>
  rows.map(([left, right]) => `${left.padEnd(width)} ${right}`);

const NAMED_USAGE = ['inspector @NAME COMMAND', 'Keep a server running between commands'] as const;

function usageLines({ command }: Mode): string[] {
  const rowsOf = (modes: readonly Omit<Mode, 'load'>[]): [string, string][] =>
    modes.map((each) => [usageOf(each), each.summary]);
  return [
    ...(command === undefined ? columns([...rowsOf(MODES), NAMED_USAGE], 48) : columns(rowsOf(COMMANDS), 57)),
    'TARGET is a command with its arguments, a URL, or --server NAME.',
    'If the command has flags that Inspector has too, put the command after --.',
    command === undefined
      ? 'Each mode lists its own options: inspector --check --help, inspector @NAME --help'
      : 'Each command lists its own options: inspector @NAME log --help',
  ];
}

export function helpText(mode: Mode): string {
  const sections: (readonly [string, readonly string[]])[] = [
    ['Usage', usageLines(mode)],
    ['Examples', mode.examples],
    ...mode.groups.map(
      ({ title, options }) =>
        [
          title,
          columns(
            Object.entries(options).map(([flag, option]) => describeOption(flag, option)),
            34,
          ),
        ] as const,
    ),
    ...Object.entries(mode.sections ?? {}),
    [
      'Environment variables',
      columns(
        mode.groups.flatMap(({ variables = {} }) => Object.entries(variables)),
        34,
      ),
    ],
    [
      'Exit codes',
      mode.isOneShot
        ? [
            ...columns(
              EXITS.map(({ status, meaning }) => [String(status), meaning]),
              2,
            ),
            'On failure the last line of stderr is {"error":{"code","message",...}}.',
          ]
        : [],
    ],
  ];
  const texts = sections
    .filter(([, lines]) => lines.length > 0)
    .map(([title, lines]) => [title, ...lines].join('\n  '));
  return ['Debug Model Context Protocol servers.', ...texts].join('\n\n');
}
