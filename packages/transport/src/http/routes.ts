// How each origin is reached: directly or by a proxy, trusting whom, and with which client certificate.

import { createSecureContext, type ConnectionOptions } from 'node:tls';
import type { HeaderList } from '@inspector/protocol/constants';
import type { RemoteConfig } from '@inspector/config/server';
import { readAuthorities, readIdentity, usualAuthorities } from './certificates.ts';
import { basicCredentials, proxyFor } from './proxy.ts';

export interface Route {
  tls: ConnectionOptions;
  proxy?: { url: URL; credentials: string | undefined; tls: ConnectionOptions };
}

/** Rejects if the environment names a proxy that cannot be one. */
export type Routes = (url: URL) => Promise<Route>;

/** Throws if the settings cannot be used. */
export async function prepareRoutes(config: RemoteConfig): Promise<Routes> {
  const home = new URL(config.url);
  const [authorities, identity] = await Promise.all([readAuthorities(config.caFile), readIdentity(config)]);
  const tlsFor = async (url: URL, isHome: boolean): Promise<ConnectionOptions> => {
    if (url.protocol !== 'https:') return {};
    const ca = config.insecure ? [] : [...new Set([...(await usualAuthorities()), ...authorities])];
    // One context for all sockets, since it takes long to parse every authority.
    const secureContext = createSecureContext({ ca, ...(isHome && identity) });
    // Spelled out, so that NODE_TLS_REJECT_UNAUTHORIZED cannot skip the check unseen.
    return { secureContext, rejectUnauthorized: !config.insecure };
  };
  // Now, so that a bad variable is not reported as a server that cannot be reached.
  proxyFor(home, config.proxy);
  return async (url) => {
    const proxy = proxyFor(url, config.proxy);
    return {
      tls: await tlsFor(url, url.origin === home.origin),
      proxy: proxy && {
        url: new URL(proxy.origin),
        credentials: basicCredentials(proxy),
        tls: await tlsFor(proxy, false),
      },
    };
  };
}

/** The headers as they go out, with those that undici adds. */
export function sentHeaders(
  { url, method, headers, body }: { url: string; method: string; headers: Headers; body?: string | Buffer },
  proxy: Route['proxy'],
): HeaderList {
  const target = new URL(url);
  // Through a tunnel, the proxy's credentials are not part of this request.
  const credentials = target.protocol === 'http:' && proxy?.url.protocol === 'http:' && proxy.credentials;
  const hasLength = Boolean(body) || /^(?:POST|PUT|PATCH)$/.test(method);
  const closes = method === 'HEAD' || headers.get('connection')?.toLowerCase() === 'close';
  const all: [string, string | false | undefined][] = [
    ['host', headers.get('host') ?? target.host],
    ['connection', closes ? 'close' : 'keep-alive'],
    ['proxy-authorization', credentials && `Basic ${credentials}`],
    ...[...headers].filter(([name]) => !/^(?:host|connection|content-length)$/.test(name)),
    ['content-length', hasLength && String(Buffer.byteLength(body ?? ''))],
  ];
  return all.filter((header): header is [string, string] => typeof header[1] === 'string');
}
