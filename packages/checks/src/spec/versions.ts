import {
  LATEST_LEGACY_VERSION,
  LEGACY_VERSIONS,
  MODERN_VERSION,
  PROTOCOL_VERSIONS,
} from '@inspector/protocol/constants';

export const [, MARCH_2025, JUNE_2025, NOVEMBER_2025] = LEGACY_VERSIONS;
export const JULY_2026 = MODERN_VERSION;

const KNOWN = new Set<unknown>(PROTOCOL_VERSIONS);

/** The known version whose rules come nearest to those of `version`. */
export function rulesFor(version: unknown): string {
  if (KNOWN.has(version)) return String(version);
  if (typeof version !== 'string' || !/^\d{4}-\d\d-\d\d$/.test(version)) return LATEST_LEGACY_VERSION;
  return PROTOCOL_VERSIONS.findLast((known) => known <= version) ?? LEGACY_VERSIONS[0];
}
