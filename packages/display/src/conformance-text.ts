// A run of the conformance checks, in words.

import type { ConformanceResult, ConformanceRun } from '@inspector/api/conformance';
import { groupBy } from './check-groups.ts';
import { plural } from './format.ts';
import { oneLine } from './table.ts';

type Status = ConformanceResult['status'];

export const withStatus = ({ results }: ConformanceRun, status: Status): ConformanceResult[] =>
  results.filter((result) => result.status === status);

/** A check counts once for each version in which it ran. */
export const countsText = (run: ConformanceRun): string =>
  (['passed', 'failed', 'skipped'] as const)
    .map((status) => `${withStatus(run, status).length} ${status}`)
    .join(', ');

export function extentOf({ protocolVersions, requests, milliseconds }: ConformanceRun): string {
  const versions = protocolVersions.length > 0 ? `protocol ${protocolVersions.join(' and ')}; ` : '';
  return `${versions}${plural(requests, 'request')} in ${(milliseconds / 1000).toFixed(1)} s`;
}

const namesOf = (results: ConformanceResult[]): string =>
  [...new Set(results.map(({ check }) => check))].join(', ');

export function conformanceText(run: ConformanceRun): string {
  const byVersion = (status: Status, label: string): string[] =>
    groupBy(withStatus(run, status), ({ protocolVersion = '' }) => protocolVersion).map((same) => {
      const [{ protocolVersion }] = same;
      return `${label}${protocolVersion === undefined ? '' : ` in ${protocolVersion}`}: ${namesOf(same)}`;
    });
  return [
    oneLine(`Conformance: ${countsText(run)} (${extentOf(run)})`),
    ...[
      ...byVersion('failed', 'Failed'),
      ...byVersion('passed', 'Passed'),
      ...groupBy(withStatus(run, 'skipped'), ({ message = '' }) => message).map(
        (same) => `Skipped: ${same[0].message} (${namesOf(same)})`,
      ),
    ].map(oneLine),
  ].join('\n  ');
}
