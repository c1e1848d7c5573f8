import { DEFAULT_CONCURRENCY } from '@inspector/api/evals';
import { ENDPOINT, WATCH } from '../../arguments/groups.ts';
import type { OptionGroup } from '../../arguments/mode.ts';
import { OFFICIAL_CLI } from '../../official/options.ts';

export const TEST = {
  title: 'Tests',
  options: {
    '--only': {
      value: 'NAME',
      repeats: true,
      help: 'Run only this call or prompt, and the calls that it depends on',
    },
    '--coverage': { help: 'Also report the tools, resources and prompts that no test calls' },
    '--watch': { ...WATCH.options['--watch'], help: "Run again when the server's files or the tests change" },
    '--ignore': { value: 'RULE', repeats: true, help: 'Let findings of this rule pass' },
    '--advertise-apps': OFFICIAL_CLI.options['--advertise-apps'],
    '--format': { choices: ['text', 'json', 'junit'], help: 'The format of the report; default text' },
  },
} as const satisfies OptionGroup;

export const PROMPTS = {
  title: 'Prompts',
  options: {
    '--model': {
      value: 'NAME',
      repeats: true,
      help: 'Run the prompts on this model; NAME@PROVIDER or NAME@URL for one at another endpoint',
    },
    ...ENDPOINT,
    '--judge-model': {
      value: 'NAME',
      help: 'The model that decides judge expectations; default the first --model',
    },
    '--allow': {
      value: 'TOOL',
      repeats: true,
      help: 'Really call this tool, although it is not marked read-only',
    },
    '--yes': { help: 'Really call every tool that a model asks for' },
    '--runs': { value: 'N', help: "Run each prompt N times, in place of the file's number" },
    '--baseline': {
      value: 'REPORT',
      help: 'Compare with an earlier JSON report, and exit 6 for a regression',
    },
    '--concurrency': { value: 'N', help: `Runs at the same time; default ${DEFAULT_CONCURRENCY}` },
    '--max-requests': { value: 'N', help: 'Make no more requests to models than this' },
    '--no-prompts': { help: 'Run only the calls' },
  },
} as const satisfies OptionGroup;

declare module '../../arguments/flags.ts' {
  interface OptionGroups {
    test: typeof TEST | typeof PROMPTS;
  }
}
