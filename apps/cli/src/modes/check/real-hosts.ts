import type { CheckFinding } from '@inspector/api/checks';
import type { HostRun } from '@inspector/api/host-runs';
import { InspectorError } from '@inspector/errors/error';
import type { Flags } from '../../arguments/flags.ts';
import type { Session } from '../../one-shot/session.ts';
export interface HostRequest {
  hosts: string[];
}
export async function readHostRequest(flags: Flags): Promise<HostRequest | undefined> {
  if (flags.has('--tool-name') && !flags.has('--probe'))
    throw new InspectorError('--tool-name needs --probe.');
  return undefined;
}
export async function runRealHosts(
  _: Session,
  __: HostRequest | undefined,
): Promise<{ findings: CheckFinding[]; note?: string; runs?: HostRun[] }> {
  return { findings: [] };
}
