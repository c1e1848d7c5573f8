import type { ServerNotice } from '@inspector/api/views';
import type { Server } from './server.ts';

/** What every front end should say about a server for as long as it holds. Not masked. */
export function noticesOf(server: Server): ServerNotice[] {
  const { live } = server;
  if (!live) return [];
  const notices: [ServerNotice['severity'], string | undefined][] = [
    ['info', server.connection.debugger.notice],
    ['info', server.connection.launcher.notice],
    ['warning', server.status.state === 'disconnected' ? undefined : live.outdated],
    ['warning', live.watch?.note],
  ];
  return notices.flatMap(([severity, text]) => (text === undefined ? [] : { severity, text }));
}
