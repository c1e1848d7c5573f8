import { useStored, writeStored } from '../ui/stored.ts';

const KEY = 'checks:profiles';
const isText = (value: unknown): value is string => typeof value === 'string';

/** The ids of the profiles that are turned on, with commas between them. */
export const useProfiles = (): string => useStored(KEY, isText) ?? '';

export function toggleProfile(profiles: string, id: string): void {
  const on = new Set(profiles.split(',').filter(Boolean));
  if (!on.delete(id)) on.add(id);
  writeStored(KEY, [...on].join());
}
