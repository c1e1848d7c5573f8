// How each host spells a server's sign-in settings.

import type { HostId } from '@inspector/api/import';
import type { OAuthSettings } from '@inspector/config/oauth-settings';
import { filledMembers } from '../server-fields.ts';

type Members = Record<string, unknown>;
type TextKey = {
  [Key in keyof OAuthSettings]-?: OAuthSettings[Key] extends string | undefined ? Key : never;
}[keyof OAuthSettings];

/** Hands out settings, and remembers which. The others are reported as left out. */
export class OAuthSource {
  readonly taken: string[][] = [];
  readonly #settings: OAuthSettings;

  constructor(settings: OAuthSettings = {}) {
    // No host's file has another grant, and the client of one would be of no use in the other.
    this.#settings = settings.grant === 'client_credentials' ? {} : settings;
    if (settings.grant === 'authorization_code') this.taken.push(['oauth', 'grant']);
  }

  text(key: TextKey): string | undefined {
    const value = this.#settings[key] || undefined;
    if (value !== undefined) this.taken.push(['oauth', key]);
    return value;
  }

  param(name: string): string | undefined {
    const value = this.#settings.authorizationParams?.[name] || undefined;
    if (value !== undefined) this.taken.push(['oauth', 'authorizationParams', name]);
    return value;
  }

  scopes(): string[] | undefined {
    return this.text('scopes')?.split(' ');
  }

  /** Claude Code's redirect URI has only its port to choose. */
  callbackPort(): number | undefined {
    const port = /^http:\/\/localhost:(\d+)\/callback$/.exec(this.#settings.redirectUri ?? '')?.[1];
    return port !== undefined && this.text('redirectUri') ? Number(port) : undefined;
  }
}

const snakeClient = (source: OAuthSource): Members =>
  filledMembers({ client_id: source.text('clientId'), client_secret: source.text('clientSecret') });

function forGemini(source: OAuthSource): Members {
  const keys = ['clientId', 'clientSecret', 'authorizationUrl', 'tokenUrl', 'redirectUri'] as const;
  const oauth = filledMembers({
    ...Object.fromEntries(keys.map((key) => [key, source.text(key)])),
    scopes: source.scopes(),
    audiences: source.param('audience')?.split(' '),
  });
  return Object.keys(oauth).length > 0 ? { oauth: { enabled: true, ...oauth } } : {};
}

export const OAUTH_WRITERS: Partial<Record<HostId, (source: OAuthSource) => Members>> = {
  'claude-code': (source) => ({
    oauth: filledMembers({
      clientId: source.text('clientId'),
      callbackPort: source.callbackPort(),
      scopes: source.text('scopes'),
    }),
  }),
  cursor: (source) => {
    const id = source.text('clientId');
    return id
      ? {
          auth: filledMembers({
            CLIENT_ID: id,
            CLIENT_SECRET: source.text('clientSecret'),
            scopes: source.scopes(),
          }),
        }
      : {};
  },
  vscode: (source) => ({ oauth: filledMembers({ clientId: source.text('clientId') }) }),
  gemini: forGemini,
  codex: (source) => ({
    scopes: source.scopes(),
    oauth_resource: source.param('resource'),
    oauth: snakeClient(source),
  }),
  zed: (source) => ({ oauth: snakeClient(source) }),
  opencode: (source) => ({
    oauth: filledMembers({
      clientId: source.text('clientId'),
      clientSecret: source.text('clientSecret'),
      scope: source.text('scopes'),
    }),
  }),
};

/** As arguments of the package mcp-remote. */
export function bridgeOAuthWords(source: OAuthSource): string[] {
  const [client, scope, resource] = [snakeClient(source), source.text('scopes'), source.param('resource')];
  return [
    ...(client.client_id ? ['--static-oauth-client-info', JSON.stringify(client)] : []),
    ...(scope ? ['--static-oauth-client-metadata', JSON.stringify({ scope })] : []),
    ...(resource ? ['--resource', resource] : []),
  ];
}
