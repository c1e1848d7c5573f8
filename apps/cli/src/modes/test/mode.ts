import { CONNECTION, GATE, GENERAL, QUIET, REPORT, SIGN_IN, WATCH } from '../../arguments/groups.ts';
import type { Mode, OptionGroup } from '../../arguments/mode.ts';
import { OFFICIAL_CLI } from '../../official/options.ts';

const TEST = {
  title: 'Tests',
  options: {
    '--only': { value: 'NAME', repeats: true, help: 'Run only this call and the calls that it depends on' },
    '--coverage': { help: 'Also report the tools, resources and prompts that no test calls' },
    '--watch': { ...WATCH.options['--watch'], help: "Run again when the server's files or the tests change" },
    '--ignore': { value: 'RULE', repeats: true, help: 'Let findings of this rule pass' },
    '--advertise-apps': OFFICIAL_CLI.options['--advertise-apps'],
    '--format': { choices: ['text', 'json', 'junit'], help: 'The format of the report; default text' },
  },
} as const satisfies OptionGroup;

export const test: Mode = {
  flag: '--test',
  summary: 'Run saved calls as tests',
  usage: 'FILE... [TARGET] [OPTIONS]',
  examples: [
    'inspector --test inspector.tests.yaml',
    'inspector --test inspector.tests.yaml node build/index.js --format junit --output report.xml',
    'inspector --test "tests/*.yaml" --watch --build "npm run build"',
  ],
  groups: [TEST, GATE, REPORT, QUIET, ...CONNECTION, SIGN_IN, GENERAL],
  isOneShot: true,
  operands: 'files-and-target',
  load: () => import('./run.ts'),
};

declare module '../../arguments/flags.ts' {
  interface OptionGroups {
    test: typeof TEST;
  }
}
