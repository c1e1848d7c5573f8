import { SOCKET_PROTOCOL, tokenProtocol } from '@inspector/api/http';
import type { SocketMessage } from '@inspector/api/views';
import { call } from './client.ts';
import { queryClient } from './query.ts';
import { addressOf, link, token } from './session.ts';
import { applyMessage } from './workspace.ts';

const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 2000;

/** Answered requests since the socket last worked. The first follows any loss, and the second may be bad luck. */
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
  socket.addEventListener(
    'close',
    () => void reconnect(link.get().state === 'live' ? FIRST_RETRY_MS : retryMs),
  );
}

/** A socket is not told why it was refused. A request is, and a POST also carries the socket's Origin. */
const answers = (): Promise<boolean> =>
  call('auth.redirectUri', undefined).then(
    () => true,
    () => false,
  );

/** Only requests look for the backend, since after each socket that fails Firefox delays the next, by up to a minute. */
async function reconnect(delay: number): Promise<void> {
  const isAnswered = await answers();
  if (isRefused()) return;
  blockedSockets = isAnswered ? blockedSockets + 1 : 0;
  link.set({ state: 'offline', isSocketBlocked: blockedSockets > 2 });
  const next = Math.min(2 * delay, LONGEST_RETRY_MS);
  if (!isAnswered) setTimeout(() => void reconnect(next), delay);
  else setTimeout(() => followBackend(next), blockedSockets === 1 ? FIRST_RETRY_MS : delay);
}
