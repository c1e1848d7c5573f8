import { isRecord, parseJson } from '@inspector/json/text';
import { link, token } from './session.ts';

type Method = 'GET' | 'POST' | 'PUT' | 'DELETE';

const REFUSED = 'This tab has no valid token. Open the URL that Inspector printed in the terminal.';

async function refusalOf(response: Response): Promise<string> {
  const body = parseJson(await response.text());
  const message = isRecord(body) && isRecord(body.error) ? body.error.message : undefined;
  return typeof message === 'string' ? message : `Inspector answered with HTTP status ${response.status}.`;
}

async function request(
  method: Method,
  path: string,
  body?: unknown,
  options?: RequestInit,
): Promise<Response> {
  if (link.get().state === 'refused') throw new Error(REFUSED);
  const response = await fetch(path, {
    ...options,
    method,
    headers: {
      authorization: `Bearer ${token}`,
      ...(body !== undefined && { 'content-type': body instanceof Blob ? body.type : 'application/json' }),
    },
    body: body instanceof Blob ? body : JSON.stringify(body),
  }).catch((cause: unknown) => {
    throw new Error('Inspector cannot be reached. Is it still running in the terminal?', { cause });
  });
  if (response.ok) return response;
  const reason = await refusalOf(response);
  if (response.status === 401) link.set({ state: 'refused' });
  if (response.status === 403) link.set({ state: 'refused', reason });
  throw new Error(response.status === 401 ? REFUSED : reason);
}

/** `path` begins with `/api/`. Throws an Error with the backend's message. */
export async function api<T = void>(
  method: Method,
  path: string,
  body?: unknown,
  options?: RequestInit,
): Promise<T>;
export async function api(
  method: Method,
  path: string,
  body?: unknown,
  options?: RequestInit,
): Promise<unknown> {
  const response = await request(method, path, body, options);
  return parseJson(await response.text());
}

/** `serverPath(id, 'rows/3')`; a leading slash is optional. */
export function serverPath(id: string, rest = ''): string {
  return `/api/servers/${encodeURIComponent(id)}${rest.replace(/^(?=[^/])/, '/')}`;
}

const requestBody = (id: string, seq: number): Promise<Response> =>
  request('GET', serverPath(id, `events/${seq}/body`));

export const fetchFile = (path: string): Promise<Response> => request('GET', path);

/** The whole text of an event. */
export async function fetchBody(id: string, seq: number): Promise<string> {
  return (await requestBody(id, seq)).text();
}

/** The bytes of an event as they came. */
export async function fetchBodyBytes(id: string, seq: number): Promise<Blob> {
  return (await requestBody(id, seq)).blob();
}
