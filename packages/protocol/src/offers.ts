// What a server has said that it can do.

import { isRecord, parseJson } from '@inspector/json/text';
import type { Handshake } from './status.ts';

/** The members of a capability, if the server declares it. */
export function offered(handshake: Handshake | undefined, name: string): Record<string, unknown> | undefined {
  const capabilities = parseJson(handshake?.capabilitiesJson ?? '{}');
  const capability = isRecord(capabilities) ? capabilities[name] : undefined;
  if (!capability) return undefined;
  return isRecord(capability) ? capability : {};
}

/** The first version had completion, but no capability to declare it with. */
export function offersCompletion(handshake: Handshake | undefined): boolean {
  return offered(handshake, 'completions') !== undefined || handshake?.protocolVersion === '2024-11-05';
}
