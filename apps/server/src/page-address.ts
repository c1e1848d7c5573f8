// Where the browser has the page. Behind a forwarded port or a proxy, that is not where we listen.

import { CALLBACK_PATH } from '@inspector/api/auth';
import { PAGE_PATH_HEADER } from '@inspector/api/http';
import type { FastifyRequest } from 'fastify';

/** The guard has allowed both `Origin` and `Host`. Only the path is the caller's word, and it cannot leave the origin. */
export function pageAddressOf({ headers, host }: FastifyRequest, allowedOrigins: string[]): URL {
  const allowed = allowedOrigins.find((origin) => new URL(origin).host === host.toLowerCase());
  const address = new URL(headers.origin ?? allowed ?? `http://${host}`);
  address.pathname = String(headers[PAGE_PATH_HEADER] ?? '').replace(/\/?$/, '/');
  return address;
}

/** Authorization servers that allow plain HTTP most often do for `localhost`. */
export function redirectUriOf(page: URL, ownPort: number | undefined): string {
  const uri = new URL(`.${CALLBACK_PATH}`, page);
  if (uri.origin === `http://127.0.0.1:${ownPort}`) uri.hostname = 'localhost';
  return uri.href;
}
