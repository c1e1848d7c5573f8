import { GENERAL, RECORDINGS, TARGET } from '../../arguments/groups.ts';
import type { Mode, OptionGroup } from '../../arguments/mode.ts';
import { SERVER_OPTIONS } from '../../target/setting-options.ts';

const TAP = {
  title: 'Tap',
  options: {
    '--port': { value: 'N', help: 'The port of the proxy for a URL; default 6280, or a free port' },
  },
} as const satisfies OptionGroup;

export const tap: Mode = {
  flag: '--tap',
  summary: 'Record the traffic between a real host and the server',
  usage: '[OPTIONS] TARGET',
  examples: [
    'inspector --tap -- node build/index.js',
    'inspector --tap --server-url https://example.com/mcp --port 6280',
  ],
  groups: [TAP, RECORDINGS, TARGET, SERVER_OPTIONS, GENERAL],
  isSingleThreaded: true,
  load: () => import('./run.ts'),
};

declare module '../../arguments/flags.ts' {
  interface OptionGroups {
    tap: typeof TAP;
  }
}
