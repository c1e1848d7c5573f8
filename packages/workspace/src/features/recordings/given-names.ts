// The variables or headers that an observed server was given. A connection of our own starts without them.

import type { TraceEvent } from '@inspector/events/events';
import { childEnvironment } from '@inspector/transport/stdio/environment';

const USUAL_HEADER =
  /^(?:accept|cache-control|connection|content-|host$|last-event-id|mcp-|pragma|sec-|transfer-encoding|user-agent)/i;

/** `undefined` for an event that does not tell. */
export function givenNames(event: TraceEvent): string[] | undefined {
  if (event.type === 'http-request')
    return event.headers.map(([name]) => name).filter((name) => !USUAL_HEADER.test(name));
  if (event.type !== 'spawn' || event.role) return undefined;
  const usual = childEnvironment({ env: {} }, Object.fromEntries(event.envNames.map((name) => [name, ''])));
  const names = event.envNames.filter((name) => !Object.hasOwn(usual, name));
  // A host may pass on a whole shell's variables. Those that we have too say the least.
  return names.toSorted((a, b) => Number(a in process.env) - Number(b in process.env));
}
