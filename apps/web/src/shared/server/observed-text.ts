import type { ServerView } from '@inspector/api/views';
import { visibleLine } from '../ui/visible.ts';

const TAP_STATES = { connecting: 'waiting', connected: 'live', disconnected: 'ended', failed: 'failed' };

/** How a server stands, in a word or two. */
export function stateText({ observed, source, status }: ServerView): string {
  if (!observed) return status.state;
  if (observed.progress !== undefined) return `reading ${Math.floor(observed.progress * 100)}%`;
  return source === 'tap' ? TAP_STATES[status.state] : 'recorded';
}

/** Tells a tap or a recording from a connection of the same name. */
export function observedText({ observed, source }: ServerView): string {
  const host = observed?.host?.name;
  return source === 'tap' && host ? `tap · ${visibleLine(host)}` : source;
}
