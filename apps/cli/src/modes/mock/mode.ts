import { GENERAL } from '../../arguments/groups.ts';
import type { Mode, OptionGroup } from '../../arguments/mode.ts';

const MOCK = {
  title: 'Mock',
  options: {
    '--transport': { choices: ['stdio', 'http'], help: 'Default stdio' },
    '--port': { value: 'N', help: 'For http; default 6281, or a free port' },
    '--generate': { help: 'Where no answer was recorded, make one from the output schema' },
    '--recorded-timing': { help: 'Take as long as the server did' },
    '--delay': { value: 'MS', help: 'Wait this long before each call' },
    '--error-rate': { value: 'SHARE', help: 'Fail this share of the calls at random, from 0 to 1' },
  },
} as const satisfies OptionGroup;

export const mock: Mode = {
  flag: '--mock',
  summary: 'Serve a recording or a snapshot as an MCP server',
  usage: 'FILE [OPTIONS]',
  examples: [
    'inspector --mock session.jsonl',
    'inspector --mock session.jsonl --transport http --port 6281 --generate',
  ],
  groups: [MOCK, GENERAL],
  operands: 'words',
  load: () => import('./run.ts'),
};

declare module '../../arguments/flags.ts' {
  interface OptionGroups {
    mock: typeof MOCK;
  }
}
