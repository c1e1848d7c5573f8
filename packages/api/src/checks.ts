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

export const IGNORE_FILE = 'inspector.ignores.json';

/** Without `tool` or `server`, it holds for all. */
export interface Ignore {
  rule: string;
  tool?: string;
  server?: string;
  reason: string;
}

export interface IgnoreEntry extends Ignore {
  line: number;
}

export interface UnusedIgnore extends IgnoreEntry {
  path: string;
}

export interface IgnoreFile<Entry = IgnoreEntry> {
  /** Where it is, or would be written. */
  path: string;
  entries: Entry[];
  /** Why it could not be read. Nothing is ignored then. */
  error?: string;
}

export interface IgnoredFinding extends CheckFinding {
  reason: string;
}

/** Of the tools alone, since a snapshot has no instructions. */
export interface TokenChange {
  before: number;
  after: number;
  /** Those that moved, the most first. An added or removed one has 0 on its other side. */
  tools: { name: string; before: number; after: number }[];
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
  /** They are in no other list. */
  ignored?: IgnoredFinding[];
  ignoreFile?: IgnoreFile<IgnoreEntry & { isUsed: boolean; isForOther: boolean }>;
  /** The ignores whose rule was applied, and which matched nothing. */
  unusedIgnores?: UnusedIgnore[];
  /** Since a snapshot. */
  tokenChange?: TokenChange;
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
  ignored: IgnoredFinding[];
  tokenChange?: TokenChange;
  /** The command line that compares it. */
  command?: string;
}
