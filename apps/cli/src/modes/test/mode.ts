import { CONNECTION, GATE, GENERAL, QUIET, REPORT, SIGN_IN } from '../../arguments/groups.ts';
import type { Mode } from '../../arguments/mode.ts';
import { PROMPTS, TEST } from './options.ts';

export const test: Mode = {
  flag: '--test',
  summary: 'Run saved calls and prompts as tests',
  usage: 'FILE... [TARGET] [OPTIONS]',
  examples: [
    'inspector --test inspector.tests.yaml',
    'inspector --test inspector.tests.yaml node build/index.js --format junit --output report.xml',
    'inspector --test "tests/*.yaml" --watch --build "npm run build"',
    'inspector --test inspector.tests.yaml --provider ollama --model qwen3 --allow close_issue',
  ],
  groups: [TEST, PROMPTS, GATE, REPORT, QUIET, ...CONNECTION, SIGN_IN, GENERAL],
  isOneShot: true,
  operands: 'files-and-target',
  load: () => import('./run.ts'),
};
