import { TOKEN_PARAMETER } from '@inspector/api/http';
import { createStore } from '../ui/store.ts';

const TOKEN_KEY = 'inspector:token:v1';
/** The name in the URLs that older scripts make. */
const OLDER_PARAMETER = 'MCP_PROXY_AUTH_TOKEN';

/** Takes the token out of the address, so that it is not bookmarked, pasted or seen in a screenshot. */
function takeToken(): string | undefined {
  const url = new URL(location.href);
  const given = url.searchParams.get(TOKEN_PARAMETER) ?? url.searchParams.get(OLDER_PARAMETER);
  if (given) {
    sessionStorage.setItem(TOKEN_KEY, given);
    url.searchParams.delete(TOKEN_PARAMETER);
    url.searchParams.delete(OLDER_PARAMETER);
    history.replaceState(null, '', url);
  }
  return sessionStorage.getItem(TOKEN_KEY) ?? undefined;
}

export const token = takeToken();

/** The state of the page's link to the backend. After `refused` it sends nothing more. */
export type Link = { state: 'opening' | 'live' | 'offline' } | { state: 'refused'; reason?: string };

export const link = createStore<Link>({ state: token === undefined ? 'refused' : 'opening' });
