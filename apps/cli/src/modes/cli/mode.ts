import { EXPORT_FORMATS } from '@inspector/api/recordings';
import { VIEWS } from '@inspector/events/row';
import { LOG_LEVELS } from '@inspector/protocol/constants';
import { MAX_EVENTS, VERIFY } from '../../arguments/extensions.ts';
import {
  ANSWERS,
  CONNECTION,
  GATE,
  GENERAL,
  PAIR,
  QUIET,
  SIGN_IN,
  TOOL_ARGUMENTS,
} from '../../arguments/groups.ts';
import type { Mode, OptionGroup } from '../../arguments/mode.ts';
import { OFFICIAL_CLI } from '../../official/options.ts';
import { LOAD } from './load/options.ts';
import { METHODS } from './method-names.ts';

const FAMILIES = ['tools/', 'resources/', 'prompts/', 'skills/', 'events/', 'servers/', undefined];
const familyOf = (method: string): string | undefined =>
  FAMILIES.find((family) => method.startsWith(family ?? ''));

const REQUEST = {
  title: 'Request',
  options: {
    '--method': {
      value: 'METHOD',
      suggestions: METHODS,
      reserved: true,
      help: 'Any MCP method, or a servers/ method for the catalog',
    },
    '--tool-name': { value: 'NAME', reserved: true, help: 'For tools/call and tools/describe' },
    ...TOOL_ARGUMENTS,
    '--uri': { value: 'URI', help: 'For resources/read, resources/directory/read and skills/get' },
    '--prompt-name': { value: 'NAME', help: 'For prompts/get' },
    '--prompt-args': { value: 'KEY=VALUE...', continues: PAIR, help: "The prompt's arguments" },
    '--log-level': { value: 'LEVEL', choices: LOG_LEVELS, help: 'For logging/setLevel' },
    '--cursor': {
      value: 'CURSOR',
      help: 'The page at which a list starts, or the position after which events do',
    },
    '--params': { value: 'JSON', help: 'The params of any method, sent as written' },
    '--metadata': { value: 'KEY=VALUE...', continues: PAIR, help: '_meta for each request' },
    '--tool-metadata': { value: 'KEY=VALUE...', continues: PAIR, help: '_meta for tools/call' },
    '--as-task': { help: 'Ask for the call to run as a task' },
    '--rename': { value: 'NAME', help: 'The new name, for servers/edit' },
  },
} as const satisfies OptionGroup;

const EVENTS = {
  title: 'Events',
  options: {
    '--event-name': { value: 'NAME', help: 'For events/poll and events/stream' },
    '--event-arg': { value: 'KEY=VALUE...', continues: PAIR, help: "The subscription's arguments" },
    ...MAX_EVENTS,
  },
} as const satisfies OptionGroup;

const OUTPUT = {
  title: 'Output',
  options: {
    '--format': {
      choices: ['text', 'json', 'short'],
      help: 'text: indented JSON. json: one line, {"result":...}. short: a list with one line for each item',
    },
    '--output': { value: 'FILE', help: 'Write the result to a file; - is stdout' },
    '--output-format': { choices: ['json', 'raw'], help: "raw: only the result's text or bytes" },
  },
} as const satisfies OptionGroup;

const STORED = {
  title: 'Instead of --method',
  options: {
    '--sign-out': { help: "Revoke and delete the server's tokens" },
    '--list-stored-auth': { help: 'List the servers that have a stored token' },
    '--recording': { value: 'FILE', help: 'Print a recording' },
    '--filter': { value: 'EXPR', help: 'Print only the rows of the recording that match' },
    '--export': {
      choices: [...EXPORT_FORMATS, 'otlp'],
      help: 'Print the recording in this format; otlp sends it as spans',
    },
    '--view': { value: 'NAME', choices: [...VIEWS, 'problems'], help: 'The view of the recording to print' },
  },
} as const satisfies OptionGroup;

export const cli: Mode = {
  flag: '--cli',
  summary: 'Send one request and print the result',
  usage: 'TARGET --method METHOD [OPTIONS]',
  examples: [
    'inspector --cli node build/index.js --method tools/list',
    'inspector --cli node build/index.js --method tools/list --format short',
    'inspector --cli uv run server.py --method tools/call --tool-name add --tool-arg a=1 b=2',
    'inspector --cli http://localhost:3000/mcp --method resources/read --uri file:///notes.md',
    'inspector --cli --method servers/add --server shop -- docker run -i -e KEY=1 shop',
  ],
  groups: [
    REQUEST,
    VERIFY,
    EVENTS,
    OFFICIAL_CLI,
    ANSWERS,
    LOAD,
    OUTPUT,
    GATE,
    QUIET,
    ...CONNECTION,
    SIGN_IN,
    STORED,
    GENERAL,
  ],
  sections: {
    Methods: FAMILIES.map((family) => METHODS.filter((method) => familyOf(method) === family).join('  ')),
  },
  isOneShot: true,
  isSingleThreaded: true,
  load: () => import('./run.ts'),
};

declare module '../../arguments/flags.ts' {
  interface OptionGroups {
    cli: typeof REQUEST | typeof EVENTS | typeof LOAD | typeof OUTPUT | typeof STORED;
  }
}
