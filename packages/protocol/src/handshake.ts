// What a server says of itself in the handshake, and what it can do.

import { isRecord, objectText, parseJson, textAt } from '@inspector/json/text';
import { META } from './constants.ts';
import type { Handshake } from './status.ts';

/** From the response to `initialize`, to `server/discover`, or to the first request of a host that sends neither. */
export function handshakeOf(
  known: Pick<Handshake, 'transport' | 'protocolVersion'>,
  method: string,
  response: { text: string; result: unknown },
): Handshake {
  const { text, result } = response;
  const isLegacy = method === 'initialize';
  const introduces = isLegacy || method === 'server/discover';
  const instructions = introduces && isRecord(result) ? result.instructions : undefined;
  return {
    transport: known.transport,
    era: isLegacy ? 'legacy' : 'modern',
    protocolVersion: known.protocolVersion,
    serverInfoJson: textAt(text, isLegacy ? ['result', 'serverInfo'] : ['result', '_meta', META.serverInfo]),
    capabilitiesJson: introduces ? textAt(text, ['result', 'capabilities']) : undefined,
    instructions: typeof instructions === 'string' ? instructions : undefined,
  };
}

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

/** The result of `initialize`, for either protocol era. */
export function handshakeJson({
  serverInfoJson,
  protocolVersion,
  capabilitiesJson,
  instructions,
}: Handshake): string {
  return objectText([
    ['serverInfo', serverInfoJson],
    ['protocolVersion', JSON.stringify(protocolVersion)],
    ['capabilities', capabilitiesJson],
    ['instructions', JSON.stringify(instructions)],
  ]);
}
