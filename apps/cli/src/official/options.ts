// The flags and variables that exist only so that scripts for the official Inspector keep working.

import type { ServerConfig } from '@inspector/config/server';
import { InspectorError } from '@inspector/errors/error';
import { APPS_EXTENSION } from '@inspector/protocol/apps';
import type { Flags } from '../arguments/flags.ts';
import type { OptionGroup } from '../arguments/mode.ts';

export const OFFICIAL_CLI = {
  title: 'As in the official Inspector',
  options: {
    '--strict': { help: 'With tools/list: also report what hosts would refuse' },
    '--app-info': { help: 'Describe the MCP App of one tool, or of each tool' },
    '--advertise-apps': { help: 'Declare the MCP Apps extension' },
    '--oauth-debug': {
      reserved: true,
      help: 'Print each step of a sign-in on stderr, with credentials masked; also with --quiet',
    },
  },
} as const satisfies OptionGroup;

export const OFFICIAL_WEB = {
  title: 'As in the official Inspector',
  options: {},
  variables: {
    CLIENT_PORT: 'The port, unless --port is given',
    MCP_PROXY_AUTH_TOKEN: 'An older name of MCP_INSPECTOR_API_TOKEN',
  },
} as const satisfies OptionGroup;

const withHint = (flags: string, hint: string): [string, string][] =>
  flags.split(/\s+/).map((flag) => [flag, hint]);

/**
 * Refused by name, each with what to do instead, so that a script which relies on one never has it passed to
 * its server.
 */
export const UNAVAILABLE = new Map([
  ...withHint(
    '--dev',
    'It is for work on the official Inspector itself. Leave it out; --watch restarts your server when its files change.',
  ),
  ...withHint(
    '--print-handoff',
    'No link makes the web UI connect. Run inspector URL, sign in on the page that it prints, and give the waiting command --wait-for-auth SECONDS.',
  ),
  ...withHint(
    '--webhook-public-address',
    'Inspector receives no webhooks. Poll or stream the events instead.',
  ),
  ...withHint(
    '--load-subscribe --load-subscribers --load-subscribe-wait',
    'A load test here sends requests only. To watch notifications, use --method events/stream or the web UI.',
  ),
  ...withHint('--load-workers', 'A load test runs in one process. Leave it out.'),
]);

/**
 * The official Inspector takes its flags out of a server's command. Our web UI and TUI leave the command whole,
 * since servers have --config and -e too, but a server is unlikely to have these.
 */
export const ONLY_FOR_INSPECTOR =
  /^--(?:protocol-era|client-config|client-metadata-url|webhook-public-address|skill-catalog-max-(?:skills|bytes))$/;

/** A one-shot command cannot show an app, so it declares the extension only when told to. */
export function withAppsAsAdvertised(config: ServerConfig, flags: Flags): ServerConfig {
  const { advertisedExtensions } = config;
  const isAdvertised = flags.has('--advertise-apps') || advertisedExtensions?.[APPS_EXTENSION] === true;
  return { ...config, advertisedExtensions: { ...advertisedExtensions, [APPS_EXTENSION]: isAdvertised } };
}

/** `only`: in place of the result. `beside`: with it, where the tool has an app. */
export function appInfoWanted(flags: Flags, method: string): 'only' | 'beside' | undefined {
  const isCall = method === 'tools/call' && flags.has('--tool-name');
  if (!flags.has('--app-info'))
    return isCall && flags.get('--format') === 'json' && !flags.has('--output') ? 'beside' : undefined;
  if (!isCall && method !== 'tools/list')
    throw new InspectorError('--app-info needs --method tools/list, or tools/call with --tool-name.');
  if (flags.has('--output')) throw new InspectorError('--app-info prints a report, so it takes no --output.');
  return 'only';
}

let token: string | undefined;

/** The first call takes the token out of the environment, so that no child process inherits it. */
export function takeToken(): string | undefined {
  token ??= process.env.MCP_INSPECTOR_API_TOKEN || process.env.MCP_PROXY_AUTH_TOKEN || undefined;
  delete process.env.MCP_INSPECTOR_API_TOKEN;
  delete process.env.MCP_PROXY_AUTH_TOKEN;
  return token;
}

declare module '../arguments/flags.ts' {
  interface OptionGroups {
    official: typeof OFFICIAL_CLI;
  }
}
