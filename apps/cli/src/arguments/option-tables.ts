// Every option, in the groups that help shows.

import { CAPABILITIES } from '@inspector/config/capabilities';
import { DEFAULT_MAX_STEPS, PROVIDER_IDS } from '@inspector/api/chat';
import { GRANTS } from '@inspector/config/oauth-settings';
import { LISTS, LOG_LEVELS } from '@inspector/protocol/constants';
import { EXPORT_FORMATS } from '@inspector/api/recordings';
import { VIEWS } from '@inspector/events/row';

export const CATALOG_METHODS = ['list', 'show', 'add', 'edit', 'remove'].map((verb) => `servers/${verb}`);
export const METHODS = [
  'initialize',
  ...Object.values(LISTS).map(({ method }) => method),
  'tools/call',
  'resources/read',
  'prompts/get',
  'completion/complete',
  'logging/setLevel',
  'ping',
  ...CATALOG_METHODS,
];

export interface Option {
  help: string;
  short?: string;
  /** The name of its value. A switch has neither this nor `choices`. */
  value?: string;
  choices?: readonly string[];
  /** Values to complete, where others are allowed too. */
  suggestions?: readonly string[];
  /** The value may be left out, and so can only follow `=`. */
  optional?: true;
  /** Further words of this form are further values. */
  continues?: RegExp;
}

const PAIR = /^(?!-).*=/s;
/** `Name: value`, but neither a URL nor a Windows path. */
const HEADER = /^(?!-|[a-z]:[\\/])[\w-]+:(?!\/\/)/i;

export const TARGET = {
  '--server': { value: 'NAME', help: 'A server of the catalog or of --config' },
  '--config': { value: 'FILE', help: "Any host's config file; never written" },
  '--catalog': { value: 'FILE', help: 'The catalog (~/.mcp-inspector/mcp.json)' },
  '--server-url': { value: 'URL', help: 'The same as giving the URL' },
  '--transport': { choices: ['stdio', 'http', 'sse'], help: 'Default: by the look of the target' },
  '-e': { value: 'KEY=VALUE', help: 'An environment variable for the command' },
  '--env-file': { value: 'FILE', help: 'Variables from a .env file' },
  '--inherit-env': { help: 'Pass on your whole environment' },
  '--cwd': { value: 'DIR', help: "The command's working directory" },
  '--header': { value: '"NAME: VALUE"', continues: HEADER, help: 'An HTTP header' },
  '--mark-secret': { value: 'NAME', help: 'Treat this variable or header as a secret' },
  '--ca-file': { value: 'FILE', help: 'Also trust these certificates' },
  '--insecure': { help: "Do not verify the server's certificate" },
  '--cert-file': { value: 'FILE', help: 'A client certificate: PEM or PKCS #12' },
  '--cert-key-file': { value: 'FILE', help: 'Its key, if that is a file of its own' },
  '--cert-passphrase': { value: 'TEXT', help: "Its key's passphrase" },
  '--proxy': { value: 'URL', help: 'In place of HTTP(S)_PROXY; "none" for none' },
  '--root': { value: 'PATH', help: 'A root to offer to the server' },
  '--protocol-era': { choices: ['legacy', 'auto', 'modern'], help: 'Which handshake to use' },
  '--protocol-version': { value: 'VERSION', help: 'The protocol version to ask for' },
  '--without': { value: 'CAPABILITY', choices: CAPABILITIES, help: 'A client capability not to declare' },
  '--connect-timeout': { value: 'MS', help: 'Default 15000; 0 for none' },
  '--request-timeout': { value: 'MS', help: 'Default 60000, reset by progress; 0 for none' },
  '--traceparent': { help: "Send a W3C traceparent in each request's _meta" },
  '--record': { value: 'FILE', help: 'Write all traffic to a file' },
} as const satisfies Record<string, Option>;

export const CLIENT = {
  '--client-id': { value: 'ID', help: 'A client that is registered already' },
  '--client-secret': { value: 'SECRET', help: 'Its secret' },
  '--client-metadata-url': { value: 'URL', help: 'A client ID metadata document' },
  '--oauth-scopes': { value: 'SCOPES', help: 'In place of those that the server names' },
  '--oauth-param': { value: 'KEY=VALUE', help: 'An extra authorization parameter' },
  '--oauth-grant': { value: 'GRANT', choices: GRANTS, help: GRANTS.join(' or ') },
  '--oauth-key-file': { value: 'FILE', help: 'Sign a JWT with this key, in place of a secret' },
  '--oauth-dpop': { help: 'Bind tokens to a key' },
} as const satisfies Record<string, Option>;

export const SIGN_IN = {
  '--callback-url': { value: 'URL', help: 'Default http://127.0.0.1:6276/oauth/callback' },
  '--stored-auth-only': { help: 'Exit 3 rather than ask for a sign-in' },
  '--use-stored-auth': { help: 'The same, and fail at once without a token' },
  '--wait-for-auth': { value: 'SECONDS', help: 'Wait for a sign-in elsewhere' },
  '--relogin': { help: 'Revoke and forget the sign-in first' },
  '--no-revoke': { help: 'Do not tell the authorization server' },
} as const satisfies Record<string, Option>;

export const STORED = {
  '--sign-out': { help: "Revoke and delete the server's tokens" },
  '--list-stored-auth': { help: 'List the servers that have a token' },
  '--recording': { value: 'FILE', help: 'Print a recording' },
  '--filter': { value: 'EXPR', help: 'Only these rows of it' },
  '--export': { choices: [...EXPORT_FORMATS, 'otlp'], help: 'Print it as a file, or send it as spans' },
  '--view': { value: 'NAME', choices: [...VIEWS, 'problems'], help: `${VIEWS.join(', ')} or problems` },
} as const satisfies Record<string, Option>;

const NOT_SAVED = new Set(['--server', '--config', '--catalog', '--record']);
/** The options that become part of a server's entry in the catalog. */
export const TARGET_SETTINGS = Object.keys({ ...TARGET, ...CLIENT }).filter((flag) => !NOT_SAVED.has(flag));

export const WEB = {
  '--port': { value: 'N', help: 'Default 6274, or a free one' },
  '--open': { value: 'FILE', help: 'Show a recording' },
} as const satisfies Record<string, Option>;

export const TUI = {
  '--recording': { value: 'FILE', help: 'Browse a recording' },
} as const satisfies Record<string, Option>;

export const LIVE = {
  '--watch': { value: 'PATH', optional: true, help: 'Restart the server when its files change' },
  '--no-record': { help: 'Keep no recording' },
} as const satisfies Record<string, Option>;

export const REQUEST = {
  '--method': { value: 'METHOD', suggestions: METHODS, help: 'One of those below, or any other' },
  '--tool-name': { value: 'NAME', help: 'For tools/call' },
  '--tool-arg': { value: 'KEY=VALUE...', continues: PAIR, help: "Arguments, read by the tool's schema" },
  '--tool-args-json': { value: 'JSON', help: 'All arguments, sent as written' },
  '--uri': { value: 'URI', help: 'For resources/read' },
  '--prompt-name': { value: 'NAME', help: 'For prompts/get' },
  '--prompt-args': { value: 'KEY=VALUE...', continues: PAIR, help: "The prompt's arguments" },
  '--log-level': { value: 'LEVEL', choices: LOG_LEVELS, help: 'For logging/setLevel' },
  '--cursor': { value: 'CURSOR', help: 'Where a list starts' },
  '--params': { value: 'JSON', help: 'The params of any method, sent as written' },
  '--metadata': { value: 'KEY=VALUE...', continues: PAIR, help: '_meta for each request' },
  '--tool-metadata': { value: 'KEY=VALUE...', continues: PAIR, help: '_meta for tools/call' },
  '--as-task': { help: 'Ask for the call to run as a task' },
  '--strict': { help: 'With tools/list: also what hosts would refuse' },
  '--app-info': { help: "Describe a tool's MCP App, or each tool's" },
  '--advertise-apps': { help: 'Declare the MCP Apps extension' },
  '--rename': { value: 'NAME', help: 'For servers/edit' },
} as const satisfies Record<string, Option>;

export const ANSWERS = {
  '--elicit': { value: 'ANSWER', help: "A form's values as JSON, accept, decline or cancel" },
  '--sampling': { value: 'TEXT', help: 'The answer to a sampling request' },
} as const satisfies Record<string, Option>;

export const OUTPUT = {
  '--format': { choices: ['text', 'json'], help: 'Indented, or one line {"result":...}' },
  '--output': { value: 'FILE', help: 'Write the result to a file' },
  '--output-format': { choices: ['json', 'raw'], help: "raw: only the result's text or bytes" },
  '--quiet': { short: '-q', help: 'Only the result, or the error line' },
} as const satisfies Record<string, Option>;

export const CHECK = {
  '--host': { value: 'NAME', help: 'Only this host, or a profile' },
  '--ignore': { value: 'RULE', help: 'Leave a rule out' },
  '--probe': { help: 'Send read-only tools invalid arguments' },
  '--tool-name': { value: 'NAME', help: 'Probe this tool too' },
  '--snapshot': { value: 'FILE', help: 'Compare with a stored snapshot' },
  '--update': { help: 'Write the snapshot' },
  '--format': { choices: ['text', 'json', 'junit', 'sarif'], help: 'Default text' },
} as const satisfies Record<string, Option>;

export const TEST = {
  '--only': { value: 'NAME', help: 'This call, and those that it needs' },
  '--format': { choices: ['text', 'json', 'junit'], help: 'Default text' },
} as const satisfies Record<string, Option>;

export const CHAT = {
  '--provider': { value: 'NAME', choices: PROVIDER_IDS, help: PROVIDER_IDS.join(', ') },
  '--base-url': { value: 'URL', help: 'Any OpenAI-compatible endpoint' },
  '--model': { value: 'NAME', help: 'Default, with the endpoint: that of the Chat tab' },
  '--api-key-env': { value: 'NAME', help: 'The variable that holds the key' },
  '--prompt': { value: 'TEXT', help: 'Say this, print the reply, and end' },
  '--system': { value: 'TEXT', help: 'The system prompt' },
  '--tool-name': { value: 'NAME', help: 'Offer only the tools that are named' },
  '--also': { value: 'NAME', help: 'Offer the tools of this saved server too' },
  '--allow': { value: 'TOOL', help: 'Call it without asking' },
  '--yes': { help: 'Approve every call and sampling request' },
  '--max-steps': { value: 'N', help: `Requests to the model for one prompt; default ${DEFAULT_MAX_STEPS}` },
  '--quiet': { short: '-q', help: 'Only the replies, and the error line' },
} as const satisfies Record<string, Option>;

export const LOAD = {
  '--load': { help: 'Repeat a tools/call, and report on it' },
  '--load-concurrency': { value: 'N', help: 'Calls in flight; default 10' },
  '--load-requests': { value: 'N', help: 'Stop after this many' },
  '--load-duration': { value: 'SECONDS', help: 'Stop after this long; default 10 without a count' },
  '--load-rate': { value: 'N', help: 'At most this many a second' },
} as const satisfies Record<string, Option>;

export const REPORT = {
  '--output': { value: 'FILE', help: 'Write the report to a file' },
  '--quiet': { short: '-q', help: 'Only the report, and the error line' },
} as const satisfies Record<string, Option>;

export const TRACING = {
  '--otlp': { help: 'Send requests as spans, by OTEL_EXPORTER_OTLP_*' },
} as const satisfies Record<string, Option>;

export const TAP = {
  '--port': { value: 'N', help: 'For a URL; default 6280, or a free one' },
  '--no-record': LIVE['--no-record'],
} as const satisfies Record<string, Option>;

export const SAMPLE = {
  '--transport': { choices: TARGET['--transport'].choices, help: 'Default stdio' },
  '--port': { value: 'N', help: 'For http and sse' },
} as const satisfies Record<string, Option>;

export const GENERAL = {
  '--completion': { choices: ['bash', 'zsh', 'fish'], help: 'Print a shell completion script' },
  '--version': { short: '-V', help: 'Print the version' },
  '--help': { short: '-h', help: 'Print this help' },
} as const satisfies Record<string, Option>;
