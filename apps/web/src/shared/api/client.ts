import { type ApiError, OPERATIONS_PATH, PAGE_PATH_HEADER } from '@inspector/api/http';
import type { ExportFormat } from '@inspector/api/recordings';
import type { ServerView } from '@inspector/api/views';
import { InspectorError } from '@inspector/errors/error';
import type { View } from '@inspector/events/row';
import type { InputOf, OperationName, OutputOf } from '@inspector/workspace/operations';
import { showError } from '../ui/toast.tsx';
import { addressOf, link, PAGE_PATH, token } from './session.ts';

const noToken = (): InspectorError =>
  new InspectorError('This tab has no valid token.', {
    hint: 'Open the URL that Inspector printed in the terminal.',
  });

async function errorOf(response: Response): Promise<InspectorError> {
  const { error }: Partial<ApiError> = await response.json().catch(() => ({}));
  return error?.message === undefined
    ? new InspectorError(`Inspector answered with HTTP status ${response.status}.`)
    : new InspectorError(error.message, { code: error.code, hint: error.hint });
}

/** A POST if it has a body. */
async function request(path: string, body?: unknown, options?: RequestInit): Promise<Response> {
  if (link.get().state === 'refused') throw noToken();
  const response = await fetch(addressOf(path), {
    ...options,
    method: body === undefined ? 'GET' : 'POST',
    headers: {
      authorization: `Bearer ${token}`,
      [PAGE_PATH_HEADER]: PAGE_PATH,
      ...(body !== undefined && { 'content-type': body instanceof Blob ? body.type : 'application/json' }),
    },
    body: body instanceof Blob ? body : JSON.stringify(body),
  }).catch((cause: unknown) => {
    throw new InspectorError('Inspector cannot be reached.', {
      hint: 'Check that it is still running.',
      cause,
    });
  });
  if (response.ok) return response;
  const error = await errorOf(response);
  if (response.status === 401) link.set({ state: 'refused' });
  if (response.status === 403) link.set({ state: 'refused', reason: error.message });
  throw response.status === 401 ? noToken() : error;
}

/** Runs an operation in the backend. Throws an `InspectorError`. */
export async function call<Name extends OperationName>(
  name: Name,
  input: InputOf<Name>,
  options?: RequestInit,
): Promise<OutputOf<Name>> {
  const response = await request(`${OPERATIONS_PATH}/${name}`, input ?? {}, options);
  const { result }: { result: OutputOf<Name> } = await response.json();
  return result;
}

/** For an action whose outcome arrives on the socket. An error is shown as a toast. */
export function perform<Name extends OperationName>(name: Name, input: InputOf<Name>): void {
  call(name, input).catch(showError);
}

// What is too large for JSON has a route of its own.

const serverPath = (id: string): string => `/api/servers/${encodeURIComponent(id)}`;

/** The whole of an event, as it was received. */
export const fetchBody = (id: string, seq: number): Promise<Response> =>
  request(`${serverPath(id)}/events/${seq}/body`);

export const fetchExport = (
  id: string,
  query: { format: ExportFormat; view: View; filter: string },
): Promise<Response> => request(`${serverPath(id)}/export?${new URLSearchParams(query)}`);

export async function uploadRecording(file: File): Promise<ServerView> {
  const body = file.slice(0, file.size, 'application/jsonl');
  return (await request(`/api/recordings?${new URLSearchParams({ name: file.name })}`, body)).json();
}
