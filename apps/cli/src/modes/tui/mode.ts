import { CONNECTION, GENERAL, IGNORES, RECORDINGS, SIGN_IN, WATCH } from '../../arguments/groups.ts';
import type { Mode, OptionGroup } from '../../arguments/mode.ts';

const TUI = {
  title: 'Terminal interface',
  options: {
    '--recording': { value: 'FILE', repeats: true, help: 'Browse a recording' },
  },
  variables: {
    VISUAL: 'The editor for arguments',
    EDITOR: 'The editor, if VISUAL is not set',
    NO_COLOR: 'Any value turns colour off',
  },
} as const satisfies OptionGroup;

export const tui: Mode = {
  flag: '--tui',
  summary: 'Open the terminal interface',
  usage: '[OPTIONS] [TARGET]',
  examples: ['inspector --tui --watch node build/index.js', 'inspector --tui --recording bug.jsonl'],
  groups: [TUI, WATCH, RECORDINGS, IGNORES, ...CONNECTION, SIGN_IN, GENERAL],
  load: () => import('./run.ts'),
};

declare module '../../arguments/flags.ts' {
  interface OptionGroups {
    tui: typeof TUI;
  }
}
