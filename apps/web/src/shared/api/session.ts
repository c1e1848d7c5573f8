import { TOKEN_PARAMETER } from '@inspector/api/http';
import { canPreload } from '../ui/on-demand.tsx';
import { createStore } from '../ui/store.ts';

/** It ends in a slash. Behind a proxy it has a prefix, such as /proxy/6274/. */
export const PAGE_PATH = location.pathname;

/** The address in this browser of one of the backend's paths. */
export const addressOf = (path: string): string => location.origin + PAGE_PATH + path.slice(1);

/** Under one proxy, several Inspectors share an origin and so its storage. */
const TOKEN_KEY = `inspector:token:v1${PAGE_PATH.slice(0, -1)}`;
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
export type Link =
  | { state: 'opening' | 'live' }
  /** `isSocketBlocked`: requests get through, and the socket does not. */
  | { state: 'offline'; isSocketBlocked: boolean }
  | { state: 'refused'; reason?: string };

export const link = createStore<Link>({ state: token === undefined ? 'refused' : 'opening' });
link.subscribe(() => canPreload.set(link.get().state === 'live'));
