// Which addresses a setting can hold.

export const SCHEME = /^[a-z][a-z\d+.-]+:\/\//i;

export const isWebUrl = (text: string): boolean => /^https?:\/\//i.test(text) && URL.canParse(text);

/** An address at which we can take a redirect. */
export const isLoopbackUrl = (text: string): boolean =>
  /^http:\/\/(?:127\.0\.0\.1|localhost|\[::1\])(?::\d+)?(?:\/[^#]*)?$/i.test(text) && URL.canParse(text);

/** Why a text cannot be a server's URL. One with a `${NAME}` still to be filled is not checked. */
export function urlError(url: string): string | undefined {
  if (url.includes('${') || isWebUrl(url)) return undefined;
  const scheme = SCHEME.exec(url)?.[0];
  if (scheme === undefined) return 'The URL must begin with http:// or https://.';
  return /^http/i.test(scheme)
    ? 'The URL is not a valid address.'
    : `Inspector connects to http:// and https:// URLs, not to ${scheme}.`;
}

/** As a server's `proxy`: go directly, whatever the environment says. */
export const NO_PROXY = 'none';

/** Like curl, it takes a bare `host:port` for HTTP. Undefined if the text is no proxy's address. */
export function proxyUrl(text: string): URL | undefined {
  const address = text.includes('://') ? text.trim() : `http://${text.trim()}`;
  return /^https?:/i.test(address) && URL.canParse(address) ? new URL(address) : undefined;
}
