import {
  CONNECTION,
  GATE,
  GENERAL,
  IGNORES,
  QUIET,
  REPORT,
  SIGN_IN,
  TOOL_ARGUMENTS,
} from '../../arguments/groups.ts';
import type { Mode, OptionGroup } from '../../arguments/mode.ts';
import { OFFICIAL_CLI } from '../../official/options.ts';

const CHECK = {
  title: 'Checks',
  options: {
    '--host': { value: 'NAME', repeats: true, help: 'Check only for this host or profile' },
    '--ignore': { value: 'RULE', repeats: true, help: 'Skip this rule' },
    '--show-ignored': { help: 'List what the ignore file accepts, with the reasons' },
    '--max-tokens': { value: 'N', help: 'Fail if the tools and instructions have more estimated tokens' },
    '--conformance': {
      value: 'CHECKS',
      optional: true,
      reserved: true,
      help: 'Check how the server speaks the protocol; with comma-separated CHECKS, run only those',
    },
    '--probe': { reserved: true, help: 'Send invalid arguments to read-only tools' },
    '--run-host': {
      value: 'NAME',
      repeats: true,
      reserved: true,
      help: 'Run this installed host, or all, and show what its model gets',
    },
    '--tool-name': {
      value: 'NAME',
      repeats: true,
      help: 'Probe this tool too, or call it through the hosts',
    },
    ...TOOL_ARGUMENTS,
    '--snapshot': { value: 'FILE', reserved: true, help: 'Compare with a stored snapshot' },
    '--exact': { help: 'Fail on any change since the snapshot' },
    '--update': { help: 'Write the snapshot' },
    '--advertise-apps': OFFICIAL_CLI.options['--advertise-apps'],
    '--format': {
      choices: ['text', 'json', 'junit', 'sarif'],
      help: 'The format of the report; default text',
    },
  },
} as const satisfies OptionGroup;

export const check: Mode = {
  flag: '--check',
  summary: 'Find what hosts would refuse, what breaks the protocol, and what looks unsafe',
  usage: 'TARGET [OPTIONS]',
  examples: [
    'inspector --check node build/index.js',
    'inspector --check --conformance node build/index.js',
    'inspector --check node build/index.js --run-host all',
    'inspector --check --config .mcp.json --max-tokens 10000',
    'inspector --check uv run server.py --host cursor --format sarif --output checks.sarif',
    'inspector --check node build/index.js --snapshot server.snapshot.json --update',
  ],
  groups: [CHECK, IGNORES, GATE, REPORT, QUIET, ...CONNECTION, SIGN_IN, GENERAL],
  isOneShot: true,
  load: () => import('./run.ts'),
};

declare module '../../arguments/flags.ts' {
  interface OptionGroups {
    check: typeof CHECK;
  }
}
