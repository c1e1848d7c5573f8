import { SOCKET_PROTOCOL, tokenProtocol } from '@inspector/api/http';
import type { SocketMessage } from '@inspector/api/views';
import { call } from './client.ts';
import { queryClient } from './query.ts';
import { addressOf, link, token } from './session.ts';
import { applyMessage } from './workspace.ts';

const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 2000;

/** Sockets in a row that failed while a request got through. One proves nothing: the backend may just have come back. */
let blockedSockets = 0;

const isRefused = (): boolean => link.get().state === 'refused';

function receive(data: string): void {
  const message: SocketMessage = JSON.parse(data);
  const { state } = link.get();
  blockedSockets = 0;
  applyMessage(message);
  if (state === 'live' || state === 'refused') return;
  link.set({ state: 'live' });
  // It may be a new backend with the same token, in which the same numbers name other rows.
  if (state === 'offline') void queryClient.resetQueries();
}

/** Keeps the workspace current for the life of the page, or until the backend refuses our token. */
export function followBackend(retryMs = FIRST_RETRY_MS): void {
  if (token === undefined || isRefused()) return;
  const url = addressOf('/api/events').replace(/^http/, 'ws');
  const socket = new WebSocket(url, [SOCKET_PROTOCOL, tokenProtocol(token)]);
  socket.addEventListener('message', (event) => receive(String(event.data)));
  socket.addEventListener('close', () => {
    const delay = link.get().state === 'live' ? FIRST_RETRY_MS : retryMs;
    const retry = (isAnswered: boolean): void => {
      if (isRefused()) return;
      blockedSockets = isAnswered ? blockedSockets + 1 : 0;
      link.set({ state: 'offline', isSocketBlocked: blockedSockets > 1 });
      setTimeout(() => followBackend(Math.min(2 * delay, LONGEST_RETRY_MS)), delay);
    };
    // A socket is not told why it was refused. A request is, and a POST also carries the socket's Origin.
    call('auth.redirectUri', undefined).then(
      () => retry(true),
      () => retry(false),
    );
  });
}
