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

/** Whether a call repeats the arguments that have an `x-mcp-header` as headers. */
export const mirrorsParams = (handshake: Handshake | undefined): boolean =>
  handshake?.era === 'modern' && handshake.transport === 'http';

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

/** Some servers of the handshake era answer every unknown method with an empty result. */
export const isDiscovery = (result: unknown): boolean =>
  isRecord(result) && ('supportedVersions' in result || 'capabilities' in result);

/** The versions that a result of `server/discover` offers in place of `asked`. None if that may be used. */
export function versionsInstead(result: unknown, asked: unknown): string[] {
  const listed = isRecord(result) && Array.isArray(result.supportedVersions) ? result.supportedVersions : [];
  return listed.includes(asked) ? [] : listed.filter((version) => typeof version === 'string');
}
