// The backend starts processes, so reaching it means running code. One hook guards every route.

import { HttpError } from './http-error.ts';
import { isSameKey } from '@inspector/transport/same-key';
import { tokenProtocol } from '@inspector/api/http';
import { CALLBACK_PATH } from '@inspector/api/auth';
import type { FastifyInstance, FastifyRequest } from 'fastify';

export interface GuardOptions {
  token: string;
  /** The address that we listen on. */
  host: string;
  allowedOrigins: string[];
}

/** The routes that need no token: the page's own files, and the return from a sign-in, which has its `state`. */
const OPEN_ROUTES: ReadonlySet<string> = new Set(['/', '/assets/:file', CALLBACK_PATH]);

const LOOPBACK_NAMES = ['127.0.0.1', 'localhost', '[::1]'];

const RESPONSE_HEADERS = {
  'content-security-policy': [
    "default-src 'none'",
    "script-src 'self'",
    // CodeMirror and Radix write style elements.
    "style-src 'self' 'unsafe-inline'",
    // A remote image enters the page only when it is clicked.
    "img-src 'self' data: blob: http: https:",
    'media-src data: blob:',
    "connect-src 'self'",
    "worker-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
  ].join('; '),
  'x-content-type-options': 'nosniff',
  'referrer-policy': 'no-referrer',
  'cross-origin-resource-policy': 'same-origin',
  'cache-control': 'no-store',
};

export const urlHost = (host: string): string => (host.includes(':') ? `[${host}]` : host);

function hasToken({ headers, ws }: FastifyRequest, token: string): boolean {
  const bearer = /^bearer +(.+)$/i.exec(headers.authorization ?? '')?.[1];
  if (bearer !== undefined) return isSameKey(bearer, token);
  const offered = ws ? (headers['sec-websocket-protocol'] ?? '').split(',') : [];
  return offered.some((protocol) => isSameKey(protocol.trim(), tokenProtocol(token)));
}

function foreign(header: string, value: string, origin: string): HttpError {
  const fix = `If it is yours, start Inspector with ALLOWED_ORIGINS=${origin}`;
  return new HttpError(403, `The ${header} ${JSON.stringify(value)} is not allowed. ${fix}`);
}

/** Only for advice. Browsers send `Sec-Fetch-Site` to no plain HTTP address but loopback. */
function likelyOrigin({ headers, hostname }: FastifyRequest): string {
  const isLocal = LOOPBACK_NAMES.includes(hostname) || hostname.endsWith('.localhost');
  const isSecure = headers['x-forwarded-proto'] === 'https' || ('sec-fetch-site' in headers && !isLocal);
  return `${isSecure ? 'https' : 'http'}://${headers.host ?? ''}`;
}

/** A window that asks for a path that we do not have is most often behind a proxy that kept its prefix. */
function whyUnauthorized({ is404, headers, url }: FastifyRequest): string {
  if (!is404 || !headers.accept?.startsWith('text/html'))
    return 'The token is missing or wrong. Open the URL that Inspector printed when it started.';
  const fix = 'A proxy must strip its prefix from the path: in code-server, use /proxy/ and not /absproxy/.';
  return `Inspector's page is at /, but it was asked for ${url.replace(/\?.*/s, '')}. ${fix}`;
}

function errorFor(request: FastifyRequest, options: GuardOptions): HttpError | undefined {
  const { host = '', origin } = request.headers;
  const ours = [...LOOPBACK_NAMES, urlHost(options.host)].map(
    (name) => `http://${name}:${request.socket.localPort}`,
  );
  const allowed = [...ours, ...options.allowedOrigins].map((address) => new URL(address));
  if (!allowed.some((url) => url.host === host.toLowerCase()))
    return foreign('Host', host, likelyOrigin(request));
  if (origin !== undefined && !allowed.some((url) => url.origin === origin))
    return foreign('Origin', origin, origin);
  const isOpen = !request.ws && OPEN_ROUTES.has(request.routeOptions.url ?? '');
  if (isOpen || hasToken(request, options.token)) return undefined;
  return new HttpError(401, whyUnauthorized(request));
}

export function installGuard(app: FastifyInstance, options: GuardOptions): void {
  app.addHook('onRequest', (request, reply, done) => {
    reply.headers(RESPONSE_HEADERS);
    done(errorFor(request, options));
  });
}
