import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { perWorker } from './lifetime.ts';
import { NODE, ROOT, start } from './process.ts';

/** What the MCP server and its authorization server have seen. */
export interface OAuthLog {
  /** The grant type of each token that was issued. */
  grants: string[];
  errors: string[];
  revoked: number;
  clients: string[];
  tokens: string[];
  /** Every token, code and verifier. */
  secrets: string[];
  calls: string[];
  /** Each grant of the identity provider, and `revoked`. */
  provider: string[];
  idTokens: string[];
}

export interface OAuthServers {
  url: string;
  issuer: string;
  /** The issuer of the identity provider. */
  provider: string;
  log: () => Promise<OAuthLog>;
  set: (state: {
    ttl?: number;
    expired?: string[];
    audience?: string;
    isolated?: boolean;
    forget?: string[];
    exchangeError?: string;
  }) => Promise<unknown>;
}

const workerServers = perWorker(async () => {
  // oidc-provider asks for Node 22.
  const running = start([process.env.TEST_NODE ?? NODE, join(ROOT, 'test/fixtures/oauth-server.mjs')]);
  const [line] = await running.waitFor('stdout', /^\{.*\}$/m);
  return JSON.parse(line) as { mcp: string; issuer: string; provider: string };
});

/** The worker's `fixtures/oauth-server.mjs`, with an empty log and its first state. */
export async function oauthServers(): Promise<OAuthServers> {
  const { mcp: url, issuer, provider } = await workerServers();
  await fetch(new URL('/reset', url));
  return {
    url,
    issuer,
    provider,
    log: async () => (await (await fetch(new URL('/log', url))).json()) as OAuthLog,
    set: (state) => fetch(new URL('/set', url), { method: 'POST', body: JSON.stringify(state) }),
  };
}

/** The settings for enterprise-managed authorization at these servers. */
export const managedSettings = ({ provider }: OAuthServers) => ({
  enterpriseManaged: true,
  clientId: 'managed',
  clientSecret: 'managed+secret/planted=',
  idpIssuer: provider,
  idpClientId: 'desk',
  idpClientSecret: 'desk+secret/planted=',
});

/** The same as options. */
export function managedOptions(servers: OAuthServers): string[] {
  const { enterpriseManaged: _, ...texts } = managedSettings(servers);
  const flagOf = (key: string): string => `--${key.replaceAll(/[A-Z]/g, '-$&').toLowerCase()}`;
  return ['--ema', ...Object.entries(texts).flatMap(([key, text]) => [flagOf(key), text])];
}

/** Plays the user's browser from the authorization URL on. Resolves with the page that it ends at. */
export async function consent(url: string, answer: 'allow' | 'deny' = 'allow'): Promise<Response> {
  const cookies = new Map<string, string>();
  let address = url;
  for (;;) {
    const response = await fetch(address, {
      redirect: 'manual',
      headers: { cookie: [...cookies.values()].join('; ') },
      ...(address.includes('/interaction/') && { method: 'POST', body: `answer=${answer}` }),
    });
    for (const [pair = ''] of response.headers.getSetCookie().map((cookie) => cookie.split(';')))
      cookies.set(pair.split('=')[0] ?? '', pair);
    const location = response.headers.get('location');
    if (location === null) return response;
    address = new URL(location, address).href;
  }
}

/** The text of every file under a home folder but the secret store. */
export function writtenFiles(home: string): string {
  return readdirSync(home, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && entry.name !== 'secrets.json')
    .map((entry) => readFileSync(join(entry.parentPath, entry.name), 'utf8'))
    .join('\n');
}
