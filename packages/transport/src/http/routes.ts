// How each origin is reached: directly or by a proxy, trusting whom, and with which client certificate.

import { BlockList, isIP } from 'node:net';
import { unescape } from 'node:querystring';
import { createSecureContext, type ConnectionOptions } from 'node:tls';
import { NO_PROXY, proxyUrl } from '@inspector/config/urls';
import { environmentOf, type RemoteConfig } from '@inspector/config/server';
import { InspectorError } from '@inspector/errors/error';
import type { HeaderList } from '@inspector/protocol/constants';
import { readAuthorities, readIdentity, usualAuthorities } from './certificates.ts';

const LOOPBACK = 'localhost,127.0.0.0/8,0.0.0.0,::1';

function coversAddress(entry: string, address: string): boolean {
  const [network = '', bits] = entry.split('/');
  const family = (text: string): 'ipv4' | 'ipv6' => (isIP(text) === 6 ? 'ipv6' : 'ipv4');
  const most = isIP(network) === 6 ? 128 : 32;
  const prefix = Number(bits || most);
  if (!isIP(network) || !Number.isInteger(prefix) || prefix < 0 || prefix > most) return false;
  const list = new BlockList();
  list.addSubnet(network, prefix, family(network));
  return list.check(address, family(address));
}

function covers(entry: string, url: URL): boolean {
  if (entry === '*') return true;
  const [, name = entry, port] = /^(\[.*\]|[^:]*):(\d+)$/.exec(entry) ?? [];
  if (port !== undefined && port !== (url.port || (url.protocol === 'https:' ? '443' : '80'))) return false;
  const bare = (text: string): string => text.replaceAll(/^\*?\.|[[\]]|\.$/g, '');
  const [host, wanted] = [bare(url.hostname), bare(name)];
  return isIP(host) ? coversAddress(wanted, host) : `.${host}`.endsWith(`.${wanted}`);
}

/**
 * A server's own setting always holds. The environment's never covers loopback, as in browsers:
 * a company's proxy cannot reach this machine, and would be handed its credentials.
 */
export function proxyFor(url: URL, own: string | undefined, env = process.env): URL | undefined {
  if (own) return own === NO_PROXY ? undefined : proxyUrl(own);
  const names = [
    ...(url.protocol === 'https:' ? ['https_proxy', 'HTTPS_PROXY'] : []),
    'http_proxy',
    'HTTP_PROXY',
  ];
  const name = names.find((each) => env[each]?.trim());
  if (name === undefined) return undefined;
  const spared = `${LOOPBACK},${env.no_proxy || env.NO_PROXY || ''}`.toLowerCase().split(/[\s,;]+/);
  if (spared.some((entry) => entry !== '' && covers(entry, url))) return undefined;
  const proxy = proxyUrl(env[name] ?? '');
  // The message leaves the value out, since it may hold a password.
  if (!proxy)
    throw new InspectorError(`${name} is not the address of a proxy.`, {
      hint: 'Set it to a URL such as http://proxy.example:8080, or unset it.',
    });
  return proxy;
}

/** The user and password of a URL, as the Basic scheme spells them. */
export function basicCredentials({ username, password }: URL): string | undefined {
  if (username === '' && password === '') return undefined;
  return Buffer.from(`${unescape(username)}:${unescape(password)}`).toString('base64');
}

export interface Route {
  tls: ConnectionOptions;
  proxy?: { url: URL; credentials: string | undefined; tls: ConnectionOptions };
}

/** Rejects if the environment names a proxy that cannot be one. */
export type Routes = (url: URL) => Promise<Route>;

/** Throws if the settings cannot be used. */
export async function prepareRoutes(config: RemoteConfig): Promise<Routes> {
  const [home, env] = [new URL(config.url), environmentOf(config)];
  const [authorities, identity] = await Promise.all([readAuthorities(config.caFile), readIdentity(config)]);
  const tlsFor = async (url: URL, isHome: boolean): Promise<ConnectionOptions> => {
    if (url.protocol !== 'https:') return {};
    const ca = config.insecure ? [] : [...new Set([...(await usualAuthorities(env)), ...authorities])];
    // One context for all sockets, since it takes long to parse every authority.
    const secureContext = createSecureContext({ ca, ...(isHome && identity) });
    // Spelled out, so that NODE_TLS_REJECT_UNAUTHORIZED cannot skip the check unseen.
    return { secureContext, rejectUnauthorized: !config.insecure };
  };
  // Now, so that a bad variable is not reported as a server that cannot be reached.
  proxyFor(home, config.proxy, env);
  return async (url) => {
    const proxy = proxyFor(url, config.proxy, env);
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
  {
    url,
    method,
    headers,
    body,
    spell = String,
  }: {
    url: string;
    method: string;
    headers: Headers;
    body?: string | Buffer;
    spell?: (name: string) => string;
  },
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
    ...[...headers].flatMap(([name, value]): HeaderList =>
      /^(?:host|connection|content-length)$/.test(name) ? [] : [[spell(name), value]],
    ),
    ['content-length', hasLength && String(Buffer.byteLength(body ?? ''))],
  ];
  return all.filter((header): header is [string, string] => typeof header[1] === 'string');
}
