// How the page reaches the backend.

import type { ErrorCode } from '@inspector/errors/error';

/** `POST /api/operations/NAME` takes the operation's input, and answers with `{result}` or an `ApiError`. */
export const OPERATIONS_PATH = '/api/operations';

export interface ApiError {
  error: { code: ErrorCode; message: string; hint?: string };
}

/** The path at which the browser has the page. A proxy that strips a prefix does not tell us of it. */
export const PAGE_PATH_HEADER = 'x-inspector-page-path';

export const TOKEN_PARAMETER = 'MCP_INSPECTOR_API_TOKEN';

/** The WebSocket at `/api/events` is opened with two subprotocols: this one and `tokenProtocol(token)`. */
export const SOCKET_PROTOCOL = 'inspector.v1';

/** In hex, because a token that the user chose may hold characters that a subprotocol cannot. */
export function tokenProtocol(token: string): string {
  const bytes = Array.from(new TextEncoder().encode(token), (byte) => byte.toString(16).padStart(2, '0'));
  return `token.${bytes.join('')}`;
}
