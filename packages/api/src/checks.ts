// What a check of a server found, before it is given a format. Its secrets are masked.

import type { HostFinding } from '@inspector/checks/hosts/review';
import type { HostId } from '@inspector/hosts/ids';
import type { ListKind } from '@inspector/protocol/constants';
import type { HostRun } from './host-runs.ts';

export interface CheckFinding extends HostFinding {
  /** Both are absent for a finding about the server. */
  kind?: ListKind;
  /** The name, URI or template. */
  name?: string;
  /** Repeats the call that showed it. */
  command?: string;
}

export interface CheckedTool {
  /** That of its item in a list. */
  id: string;
  name: string;
  tokens: number;
  findings: CheckFinding[];
}

export interface Report {
  server: string;
  hosts: readonly HostId[];
  tools: CheckedTool[];
  /** Those that belong to no listed tool. */
  others: CheckFinding[];
  instructionTokens: number;
  /** Why some definitions were not checked, so that having no finding proves nothing. */
  unchecked?: string;
  /** What was done besides reading the definitions. */
  notes: string[];
  /** Of `--run-host`. Their findings are among the others. */
  hostRuns?: HostRun[];
}

export const findingsOf = ({ others, tools }: Report): CheckFinding[] => [
  ...others,
  ...tools.flatMap(({ findings }) => findings),
];

/** Of all tools and the instructions. */
export const tokensOf = ({ tools, instructionTokens }: Report): number =>
  tools.reduce((sum, { tokens }) => sum + tokens, instructionTokens);

export interface ProbeRun {
  isRunning: boolean;
  /** The server's, when the run ended. */
  generation: number;
  /** How many tools were called. */
  tools: number;
  calls: number;
  /** `row` is the probe's request. */
  findings: (CheckFinding & { row?: number })[];
}

export interface SnapshotState {
  /** Absolute. */
  path: string;
  exists: boolean;
  /** How the server differs from it. */
  findings: CheckFinding[];
  /** The command line that compares it. */
  command?: string;
}
