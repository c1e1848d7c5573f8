import type { HostRun } from '@inspector/api/host-runs';
export const hostRunsText = (runs: HostRun[]): string[] => runs.map(({ host }) => host);
