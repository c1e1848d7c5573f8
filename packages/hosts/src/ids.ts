// The ids and labels of hosts. The page imports this and never the list, so it loads no config dialect.

import { SUMMARIES } from './summaries.ts';

export type HostId = keyof typeof SUMMARIES;

/** The hosts that the rules are tested against. */
export type MeasuredHost = {
  [Id in HostId]: (typeof SUMMARIES)[Id] extends { measuredOn: string } ? Id : never;
}[HostId];

const HOSTS: Record<HostId, { label: string; hasRules?: true; hasConfig?: true; profileOf?: HostId }> =
  SUMMARIES;

export const isHostId = (name: unknown): name is HostId =>
  typeof name === 'string' && Object.hasOwn(HOSTS, name);
export const hostLabel = (host: HostId): string => HOSTS[host].label;
export const measuredVersion = (host: MeasuredHost): string => SUMMARIES[host].measuredOn;
/** The API of which a profile is a strict mode. */
export const profileBase = (host: HostId): HostId | undefined => HOSTS[host].profileOf;

const IDS = Object.keys(HOSTS).filter(isHostId);

/** Those whose config files Inspector reads and writes. */
export const CONFIG_HOSTS = IDS.filter((host) => HOSTS[host].hasConfig);
/** Those that rules give verdicts for. */
export const CHECKED_HOSTS = IDS.filter((host) => HOSTS[host].hasRules);
export const MEASURED_HOSTS = IDS.filter((host): host is MeasuredHost => 'measuredOn' in SUMMARIES[host]);
/** A profile refuses most ordinary schemas, so it is checked only on request. */
export const DEFAULT_HOSTS = CHECKED_HOSTS.filter((host) => !profileBase(host));

/** By id, by its first word (`claude`), or `all`. Only its id names a profile. */
export function hostsNamed(name: string, among = CHECKED_HOSTS): HostId[] {
  return among.filter(
    (host) => host === name || (!profileBase(host) && (name === 'all' || host.startsWith(`${name}-`))),
  );
}
