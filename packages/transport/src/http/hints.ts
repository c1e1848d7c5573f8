// The common reasons for a URL not to lead to a working server. What is not certain is said with "if".

import { FINDINGS } from '@inspector/checks/findings/finding';
import type { RemoteConfig } from '@inspector/config/server';
import { isMarked, isSecretName } from '@inspector/secrets/names';
import type { HttpError, NetworkError } from '../reply.ts';
import type { Network } from './network.ts';

const USE_HTTP = 'If the server uses Streamable HTTP, not the older SSE transport, use --transport http.';
const USE_SSE = 'If the server uses the older SSE transport, use --transport sse.';
const ENDPOINT_REFUSES =
  'The event stream opened, but the address in its endpoint event refused the message. Check that address in the Network pane.';
export const BY_HEADER = 'with --header "Authorization: Bearer …", or in the headers of its settings.';
export const PASS_CREDENTIAL = `If it takes an API key or a token, pass that ${BY_HEADER}`;

export const isHtml = ({ contentType, body }: HttpError): boolean =>
  contentType === 'text/html' || /^\s*<(?:!doctype|html)/i.test(body);

/** A framework's 404 repeats the path, which may have the word in it. */
export const isAboutSession = (body: string): boolean =>
  /session|(?:not|already) initialized/i.test(body.replaceAll(/\/[\w./?=&%-]+/g, ''));

const PROXY_CREDENTIALS =
  'The proxy requires credentials. Put them in its URL: http://user:password@host:port.';
const CLIENT_CERTIFICATE_ALERT = /ALERT_(?:CERTIFICATE|BAD_CERT|UNKNOWN_CA|HANDSHAKE_FAILURE|DECRYPT|ACCESS)/;

export const isCertificateError = (error: NetworkError | undefined): boolean =>
  /CERT|ISSUER|SIGNATURE|ALERT/.test(error?.code ?? '');

function pathHint({ url }: RemoteConfig): string {
  const { origin, pathname } = new URL(url);
  const usual = ['/mcp', '/sse'].filter((path) => path !== pathname).map((path) => origin + path);
  return `Check the path ${pathname}. Many MCP servers answer at ${usual.join(' or ')}, and a trailing slash can matter.`;
}

/** Where the settings have a credential, such as "the header X-Api-Key". */
export function credentialPlaces({ headers, secretNames, url }: RemoteConfig): string[] {
  const { username, password, searchParams } = new URL(url);
  const named = Object.keys(headers).filter((name) => isSecretName(name) || isMarked(name, secretNames));
  const isInUrl = username || password || [...searchParams.keys()].some(isSecretName);
  return [...named.map((name) => `the header ${name}`), ...(isInUrl ? ['the URL'] : [])];
}

function refusalHint(config: RemoteConfig, http: HttpError): string {
  const places = credentialPlaces(config).join(' and ');
  if (places === '') return `The Network pane shows the whole response. ${PASS_CREDENTIAL}`;
  const what =
    http.status === 401
      ? 'its value, and that the server reads it from there'
      : 'its value and its permissions';
  return `The request had a credential in ${places}, and was refused. Check ${what}.`;
}

/** For a handshake that was refused for a session, which it should not need. */
function sessionHint({ headers, url }: RemoteConfig): string {
  if (isMarked('mcp-session-id', Object.keys(headers)))
    return 'Remove the Mcp-Session-Id header from the settings. The server gives each connection its own.';
  if (/session/i.test(new URL(url).search))
    return 'The URL names a session. If it is the message endpoint of an SSE server, connect to its /sse address.';
  return 'The answer is about a session, but Inspector asked for a new one. Check that the server makes a transport for each initialize, and does not share one transport among all clients.';
}

function redirectHint({ url, status, location }: HttpError): string {
  if (location === undefined || !URL.canParse(location, url))
    return 'The redirect names no usable address. Check the server or the proxy in front of it.';
  if ((status === 307 || status === 308) && new URL(location, url).origin === new URL(url).origin) {
    return 'The redirects did not end, as in a loop. Check the routes of the server and of any proxy, often for a trailing slash.';
  }
  return `Only a 307 or 308 within the same origin is followed, so that credentials never go elsewhere. If ${new URL(location, url).href} is the server, connect to it; if it is a sign-in page, a gateway requires its own sign-in.`;
}

export function statusHint(config: RemoteConfig, http: HttpError): string | undefined {
  const { status, body } = http;
  const isPosted = http.method === 'POST';
  if (status < 400) return redirectHint(http);
  if ((status === 403 || status === 421) && !isHtml(http) && /\b(?:host|origin)\b/i.test(body))
    return "If this is the server's protection against DNS rebinding, add this host name to its allowed hosts.";
  if (status === 401 || status === 403) return refusalHint(config, http);
  if (status === 407) return PROXY_CREDENTIALS;
  if (status === 429) return 'The server is limiting the rate of requests. Wait, and connect again.';
  if (status >= 502 && status <= 504)
    return 'Check that the server is running and ready, and that any proxy or gateway in front of it can reach it.';
  if (status >= 500) return "Check the server's log. The Network pane shows the whole response.";
  const isOfSession = !isHtml(http) && isAboutSession(body);
  // With SSE, the request was either the GET of the stream or a POST to the endpoint that the stream named.
  if (config.type === 'sse' && isPosted)
    return isOfSession ? FINDINGS['session-unknown'].fix : ENDPOINT_REFUSES;
  if (config.type === 'sse')
    return status === 404 && !isOfSession ? `${pathHint(config)} ${USE_HTTP}` : USE_HTTP;
  if (isOfSession) return sessionHint(config);
  // Whatever answers in JSON-RPC is at this address, and gives its own reason.
  const isPathInDoubt = (status === 404 || status === 405) && !body.includes('"jsonrpc"');
  const hints = [isPathInDoubt && pathHint(config), !config.sseFallback && USE_SSE];
  return hints.filter(Boolean).join(' ') || undefined;
}

export function contentHint(config: RemoteConfig, http: HttpError): string {
  if (isHtml(http))
    return `This URL answers with a web page. If that is a sign-in page, a gateway requires its own sign-in. ${pathHint(config)}`;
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
    ? 'If it does not accept this client certificate, check who issued it, and when it expires.'
    : 'If it requires a client certificate, pass one with --cert-file.';
  if (CLIENT_CERTIFICATE_ALERT.test(code)) return `The server ended the TLS handshake. ${identity}`;
  if (code.includes('ALTNAME'))
    return `The certificate is not for ${hostname}. Use the name that it is for, or skip the check with --insecure.`;
  if (code.includes('EXPIRED'))
    return 'The certificate has expired. Renew it, or skip the check with --insecure.';
  if (code.includes('NOT_YET_VALID')) return "The certificate is not valid yet. Check this machine's clock.";
  if (/CERT|ISSUER|SIGNATURE/.test(code))
    return 'The certificate is not trusted. Pass its CA certificate with --ca-file, or skip the check with --insecure.';
  if (phase === 'proxy') {
    if (error?.message.includes('(407)')) return PROXY_CREDENTIALS;
    const fix = config.proxy ? 'connect without it' : `add ${hostname} to NO_PROXY`;
    return `The request went to the proxy ${proxy}. Check it, or ${fix}.`;
  }
  if (phase === 'dns') return `Check the spelling of ${hostname}, and your network or VPN.`;
  if (phase === 'tls') return 'The TLS handshake was not completed. If this port has no TLS, use http://.';
  if (code === 'ECONNREFUSED')
    return 'The connection was refused. Check that the server is running, and on which address and port it listens. In a container, localhost is the container itself.';
  if (phase === 'tcp') return 'The connection could not be made. Check the address, and any firewall or VPN.';
  const other = protocol === 'http:' ? ', or try https:// if it uses TLS.' : `. ${identity}`;
  if (error) return `The server closed the connection without an HTTP response. Check its log${other}`;
  return 'The request was sent, but no answer came. Check the log of the server, or increase the connection timeout.';
}
