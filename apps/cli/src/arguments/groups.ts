// The option groups that several modes share.

import { resolve } from 'node:path';
import { PROVIDER_IDS } from '@inspector/api/chat';
import { InspectorError } from '@inspector/errors/error';
import { FAIL_ON } from '@inspector/protocol/severity';
import { OAUTH_CLIENT, SERVER_OPTIONS } from '../target/setting-options.ts';
import type { Flags } from './flags.ts';
import type { Invocation, OptionGroup } from './mode.ts';

export const TARGET = {
  title: 'Target',
  options: {
    '--server': { value: 'NAME', help: 'A server in the catalog or in the --config file' },
    '--config': { value: 'FILE', help: "Any host's config file; it is never changed" },
    '--catalog': { value: 'FILE', help: 'The catalog; default ~/.mcp-inspector/mcp.json' },
    '--server-url': { value: 'URL', help: 'The same as giving the URL as the target' },
    '--record': { value: 'FILE', help: 'Write all traffic to a recording' },
  },
  variables: {
    MCP_CATALOG_PATH: 'The catalog, unless --catalog is given',
    MCP_STORAGE_DIR: 'The folder for secrets, sign-ins and recordings',
    MCP_INSPECTOR_SECRET_STORE: 'Where secrets are stored: file or keychain',
    MCP_INSPECTOR_SECRET_KEY: 'A passphrase that encrypts the secrets file',
  },
} as const satisfies OptionGroup;

export const namesTarget = ({ target, flags }: Invocation): boolean =>
  target.length > 0 ||
  (['--server', '--server-url', '--config', '--catalog'] as const).some((flag) => flags.has(flag));

const TRACING = {
  title: 'Tracing',
  options: {
    '--otlp': { help: 'Export requests as OpenTelemetry spans' },
  },
  variables: {
    'OTEL_EXPORTER_OTLP_*': 'Where and how --otlp sends spans',
  },
} as const satisfies OptionGroup;

/** For every mode that connects to a server. */
export const CONNECTION = [TARGET, SERVER_OPTIONS, TRACING, OAUTH_CLIENT];

export const SIGN_IN = {
  title: 'Sign-in',
  options: {
    '--callback-url': {
      value: 'URL',
      help: 'The redirect URI; default http://127.0.0.1:6276/oauth/callback',
    },
    '--stored-auth-only': { help: 'Never ask to sign in; exit 3 if the server requires it' },
    '--use-stored-auth': { help: 'The same, and exit 3 at once if no token is stored' },
    '--wait-for-auth': { value: 'SECONDS', help: 'Wait until another process has signed in' },
    '--relogin': { help: 'Revoke and delete the stored sign-in first' },
    '--no-revoke': { help: 'Delete tokens without revoking them' },
  },
  variables: {
    MCP_OAUTH_CALLBACK_URL: 'The redirect URI, unless --callback-url is given',
  },
} as const satisfies OptionGroup;

export const ANSWERS = {
  title: 'Answers to the server',
  options: {
    '--elicit': {
      value: 'ANSWER',
      repeats: true,
      help: "A form's values as JSON, or accept, decline or cancel",
    },
    '--sampling': { value: 'TEXT', repeats: true, help: 'The answer to a sampling request' },
  },
} as const satisfies OptionGroup;

export const WATCH = {
  title: 'Restart',
  options: {
    '--watch': {
      value: 'PATH',
      optional: true,
      help: 'Restart the server when files change; default PATH is the folder of its script, or with --build the working directory',
    },
  },
} as const satisfies OptionGroup;

/** A path, or true for the default one. A build is for an edit loop, so it implies watching. */
export function watchedOf(flags: Flags): string | true | undefined {
  const path = flags.get('--watch');
  return path ? resolve(path) : flags.has('--watch') || flags.has('--build') || undefined;
}

export const RECORDINGS = {
  title: 'Recordings',
  options: {
    '--no-record': { help: 'Keep no recording in the state folder' },
  },
  variables: {
    MCP_INSPECTOR_RECORD: 'false is the same as --no-record',
  },
} as const satisfies OptionGroup;

/** Whether recordings stay in the state folder after Inspector has exited. */
export function keepsRecordings(flags: Flags): boolean {
  return !flags.has('--no-record') && !/^(?:false|0)$/i.test(process.env.MCP_INSPECTOR_RECORD?.trim() ?? '');
}

export const REPORT = {
  title: 'Report',
  options: {
    '--output': { value: 'FILE', help: 'Write the report to a file; - is stdout' },
  },
} as const satisfies OptionGroup;

export const GATE = {
  title: 'Findings',
  options: {
    '--fail-on': {
      choices: FAIL_ON,
      reserved: true,
      help: 'Exit 6 for a finding of this severity or worse; default error, and in --cli only an invalid result fails',
    },
  },
} as const satisfies OptionGroup;

export const IGNORES = {
  title: 'Ignored findings',
  options: {
    '--ignore-file': {
      value: 'FILE',
      help: "Findings to accept, with reasons; default inspector.ignores.json in the server's folder or this one",
    },
  },
} as const satisfies OptionGroup;

export function ignoreFileOf(flags: Flags): string | undefined {
  const path = flags.get('--ignore-file');
  if (path === '') throw new InspectorError('--ignore-file needs a file.');
  return path;
}

export const QUIET = {
  title: 'Messages',
  options: {
    '--quiet': { short: '-q', help: 'Print nothing on stderr but the error line' },
  },
} as const satisfies OptionGroup;

export const GENERAL = {
  title: 'General',
  options: {
    '--completion': { choices: ['bash', 'zsh', 'fish'], help: 'Print a shell completion script' },
    '--version': { short: '-V', help: 'Print the version' },
    '--help': { short: '-h', help: 'Print this help' },
  },
  variables: {
    MCP_AUTO_OPEN_ENABLED: 'false: never open a browser. true: open one to sign in even without a terminal',
  },
} as const satisfies OptionGroup;

declare module './flags.ts' {
  interface OptionGroups {
    shared:
      | typeof TARGET
      | typeof TRACING
      | typeof SIGN_IN
      | typeof ANSWERS
      | typeof WATCH
      | typeof RECORDINGS
      | typeof REPORT
      | typeof GATE
      | typeof IGNORES
      | typeof QUIET
      | typeof GENERAL;
  }
}

export const PAIR = /^(?!-).*=/s;

export const TOOL_ARGUMENTS = {
  '--tool-arg': {
    value: 'KEY=VALUE...',
    continues: PAIR,
    help: "Arguments; the tool's schema decides their types",
  },
  '--tool-args-json': { value: 'JSON', help: 'All arguments, sent as written' },
} as const satisfies OptionGroup['options'];

export const ENDPOINT = {
  '--provider': { value: 'NAME', choices: PROVIDER_IDS, help: 'A known provider' },
  '--base-url': { value: 'URL', help: 'Any OpenAI-compatible endpoint' },
  '--api-key-env': { value: 'NAME', help: 'The environment variable that holds the API key' },
} as const satisfies OptionGroup['options'];
