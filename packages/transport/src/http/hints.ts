// The common reasons for a URL not to lead to a working server.

import type { RemoteConfig } from '@inspector/config/server';
import type { HttpError, NetworkError } from '../reply.ts';
import type { Network } from './network.ts';

const USE_HTTP =
  'The server seems to use Streamable HTTP, not the older SSE transport. Use --transport http.';

export const isHtml = ({ contentType, body }: HttpError): boolean =>
  contentType === 'text/html' || /^\s*<(?:!doctype|html)/i.test(body);

const PROXY_CREDENTIALS =
  'The proxy requires credentials. Put them in its URL: http://user:password@host:port.';
const CLIENT_CERTIFICATE_ALERT = /ALERT_(?:CERTIFICATE|BAD_CERT|UNKNOWN_CA|HANDSHAKE_FAILURE|DECRYPT|ACCESS)/;

export const isCertificateError = (error: NetworkError | undefined): boolean =>
  /CERT|ISSUER|SIGNATURE|ALERT/.test(error?.code ?? '');

function pathHint({ url }: RemoteConfig): string {
  const { origin, pathname } = new URL(url);
  const usual = ['/mcp', '/sse'].filter((path) => path !== pathname).map((path) => origin + path);
  return `The path ${pathname} is probably wrong. MCP servers usually answer at ${usual.join(' or ')}; a trailing slash can matter.`;
}

function redirectHint({ url, status, location }: HttpError): string {
  if (location === undefined || !URL.canParse(location, url))
    return 'The redirect names no usable address. Check the server or the proxy in front of it.';
  if ((status === 307 || status === 308) && new URL(location, url).origin === new URL(url).origin) {
    return 'The redirects form a loop. Check the routes of the server and of any proxy, often for a trailing slash.';
  }
  return `Only a 307 or 308 within the same origin is followed, so that credentials never go elsewhere. If ${new URL(location, url).href} is the server, connect to it; a sign-in page means that a gateway requires its own sign-in.`;
}

export function statusHint(config: RemoteConfig, http: HttpError): string | undefined {
  const { status, body } = http;
  if (status < 400) return redirectHint(http);
  if ((status === 403 || status === 421) && /\b(?:host|origin)\b/i.test(body)) {
    return "The server's protection against DNS rebinding rejects this host name. Add it to the server's allowed hosts.";
  }
  if (status === 401 || status === 403)
    return 'The server requires credentials. Pass a token with --header "Authorization: Bearer …", or in the headers of its settings.';
  if (status === 407) return PROXY_CREDENTIALS;
  if (status === 429) return 'The server is limiting the rate of requests. Wait, and connect again.';
  if (status >= 502 && status <= 504)
    return 'A proxy or gateway cannot reach the server. Check that the server is running.';
  if (status >= 500) return 'The server failed. Check its log. The Network pane shows the whole response.';
  if (config.type === 'sse') return status === 404 ? pathHint(config) : USE_HTTP;
  if (!config.sseFallback && /\/sse\/?$/.test(new URL(config.url).pathname)) {
    return 'This looks like the older SSE transport. Use --transport sse.';
  }
  const other = config.sseFallback ? '' : ' If the server uses the older SSE transport, use --transport sse.';
  return status === 404 || status === 405 ? pathHint(config) + other : other.trim() || undefined;
}

export function contentHint(config: RemoteConfig, http: HttpError): string {
  if (isHtml(http)) return `This is a web page, not an MCP endpoint. ${pathHint(config)}`;
  if (config.type === 'sse')
    return http.contentType === 'text/event-stream'
      ? `The stream sent no endpoint event. ${USE_HTTP}`
      : pathHint(config);
  if (http.status === 202)
    return 'A request needs a response in the body. If this is the message endpoint of an SSE server, connect to its /sse address.';
  return `This URL responds, but not with MCP. ${pathHint(config)}`;
}

export function networkHint(
  config: RemoteConfig,
  { phase, proxy }: Network,
  error: NetworkError | undefined,
): string {
  const { hostname, protocol } = new URL(config.url);
  const code = error?.code ?? '';
  const identity = config.certFile
    ? 'not accept this client certificate. Check who issued it, and when it expires.'
    : 'require a client certificate. Pass one with --cert-file.';
  if (CLIENT_CERTIFICATE_ALERT.test(code)) return `The server seems to ${identity}`;
  if (code.includes('ALTNAME'))
    return `The certificate is not for ${hostname}. Use the name that it is for, or skip the check with --insecure.`;
  if (code.includes('EXPIRED'))
    return 'The certificate has expired. Renew it, or skip the check with --insecure.';
  if (/CERT|ISSUER|SIGNATURE/.test(code))
    return 'The certificate is not trusted. Pass its CA certificate with --ca-file, or skip the check with --insecure.';
  if (phase === 'proxy') {
    if (error?.message.includes('(407)')) return PROXY_CREDENTIALS;
    const fix = config.proxy ? 'connect without it' : `add ${hostname} to NO_PROXY`;
    return `The request went to the proxy ${proxy}. Check it, or ${fix}.`;
  }
  if (phase === 'dns') return `Check the spelling of ${hostname}, and your network or VPN.`;
  if (phase === 'tls') return 'The server does not seem to use TLS on this port. Try http:// instead.';
  if (code === 'ECONNREFUSED')
    return 'Nothing is listening on that port. Start the server, and check the port. In a container, localhost is the container itself.';
  if (phase === 'tcp') return 'The connection could not be made. Check the address, and any firewall or VPN.';
  const other = protocol === 'http:' ? ', or try https:// if it uses TLS.' : `. It may ${identity}`;
  if (error) return `The server closed the connection without an HTTP response. Check its log${other}`;
  return 'The server received the request but did not answer it. Check its log, or increase the connection timeout.';
}
