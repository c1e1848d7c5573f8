import { type ApiError, OPERATIONS_PATH } from '@inspector/api/http';
import { InspectorError } from '@inspector/errors/error';
import { parseJson } from '@inspector/json/text';
import type { InputOf, OperationName, OutputOf } from '@inspector/workspace/operations';
import { link, token } from './session.ts';

type Method = 'GET' | 'POST' | 'PUT' | 'DELETE';

const REFUSED = 'This tab has no valid token. Open the URL that Inspector printed in the terminal.';

async function errorOf(response: Response): Promise<InspectorError> {
  const { error }: Partial<ApiError> = await response.json().catch(() => ({}));
  return error?.message === undefined
    ? new InspectorError(`Inspector answered with HTTP status ${response.status}.`)
    : new InspectorError(error.message, { code: error.code, hint: error.hint });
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
  const error = await errorOf(response);
  if (response.status === 401) link.set({ state: 'refused' });
  if (response.status === 403) link.set({ state: 'refused', reason: error.message });
  throw response.status === 401 ? new InspectorError(REFUSED) : error;
}

/** Runs an operation in the backend. Throws an `InspectorError`. */
export async function call<Name extends OperationName>(
  name: Name,
  input: InputOf<Name>,
  options?: RequestInit,
): Promise<OutputOf<Name>> {
  const response = await request('POST', `${OPERATIONS_PATH}/${name}`, input ?? {}, options);
  const { result }: { result: OutputOf<Name> } = await response.json();
  return result;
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
