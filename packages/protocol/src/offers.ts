// What a server has said that it can do.

import { isRecord, parseJson } from '@inspector/json/text';
import type { Greeting } from './status.ts';

/** The members of a capability, if the server declares it. */
export function offered(greeting: Greeting | undefined, name: string): Record<string, unknown> | undefined {
  const capabilities = parseJson(greeting?.capabilitiesJson ?? '{}');
  const capability = isRecord(capabilities) ? capabilities[name] : undefined;
  if (!capability) return undefined;
  return isRecord(capability) ? capability : {};
}

/** The first version had completion, but no capability to declare it with. */
export function offersCompletion(greeting: Greeting | undefined): boolean {
  return offered(greeting, 'completions') !== undefined || greeting?.protocolVersion === '2024-11-05';
}
