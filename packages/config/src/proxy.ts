/** As a server's `proxy`: go directly, whatever the environment says. */
export const NO_PROXY = 'none';

/** Like curl, it takes a bare `host:port` for HTTP. Undefined if the text is no proxy's address. */
export function proxyUrl(text: string): URL | undefined {
  const address = text.includes('://') ? text.trim() : `http://${text.trim()}`;
  return /^https?:/i.test(address) && URL.canParse(address) ? new URL(address) : undefined;
}
