// The words for events that are not traffic.

import type { Status } from '@inspector/protocol/status';
import type { EventBody } from './events.ts';

export type MarkerEvent = Extract<EventBody, { type: 'spawn' | 'exit' | 'status' | 'notice' }>;

export function exitText({ code, signal }: { code: number | null; signal: string | null }): string {
  return signal === null ? `exited with code ${code}` : `was ended by ${signal}`;
}

function statusText(status: Status): string | undefined {
  if (status.state === 'connecting') return undefined;
  if (status.state === 'disconnected') return 'disconnected';
  if (status.state === 'connected') return `connected, protocol ${status.greeting.protocolVersion}`;
  // An exit has a marker of its own.
  return status.failure.kind === 'exited' ? undefined : status.failure.message;
}

/** `undefined` where the event needs no line. */
export function markerText(event: MarkerEvent): string | undefined {
  if (event.type === 'spawn')
    return event.role === 'build' ? 'build started' : `process ${event.pid} started`;
  if (event.type === 'exit') return `${event.role === 'build' ? 'build' : 'process'} ${exitText(event)}`;
  return event.type === 'notice' ? event.finding.message : statusText(event.status);
}
