// Where the browser finds the sandbox. An app can read all that is on its origin, so that is never the page's.

import { InspectorError } from '@inspector/errors/error';

const SETTING = 'MCP_SANDBOX_FULL_ADDRESS';

/** A page that came over HTTPS may frame plain HTTP only from these. */
const isLoopback = ({ hostname }: URL): boolean =>
  /^(?:(?:.+\.)?localhost|127(?:\.\d+){3}|\[::1\])$/.test(hostname);

/** `given` is the user's setting. The result ends in a slash. */
export function sandboxAddress(page: URL, port: number, given: string | undefined): URL {
  const address = new URL(given?.replace(/\/?$/, '/') ?? `http://${page.hostname}:${port}/`);
  const hint = `Give port ${port} an address with a host name or port of its own, and start Inspector with that address in ${SETTING}.`;
  if (address.origin === page.origin) {
    const why = `The sandbox for apps would be on the page's origin, ${page.origin}, where an app could read Inspector's token.`;
    throw new InspectorError(why, { hint });
  }
  if (page.protocol === 'https:' && address.protocol === 'http:' && !isLoopback(address)) {
    const why = `This page came over HTTPS, so the browser would block the sandbox for apps at ${address.origin}.`;
    throw new InspectorError(why, { hint });
  }
  return address;
}
