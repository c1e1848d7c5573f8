// The commands that follow `@NAME`. Each is a mode, so its options, help and completion are derived in the same way.

import { MAX_EVENTS, VERIFY } from '../arguments/extensions.ts';
import { GATE, GENERAL, QUIET, RECORDINGS, SIGN_IN, TARGET, WATCH } from '../arguments/groups.ts';
import type { Mode, OptionGroup } from '../arguments/mode.ts';
import { OAUTH_CLIENT, SERVER_OPTIONS } from '../target/setting-options.ts';

const OUTPUT = {
  title: 'Output of a named connection',
  options: {
    '--format': { choices: ['text', 'json'], help: 'text: short, for reading. json: exact and whole' },
    '--full': { help: 'Do not cut long text' },
  },
} as const satisfies OptionGroup;

const BACKGROUND = {
  title: 'Background Inspector',
  options: {},
  variables: {
    MCP_INSPECTOR_IDLE_SECONDS: 'How long a background Inspector stays without use; default 3600',
  },
} as const satisfies OptionGroup;

const CALL = {
  title: 'Call',
  options: { '--as-task': { help: 'Ask for the call to run as a task' } },
} as const satisfies OptionGroup;

const EVENTS = {
  title: 'Events of a named connection',
  options: {
    '--cursor': { value: 'CURSOR', help: 'The position after which events start; default: now' },
    ...MAX_EVENTS,
  },
} as const satisfies OptionGroup;

const LOG = {
  title: 'Log',
  options: {
    '--filter': { value: 'EXPR', help: 'Only the rows that match; each filter remembers its own place' },
    '--since': { value: 'ROW', help: 'Begin with this row; 0 is the first' },
    '--follow': { short: '-f', help: 'Go on printing until Ctrl-C, or until the server is stopped' },
  },
} as const satisfies OptionGroup;

const SHOW = {
  title: 'Saving a result',
  options: {
    '--part': { value: 'N', help: 'Only the text or bytes of this part of the result' },
    '--output': { value: 'FILE', help: 'Write it to a file; - is stdout' },
  },
} as const satisfies OptionGroup;

const TEST = {
  title: 'Tests of a named connection',
  options: {
    '--only': { value: 'NAME', repeats: true, help: 'Run only this call and the calls that it depends on' },
  },
} as const satisfies OptionGroup;

/** For whatever starts a server under a name. */
export const STARTING = [WATCH, RECORDINGS, TARGET, SERVER_OPTIONS, OAUTH_CLIENT, SIGN_IN, BACKGROUND];

type Row = [usage: string, summary: string, groups?: OptionGroup[]];

const ROWS = {
  connect: ['[TARGET] [OPTIONS]', 'Start a server, and keep it running', STARTING],
  tools: ['[WORD...]', 'List the tools, one line each'],
  describe: ['NAME', 'Show all about a tool, prompt or resource'],
  call: ['TOOL [KEY=VALUE... | JSON | -]', 'Call a tool', [CALL, GATE]],
  resources: ['[WORD...]', 'List the resources and templates'],
  read: ['URI', 'Read a resource', [GATE]],
  prompts: ['[WORD...]', 'List the prompts'],
  prompt: ['NAME [KEY=VALUE... | JSON | -]', 'Get a prompt', [GATE]],
  skills: ['[URI]', "List the skills, or one skill's files, or verify them", [VERIFY]],
  events: ['', 'List the event types'],
  poll: ['EVENT [KEY=VALUE... | JSON | -]', 'Poll once for events', [EVENTS, GATE]],
  stream: ['EVENT [KEY=VALUE... | JSON | -]', 'Print events as they come', [EVENTS]],
  send: ['METHOD [JSON | -]', 'Send any request or notification', [GATE]],
  log: ['[OPTIONS]', 'Show traffic, stderr and findings since the last log', [LOG]],
  show: ['ROW', 'Show a result whole, without calling again', [SHOW, GATE]],
  answer: ['ID [KEY=VALUE... | JSON | ACTION]', "Answer a server's question, and wait for its call", [GATE]],
  cancel: ['ROW', 'Cancel a call that is still waiting'],
  restart: ['', 'Start the server again, and say what changed'],
  check: ['', 'Find what real hosts would refuse', [GATE]],
  test: ['FILE', 'Run saved calls as tests', [TEST]],
  open: ['', "Print the address of the server's page"],
  stop: ['', 'Stop the server'],
  status: ['', 'Say what is connected; the default'],
} satisfies Record<string, Row>;

export type CommandName = keyof typeof ROWS;

/** `complete` is for the shells' scripts, and `background` for the command that starts one. */
const UNLISTED = {
  help: ['', 'Print a one-page guide for a coding agent'],
  complete: ['WORD...', 'Print what the last word could be'],
  background: ['', 'Hold named connections'],
} satisfies Record<string, Row>;

export type AnyCommandName = CommandName | keyof typeof UNLISTED;

const EXAMPLES = [
  'inspector @shop connect --watch node build/index.js',
  'inspector @shop call order tea=sencha tins=2',
  'inspector @shop log --filter is:error',
  'inspector @ help',
];

type Command = Omit<Mode, 'load'>;

const commandsOf = (rows: Record<string, Row>): Command[] =>
  Object.entries(rows).map(([command, [usage, summary, groups = []]]) => ({
    flag: `@NAME ${command}`,
    command,
    summary,
    usage,
    examples: EXAMPLES,
    groups: [...groups, OUTPUT, QUIET, GENERAL],
    isOneShot: true,
    ...(command !== 'connect' && { operands: 'words' }),
    ...(command !== 'background' && { isSingleThreaded: true }),
  }));

/** In the order of the help. */
export const COMMANDS = commandsOf(ROWS);
const ALL = new Map([...COMMANDS, ...commandsOf(UNLISTED)].map((mode) => [mode.command, mode]));

/** A Japanese keyboard may type the full-width sign. */
export const nameIn = (word = ''): string | undefined => (/^[@＠]/.test(word) ? word.slice(1) : undefined);

export const commandNamed = (word: string | undefined): Command | undefined => ALL.get(word);

declare module '../arguments/flags.ts' {
  interface OptionGroups {
    named: typeof OUTPUT | typeof CALL | typeof EVENTS | typeof LOG | typeof SHOW | typeof TEST;
  }
}
