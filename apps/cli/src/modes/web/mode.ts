import { CONNECTION, GENERAL, IGNORES, RECORDINGS, WATCH } from '../../arguments/groups.ts';
import type { Mode, OptionGroup } from '../../arguments/mode.ts';
import { OFFICIAL_WEB } from '../../official/options.ts';

const WEB = {
  title: 'Web UI',
  options: {
    '--port': { value: 'N', help: 'Default 6274, or a free port if that is busy; 0 for any free port' },
    '--open': { value: 'FILE', repeats: true, help: 'Show a recording' },
  },
  variables: {
    HOST: 'The address to listen on; default 127.0.0.1',
    DANGEROUSLY_BIND_ALL_INTERFACES: 'true allows HOST=0.0.0.0, for containers',
    ALLOWED_ORIGINS: 'More origins that the page may have, comma-separated',
    MCP_INSPECTOR_API_TOKEN: 'A fixed token instead of a random one',
    MCP_SANDBOX_PORT: 'The port for MCP Apps; default 6275, or a free port',
    MCP_SANDBOX_FULL_ADDRESS: 'Where a reverse proxy offers that port, on an origin of its own',
  },
} as const satisfies OptionGroup;

export const web: Mode = {
  flag: '--web',
  summary: 'Open the web UI',
  usage: '[OPTIONS] [TARGET]',
  examples: [
    'inspector node build/index.js',
    'inspector --watch -e API_KEY=123 uv run server.py',
    'inspector --config .vscode/mcp.json --server shop',
    'inspector --cli node build/index.js --method tools/list',
    'inspector --cli --help',
  ],
  groups: [WEB, WATCH, RECORDINGS, IGNORES, ...CONNECTION, OFFICIAL_WEB, GENERAL],
  load: () => import('./run.ts'),
};

declare module '../../arguments/flags.ts' {
  interface OptionGroups {
    web: typeof WEB;
  }
}
