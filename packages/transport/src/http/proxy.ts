// Which proxy, if any, a request goes through.

import { BlockList, isIP } from 'node:net';
import { unescape } from 'node:querystring';
import { InspectorError } from '@inspector/errors/error';
import { NO_PROXY, proxyUrl } from '@inspector/config/proxy';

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
    throw new InspectorError(`${name} is not the address of a proxy, such as http://proxy.example:8080.`);
  return proxy;
}

/** The user and password of a URL, as the Basic scheme spells them. */
export function basicCredentials({ username, password }: URL): string | undefined {
  if (username === '' && password === '') return undefined;
  return Buffer.from(`${unescape(username)}:${unescape(password)}`).toString('base64');
}
