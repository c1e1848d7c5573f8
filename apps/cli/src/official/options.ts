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

/** Refused by name, so that a script which relies on one never has it passed to its server. */
export const UNAVAILABLE = new Set(
  `--print-handoff --verify --require-digests --skill-catalog-max-skills --skill-catalog-max-bytes --dev`.split(
    /\s+/,
  ),
);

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
