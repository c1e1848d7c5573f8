import { GENERAL } from '../../arguments/groups.ts';
import type { Mode, OptionGroup } from '../../arguments/mode.ts';

const SAMPLE = {
  title: 'Sample server',
  options: {
    '--transport': { choices: ['stdio', 'http', 'sse'], help: 'Default stdio' },
    '--port': { value: 'N', help: 'For http and sse; default 3001, or a free port' },
  },
} as const satisfies OptionGroup;

export const sample: Mode = {
  flag: '--sample',
  summary: 'Run the built-in sample server',
  usage: '[OPTIONS]',
  examples: ['inspector --sample --transport http --port 3001'],
  groups: [SAMPLE, GENERAL],
  operands: 'none',
  load: () => import('./run.ts'),
};

declare module '../../arguments/flags.ts' {
  interface OptionGroups {
    sample: typeof SAMPLE;
  }
}
